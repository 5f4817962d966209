#include "harness/results/report.hpp"

#include <fmt/format.h>

#include "harness/cli/private_files.hpp"
#include "harness/cli/progress_bar.hpp"
#include "harness/cli/study_folder.hpp"
#include "harness/cli/withdrawals.hpp"
#include "harness/results/report/plan_record.hpp"
#include "harness/study/definition/study_files.hpp"

namespace tandem::cli {
namespace {

/// Someone who has edited the plan expects the report to follow it.
void warn_of_unlogged_plan(const std::filesystem::path& folder, const Study& logged) {
  const Result<StudyFiles> files = read_study_files(folder);
  const Result<Study> study = files ? parse_study(*files, logged.plan.edition) : files.refusal();
  if (!study || results::plan_text(*study) == results::plan_text(logged)) return;
  fmt::print(stderr,
             "The study's files have a plan that the database has not seen, and a report reads only the database. "
             "Start tandem serve once to log it (with --pilot, run tandem pilot again).\n");
}

class Report final : public Command {
 public:
  Usage usage() override {
    return {.name = "report",
            .summary = "Run the study's analysis plan and write its report",
            .example = "tandem report my-study --out report",
            .parameters = {study_parameter(study_),
                           {.name = "--out",
                            .value = &out_,
                            .help = "The folder for report.html, report.tex, figures/, results.json and reproduce.R",
                            .required = true},
                           pilot_parameter(pilot_)}};
  }

  void run() override {
    make_new_files_private();
    const auto data = results::Dataset::open(database_to_read(study_, pilot_), progress_bar("Reading the log"));
    fmt::print("{}\n", results::write_report(data, out_).string());
    warn_of_unlogged_plan(study_, data.study());
  }

 private:
  std::filesystem::path study_;
  std::filesystem::path out_;
  bool pilot_ = false;
};

const Registered<Report> report;

}  // namespace
}  // namespace tandem::cli
