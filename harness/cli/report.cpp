#include "harness/results/report.hpp"

#include <fmt/format.h>

#include "harness/cli/study_folder.hpp"

namespace tandem::cli {
namespace {

class Report final : public Command {
 public:
  Usage usage() override {
    return {.name = "report",
            .summary = "Run the study's analysis plan and write its report",
            .example = "tandem report my-study --out report",
            .parameters = {study_parameter(study_),
                           {.name = "--out",
                            .value = &out_,
                            .help = "The folder for report.html, results.json and figures/",
                            .required = true},
                           pilot_parameter(pilot_)}};
  }

  void run() override {
    const auto data = results::Dataset::open(database_of(study_, pilot_));
    fmt::print("{}\n", results::write_report(data, out_).string());
  }

 private:
  std::filesystem::path study_;
  std::filesystem::path out_;
  bool pilot_ = false;
};

const Registered<Report> report;

}  // namespace
}  // namespace tandem::cli
