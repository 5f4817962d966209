#include "harness/results/bonuses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "harness/results/logged_course.hpp"
#include "reports/formats/csv.hpp"
#include "support/text.hpp"
#include "support/web_text.hpp"

namespace tandem::results {
namespace {

std::string money(std::int64_t cents) { return fmt::format("{}.{:02}", cents / 100, cents % 100); }

std::string payee_of(const Bonus& bonus) {
  return bonus.outside_id.participant.empty() ? participant_name(bonus.participant) : bonus.outside_id.participant;
}

/// One for each participant, by id.
BonusList bonuses_earned(const Flow& flow) {
  BonusList earned;
  for (const Participant& person : flow.participants()) {
    const double hours = in_seconds(person.waited) / 3600;
    earned.push_back({.participant = person.id,
                      .outside_id = person.outside_id,
                      .cents = std::llround(100 * hours * flow.study_of(person).recruitment.waiting_bonus_per_hour)});
  }
  return earned;
}

}  // namespace

BonusBook::BonusBook(const std::filesystem::path& database)
    : database_{database}, lock_{database.parent_path(), FolderLock::IfHeld::wait} {
  const Store store = Store::for_reading(database);
  const Flow flow = logged_course(store);
  earned_ = bonuses_earned(flow);
  const auto add = [&](const Record& record) {
    const auto listed = std::get<event::BonusesListed>(event_from(record).fact);
    if (listed.list <= lists_.size()) return;  // A crash has had it stored twice.
    BonusList& list = lists_.emplace_back();
    for (const auto& [id, cents] : listed.cents) list.push_back({id, flow.participant(id).outside_id, cents});
  };
  store.read(add, {.kind = event::BonusesListed::kind});
}

BonusList BonusBook::unlisted() const {
  BonusList owed = earned_;
  for (const BonusList& list : lists_) {
    for (const Bonus& bonus : list)
      std::ranges::lower_bound(owed, bonus.participant, {}, &Bonus::participant)->cents -= bonus.cents;
  }
  std::erase_if(owed, [](const Bonus& bonus) { return bonus.cents <= 0; });
  return owed;
}

void BonusBook::add_list(Time now) {
  const auto payer = [](const Bonus& one) {
    return std::pair{one.outside_id.participant.empty(), one.outside_id.study};
  };
  BonusList list = unlisted();
  const auto first = payer(list.at(0));
  std::erase_if(list, [&](const Bonus& bonus) { return payer(bonus) != first; });
  event::BonusesListed listed{.list = lists_.size() + 1};
  for (const Bonus& bonus : list) listed.cents[bonus.participant] = bonus.cents;
  Store::annotate(database_, record_of({.time = now, .fact = std::move(listed)}));
  lists_.push_back(std::move(list));
}

std::string bonus_lines(const BonusList& list) {
  std::string lines;
  for (const Bonus& bonus : list) lines += reports::csv_line(std::vector{payee_of(bonus), money(bonus.cents)});
  std::erase(lines, '\r');  // Prolific asks for bare line feeds.
  return lines;
}

std::string bonus_summary(const BonusList& list) {
  std::int64_t total = 0;
  std::string whose = " with no outside id";
  for (const Bonus& bonus : list) {
    total += bonus.cents;
    const OutsideId& id = bonus.outside_id;
    if (!id.participant.empty()) whose = id.study.empty() ? "" : " of the Prolific study " + percent_encoded(id.study);
  }
  return fmt::format("{} for {}{}", money(total), counted(list.size(), "participant"), whose);
}

std::string bonus_table(const std::vector<BonusList>& lists) {
  if (lists.empty()) return {};
  std::string table = reports::csv_line(std::vector<std::string>{"list", "study_id", "participant", "id", "amount"});
  for (std::size_t index = 0; index < lists.size(); ++index) {
    for (const Bonus& bonus : lists[index]) {
      table += reports::csv_line(std::vector{std::to_string(index + 1), bonus.outside_id.study,
                                             participant_name(bonus.participant), payee_of(bonus), money(bonus.cents)});
    }
  }
  return table;
}

}  // namespace tandem::results
