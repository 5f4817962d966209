#include <fmt/format.h>

#include <cstdio>
#include <iostream>

#include "harness/cli/study_folder.hpp"
#include "harness/results/privacy/erasure.hpp"
#include "logging/backup.hpp"

namespace tandem::cli {
namespace {

void confirm_erasure(const Participant& person) {
  const std::string name = participant_name(person.id);
  fmt::print(stderr,
             "This erases the answers, messages, notes, ids and typed text of {}, who consented at {}. It cannot be "
             "undone.\nType {} to go on: ",
             name, iso_8601(person.consented), name);
  std::string answer;
  std::cin >> answer;
  if (answer != name) throw Refusal{fmt::format("\nNothing was erased. Type {} when asked, or add --yes.", name)};
}

class Withdraw final : public Command {
 public:
  Usage usage() override {
    return {
        .name = "withdraw",
        .summary = "Erase one person's data from a study that is not being served",
        .example = "tandem withdraw my-study P3",
        .parameters = {
            study_parameter(study_),
            {.name = "PARTICIPANT", .value = &who_, .help = "A name such as P3, or an outside id", .required = true},
            {.name = "--yes", .value = &yes_, .help = "Do not ask first"},
            pilot_parameter(pilot_)}};
  }

  void run() override {
    const std::filesystem::path database = database_of(study_, pilot_);
    Store::for_reading(database);  // Refuses where there is no data, rather than making a database.
    Store store = Store::for_writing(database);
    const results::Erasure erasure{store, who_, RealClock{}.now()};
    if (!yes_) confirm_erasure(erasure.person());
    store.rewrite(erasure.rewrite());
    fmt::print("Erased {}.\n", participant_name(erasure.person().id));
    for (const std::filesystem::path& copy : backups_of(database))
      fmt::print("Backup, not changed: {}\n", copy.string());
    fmt::print(stderr, "Earlier backups, exports and reports still hold their data. Delete them, and make new ones.\n");
  }

 private:
  std::filesystem::path study_;
  std::string who_;
  bool yes_ = false;
  bool pilot_ = false;
};

const Registered<Withdraw> withdraw;

}  // namespace
}  // namespace tandem::cli
