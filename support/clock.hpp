#pragma once

#include <chrono>
#include <string>

namespace tandem {

using Duration = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Duration>;

inline double in_seconds(Duration duration) { return std::chrono::duration<double>(duration).count(); }

/// "2031-05-04T09:30:00.250Z"
std::string iso_8601(Time time);

class Clock {
 public:
  virtual ~Clock() = default;
  virtual Time now() const = 0;
};

/// The calendar time at start-up plus steady time since, so that setting the system's clock cannot bend a measure.
class RealClock final : public Clock {
 public:
  Time now() const override;

 private:
  Time start_ = std::chrono::floor<Duration>(std::chrono::system_clock::now());
  std::chrono::steady_clock::time_point steady_start_ = std::chrono::steady_clock::now();
};

/// Moves only when told to, for simulations and tests.
class ManualClock final : public Clock {
 public:
  Time now() const override { return now_; }
  void advance(Duration duration) { now_ += duration; }

 private:
  Time now_ = std::chrono::sys_days{std::chrono::year{2000} / 1 / 1};
};

}  // namespace tandem
