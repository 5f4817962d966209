#include "support/clock.hpp"

#include <fmt/format.h>

namespace tandem {

std::string iso_8601(Time time) {
  const auto day = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::year_month_day date{day};
  const std::chrono::hh_mm_ss clock{time - day};
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()}, clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
                     clock.subseconds().count());
}

Time RealClock::now() const {
  return start_ + std::chrono::floor<Duration>(std::chrono::steady_clock::now() - steady_start_);
}

}  // namespace tandem
