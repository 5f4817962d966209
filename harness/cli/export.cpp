#include "harness/results/export.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/cli/private_files.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/cli/study_folder.hpp"
#include "harness/cli/withdrawals.hpp"

namespace tandem::cli {
namespace {

class Export final : public Command {
 public:
  Usage usage() override {
    return {.name = "export",
            .summary = "Write a study's data as CSV tables and a workbook, with a codebook and the final works",
            .example = "tandem export my-study --out tables",
            .parameters = {
                study_parameter(study_),
                {.name = "--out", .value = &out_, .help = "The folder for the tables", .required = true},
                {.name = "--anonymous",
                 .value = &anonymous_,
                 .help = "Leave out calendar times, and all typed text but the codes of tags"},
                {.name = "--outside-ids", .value = &outside_ids_, .help = "Also write who is who on Prolific or SONA"},
                pilot_parameter(pilot_)}};
  }

  void run() override {
    if (anonymous_ && outside_ids_) throw WrongCall{"An --anonymous export cannot hold --outside-ids. Choose one."};
    results::Disclosure disclosure = outside_ids_ ? results::Disclosure::outside_ids : results::Disclosure::usual;
    if (anonymous_) disclosure = results::Disclosure::anonymous;
    make_new_files_private();
    const auto data = results::Dataset::open(database_to_read(study_, pilot_), progress_bar("Reading the log"));
    results::export_tables(data, out_, disclosure, progress_bar("Writing events"));
    const auto& people = data.flow().participants();
    const auto included = std::ranges::count_if(
        people, [&](const Participant& person) { return data.standing(person) == results::Standing::included; });
    fmt::print(stderr, "{} participants: {}. Analysed, and so in scores.csv: {}.\n",
               data.simulated() ? "Simulated" : "Real", people.size(), included);
    fmt::print("{}\n", out_.string());
  }

 private:
  std::filesystem::path study_;
  std::filesystem::path out_;
  bool anonymous_ = false;
  bool outside_ids_ = false;
  bool pilot_ = false;
};

const Registered<Export> export_command;

}  // namespace
}  // namespace tandem::cli
