#pragma once

// The console's lists of people and bookings.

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
  std::string search;  ///< A person, a team, "excluded", or part of an outside id or of a booking's label.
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

/// Their step, after the word "Excluded" if they are, which an alert would otherwise hide.
std::string whereabouts_of(const Person& person);

std::string progress_of(const BookingState& booking);

}  // namespace tandem::console
