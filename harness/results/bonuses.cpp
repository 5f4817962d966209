#include "harness/results/bonuses.hpp"

#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "harness/results/logged_course.hpp"
#include "reports/csv.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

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
                      .consented = person.consented,
                      .outside_id = person.outside_id,
                      .cents = std::llround(100 * hours * flow.study_of(person).recruitment.waiting_bonus_per_hour)});
  }
  return earned;
}

/// Null if the bonus is for nobody among them.
auto* same_person_in(auto& everyone, const Bonus& bonus) {
  const auto found = std::ranges::lower_bound(everyone, bonus.participant, {}, &Bonus::participant);
  const bool same =
      found != everyone.end() && found->participant == bonus.participant && found->consented == bonus.consented;
  return same ? &*found : nullptr;
}

/// The file has no outside ids, so that erasing someone from the database erases them here too.
std::string kept_lists_text(const std::vector<BonusList>& lists) {
  Json all = Json::array();
  for (const BonusList& list : lists) {
    Json rows = Json::array();
    for (const Bonus& bonus : list) {
      rows.push_back({{"participant", bonus.participant},
                      {"consented", bonus.consented.time_since_epoch().count()},
                      {"cents", bonus.cents}});
    }
    all.push_back(std::move(rows));
  }
  return all.dump() + '\n';
}

std::vector<BonusList> read_kept_lists(const std::filesystem::path& file, const BonusList& everyone) try {
  std::vector<BonusList> lists;
  if (!std::filesystem::exists(file)) return lists;
  const Json all = Json::parse(*read_file(file, max_file_mb));
  for (const Json& rows : all.get_ref<const Json::array_t&>()) {
    BonusList& list = lists.emplace_back();
    for (const Json& row : rows.get_ref<const Json::array_t&>()) {
      Bonus bonus{.participant = row.at("participant").get<ParticipantId>(),
                  .consented = Time{Duration{row.at("consented").get<std::int64_t>()}},
                  .cents = row.at("cents").get<std::int64_t>()};
      if (const Bonus* earned = same_person_in(everyone, bonus)) bonus.outside_id = earned->outside_id;
      list.push_back(std::move(bonus));
    }
  }
  return lists;
} catch (const Json::exception&) {
  throw Refusal{
      fmt::format("{}: this record of the bonuses listed so far is damaged. Put back a copy, or delete it to "
                  "list everyone again, including those whom you have paid.",
                  file.string())};
}

}  // namespace

BonusBook::BonusBook(const std::filesystem::path& database)
    : file_{std::filesystem::path{database}.replace_extension(".bonuses.json")},
      earned_{bonuses_earned(logged_course(Store::for_reading(database)))},
      lock_{std::fopen((file_.string() + ".lock").c_str(), "ae"), [](std::FILE* file) { return std::fclose(file); }} {
  if (!lock_ || flock(fileno(lock_.get()), LOCK_EX) != 0) {
    throw Refusal{
        fmt::format("{}: cannot write it, and without it a bonus could be listed twice. Make its folder "
                    "writable.",
                    file_.string())};
  }
  lists_ = read_kept_lists(file_, earned_);
}

BonusList BonusBook::unlisted() const {
  BonusList owed = earned_;
  for (const BonusList& list : lists_) {
    for (const Bonus& bonus : list) {
      if (Bonus* rest = same_person_in(owed, bonus)) rest->cents -= bonus.cents;
    }
  }
  std::erase_if(owed, [](const Bonus& bonus) { return bonus.cents <= 0; });
  return owed;
}

void BonusBook::add_list() {
  const auto payer = [](const Bonus& one) {
    return std::pair{one.outside_id.participant.empty(), one.outside_id.study};
  };
  BonusList list = unlisted();
  const auto first = payer(list.at(0));
  std::erase_if(list, [&](const Bonus& bonus) { return payer(bonus) != first; });
  lists_.push_back(std::move(list));
  write_file(file_, kept_lists_text(lists_));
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
