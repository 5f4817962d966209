#pragma once

#include <optional>
#include <vector>

#include "support/clock.hpp"

namespace tandem {

struct Period {
  Time from;
  Time to;
};

/// A set of moments, as periods in order that do not touch.
class Periods {
 public:
  Periods() = default;
  explicit Periods(Period period) { add(period); }

  /// Quick for a period near the end.
  void add(Period period);

  Periods without(const Periods& other) const;
  Periods within(const Periods& other) const { return without(without(other)); }

  Duration length() const;
  const std::vector<Period>& list() const { return list_; }

 private:
  std::vector<Period> list_;
};

/// Gathers the periods for which something is so.
class Stopwatch {
 public:
  void set(bool on, Time now);
  Periods until(Time end) const;

 private:
  Periods ended_;
  std::optional<Time> since_;
};

}  // namespace tandem
