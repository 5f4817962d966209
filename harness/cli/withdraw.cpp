#include <fmt/format.h>

#include <charconv>
#include <cstdio>
#include <iostream>
#include <set>

#include "harness/cli/study_folder.hpp"
#include "harness/cli/withdrawals.hpp"
#include "harness/results/logged_course.hpp"
#include "harness/results/privacy/erasure.hpp"
#include "logging/backup.hpp"
#include "logging/writer_lock.hpp"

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

std::set<std::int64_t> event_numbers(const std::vector<std::string>& given) {
  std::set<std::int64_t> numbers;
  for (const std::string& text : given) {
    std::int64_t number = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, number).ptr != end || number <= 0)
      throw WrongCall{fmt::format("--quotes: \"{}\" is not an event's number. Give them as in 812,940.", text)};
    numbers.insert(number);
  }
  return numbers;
}

void list_quotations(const results::Erasure& erasure) {
  if (erasure.quotations().empty()) return;
  const std::string name = participant_name(erasure.person().id);
  fmt::print("These texts are not {0}'s, so they stay. Each shares a word with what {0} typed, and may quote them:\n",
             name);
  for (const results::Quotation& one : erasure.quotations())
    fmt::print("  {}  {}: {:?}\n", one.sequence, one.whose, one.text);
  fmt::print("To erase any of them, run this again with --quotes and their numbers.\n");
  std::fflush(stdout);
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
            {.name = "--quotes",
             .value = &quotes_,
             .help = "Also erase the text of these events of their partners, by number"},
            {.name = "--yes", .value = &yes_, .help = "Do not ask first"},
            pilot_parameter(pilot_)}};
  }

  void run() override {
    const std::set<std::int64_t> quotes = event_numbers(quotes_);
    const std::filesystem::path database = database_to_read(study_, pilot_);
    Store::for_reading(database);  // Refuses where there is no data, rather than making a database.
    if (WriterLock::is_held(database)) {
      throw Refusal{
          fmt::format("{}: the study is being served. Choose the person in the console and press Erase, or stop the "
                      "server and run this again.",
                      database.string())};
    }
    Store store = Store::for_writing(database);
    const results::Erasure erasure{store, who_, RealClock{}.now(), quotes};
    list_quotations(erasure);
    if (!yes_) confirm_erasure(erasure.person());
    store.rewrite(erasure.rewrite());
    results::WithdrawalList withdrawals = withdrawals_of(study_);
    if (!pilot_) note_or_warn(withdrawals, results::logged_course(store), store);
    fmt::print("Erased {}.\n", participant_name(erasure.person().id));
    for (const std::filesystem::path& copy : backups_of(database))
      fmt::print("Backup, not changed: {}\n", copy.string());
    fmt::print(stderr, "Earlier backups, exports and reports still hold their data. Delete them, and make new ones.\n");
  }

 private:
  std::filesystem::path study_;
  std::string who_;
  std::vector<std::string> quotes_;
  bool yes_ = false;
  bool pilot_ = false;
};

const Registered<Withdraw> withdraw;

}  // namespace
}  // namespace tandem::cli
