#include "support/time_text.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <tuple>

namespace tandem {

std::string clock_text(Duration duration) {
  const std::chrono::hh_mm_ss time{std::max(duration, Duration{})};
  const auto [hours, minutes, seconds] =
      std::tuple{time.hours().count(), time.minutes().count(), time.seconds().count()};
  return hours > 0 ? fmt::format("{}:{:02}:{:02}", hours, minutes, seconds) : fmt::format("{}:{:02}", minutes, seconds);
}

std::string countdown_text(Duration left) { return clock_text(std::chrono::ceil<std::chrono::seconds>(left)); }

std::string time_of_day(Time time) {
  return fmt::format("{:%H:%M:%S}", fmt::localtime(std::chrono::system_clock::to_time_t(time)));
}

}  // namespace tandem
