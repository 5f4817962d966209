#pragma once

#include <string>

#include "support/clock.hpp"

namespace tandem {

/// "4:07", or "1:04:07".
std::string clock_text(Duration duration);

/// The same rounded up, so that it says "0:00" only when the time is up.
std::string countdown_text(Duration left);

/// "14:07:09", in the person's own time zone.
std::string time_of_day(Time time);

}  // namespace tandem
