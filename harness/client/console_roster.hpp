#pragma once

// The console's list of people.

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "harness/protocol/console.hpp"

namespace tandem::console {

enum class Show : std::uint8_t { everyone, alerts, under_way, ended };
constexpr std::array all_shows{Show::everyone, Show::alerts, Show::under_way, Show::ended};

struct Filter {
  Show show = Show::everyone;
  std::string search;  ///< The name of a person or a team, or part of an outside id or a booking's label.
};

struct Row {
  ParticipantId participant = 0;
  std::size_t group = 0;  ///< Counts from 0. A team is one group, and so is each person who has none.
};

struct Roster {
  /// Groups with an alert come first, and those who have all ended last. A team is listed whole or not at all.
  std::vector<Row> rows;
  std::array<std::size_t, all_shows.size()> counts{};

  /// Of all people, whatever the filter.
  std::size_t count(Show show) const { return counts.at(static_cast<std::size_t>(show)); }
};

Roster roster_of(const std::vector<Person>& people, const Filter& filter);

}  // namespace tandem::console
