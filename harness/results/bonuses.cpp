#include "harness/results/bonuses.hpp"

#include <fmt/format.h>

#include <cmath>
#include <vector>

#include "harness/results/logged_course.hpp"
#include "reports/csv.hpp"

namespace tandem::results {

std::string bonus_list(const Store& store) {
  const Flow flow = logged_course(store);
  std::string list;
  for (const Participant& person : flow.participants()) {
    const double hours = in_seconds(person.waited) / 3600;
    const double cents = std::round(100 * hours * flow.study_of(person).recruitment.waiting_bonus_per_hour);
    if (cents == 0 || person.outside_id.participant.empty()) continue;
    list += reports::csv_line(std::vector{person.outside_id.participant, fmt::format("{:.2f}", cents / 100)});
  }
  std::erase(list, '\r');  // Prolific asks for bare line feeds.
  return list;
}

}  // namespace tandem::results
