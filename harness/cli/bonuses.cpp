#include "harness/results/bonuses.hpp"

#include <fmt/format.h>

#include "harness/cli/study_folder.hpp"

namespace tandem::cli {
namespace {

class Bonuses final : public Command {
 public:
  Usage usage() override {
    return {.name = "bonuses",
            .summary = "List what each person is owed for waiting, as Prolific's bulk payment takes it",
            .example = "tandem bonuses my-study",
            .parameters = {study_parameter(study_), pilot_parameter(pilot_)}};
  }

  void run() override {
    const std::string list = results::bonus_list(Store::for_reading(database_of(study_, pilot_)));
    fmt::print("{}", list);
    if (list.empty()) {
      fmt::print(stderr,
                 "Nobody is owed a bonus. It takes an outside id, a wait, and \"bonus_per_hour\" in study.json.\n");
    }
  }

 private:
  std::filesystem::path study_;
  bool pilot_ = false;
};

const Registered<Bonuses> bonuses;

}  // namespace
}  // namespace tandem::cli
