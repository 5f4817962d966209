#include "harness/client/console/console_roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <utility>

#include "support/text.hpp"

namespace tandem::console {
namespace {

using People = std::vector<const Person*>;

bool is_among(const Person& person, Show show) {
  switch (show) {
    case Show::alerts: return !person.alerts.empty();
    case Show::under_way: return !person.ending;
    case Show::ended: return person.ending.has_value();
    case Show::everyone: break;
  }
  return true;
}

bool is_found(const Person& person, std::string_view search) {
  const auto alike = [](unsigned char one, unsigned char other) { return std::tolower(one) == std::tolower(other); };
  const auto is = [&](const std::string& name) { return std::ranges::equal(name, search, alike); };
  const auto has = [&](const std::string& text) { return !std::ranges::search(text, search, alike).empty(); };
  return search.empty() || is(participant_name(person.id)) || is(team_name(person.team)) || has(person.outside_id) ||
         has(person.booking) || (!person.exclusion.empty() && is("excluded"));
}

/// Teams in the order in which they formed, and then those who have none.
std::vector<People> groups_of(const std::vector<Person>& people) {
  std::map<std::pair<bool, std::size_t>, People> by_key;
  for (const Person& person : people) {
    by_key[{person.team == 0, person.team == 0 ? person.id : person.team}].push_back(&person);
  }
  std::vector<People> groups;
  groups.reserve(by_key.size());
  for (auto& [key, members] : by_key) groups.push_back(std::move(members));
  return groups;
}

}  // namespace

std::string whereabouts_of(const Person& person) {
  return person.exclusion.empty() ? person.step : "Excluded · " + person.step;
}

std::string progress_of(const BookingState& booking) {
  if (booking.cancelled) return "Cancelled";
  const std::string arrived = fmt::format("{} of {} arrived", booking.arrived, booking.seats);
  return booking.short_of_links ? arrived + ", and someone has left" : arrived;
}

Roster roster_of(const std::vector<Person>& people, const Filter& filter) {
  const std::string_view search = trimmed(filter.search);
  const auto wanted = [&](const Person* person) { return is_among(*person, filter.show) && is_found(*person, search); };
  std::vector<People> groups = groups_of(people);
  std::erase_if(groups, [&](const People& group) { return std::ranges::none_of(group, wanted); });
  for (const Show first : {Show::under_way, Show::alerts}) {
    std::ranges::stable_partition(groups, [&](const People& group) {
      return std::ranges::any_of(group, [&](const Person* person) { return is_among(*person, first); });
    });
  }

  Roster roster;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    for (const Person* person : groups[group]) roster.rows.push_back({.participant = person->id, .group = group});
  }
  for (const Show show : all_shows) {
    roster.counts.at(static_cast<std::size_t>(show)) = static_cast<std::size_t>(
        std::ranges::count_if(people, [&](const Person& person) { return is_among(person, show); }));
  }
  return roster;
}

}  // namespace tandem::console
