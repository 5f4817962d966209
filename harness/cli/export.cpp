#include "harness/results/export.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/cli/study_folder.hpp"

namespace tandem::cli {
namespace {

class Export final : public Command {
 public:
  Usage usage() override {
    return {.name = "export",
            .summary = "Write a study's data as CSV tables, with a codebook",
            .example = "tandem export my-study --out tables",
            .parameters = {study_parameter(study_),
                           {.name = "--out", .value = &out_, .help = "The folder for the tables", .required = true},
                           pilot_parameter(pilot_)}};
  }

  void run() override {
    const auto data = results::Dataset::open(database_of(study_, pilot_));
    results::export_tables(data, out_);
    const auto& people = data.flow().participants();
    const auto included = std::ranges::count_if(
        people, [&](const Participant& person) { return data.standing(person) == results::Standing::included; });
    fmt::print(stderr, "{} participants: {}. In complete teams, and so in scores.csv: {}.\n",
               data.simulated() ? "Simulated" : "Real", people.size(), included);
    fmt::print("{}\n", out_.string());
  }

 private:
  std::filesystem::path study_;
  std::filesystem::path out_;
  bool pilot_ = false;
};

const Registered<Export> export_command;

}  // namespace
}  // namespace tandem::cli
