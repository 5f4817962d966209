#include "logging/backup.hpp"

#include <fmt/format.h>

#include "harness/cli/study_folder.hpp"
#include "harness/results/records.hpp"
#include "harness/server/logbook.hpp"
#include "logging/damage.hpp"

namespace tandem::cli {
namespace {

/// A backup is worth having only if it can be served and exported.
void check_events(const Store& log) try {
  state_of(log);
  log.read([](const Record& record) { event_from(record); });
  if (const auto loss = log.lost_end()) fmt::print(stderr, "Warning: {}\n", loss->what());
} catch (const DamagedLog& damage) {
  throw damaged(log.file(), damage.what());
}

class Backup final : public Command {
 public:
  Usage usage() override {
    return {.name = "backup",
            .summary = "Copy a study's database, even while it is being served",
            .example = "tandem backup my-study --out my-study-backup.db",
            .parameters = {study_parameter(study_),
                           {.name = "--out", .value = &out_, .help = "The file for the copy", .required = true},
                           pilot_parameter(pilot_)}};
  }

  void run() override {
    back_up(database_of(study_, pilot_), out_, check_events);
    fmt::print("{}\n", out_.string());
  }

 private:
  std::filesystem::path study_;
  std::filesystem::path out_;
  bool pilot_ = false;
};

const Registered<Backup> backup;

}  // namespace
}  // namespace tandem::cli
