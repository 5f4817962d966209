#include "harness/study/measures/periods.hpp"

#include <algorithm>
#include <utility>

namespace tandem {

void Periods::add(Period period) {
  if (period.to <= period.from) return;
  const auto first = std::ranges::lower_bound(list_, period.from, {}, &Period::to);
  const auto last = std::ranges::upper_bound(list_, period.to, {}, &Period::from);
  if (first != last) period = {.from = std::min(period.from, first->from), .to = std::max(period.to, (last - 1)->to)};
  list_.insert(list_.erase(first, last), period);
}

Periods Periods::without(const Periods& other) const {
  Periods rest;
  for (Period period : list_) {
    auto cut = std::ranges::upper_bound(other.list_, period.from, {}, &Period::to);
    for (; cut != other.list_.end() && cut->from < period.to; ++cut) {
      rest.add({.from = period.from, .to = cut->from});
      period.from = cut->to;
    }
    rest.add(period);
  }
  return rest;
}

Duration Periods::length() const {
  Duration sum{};
  for (const Period& period : list_) sum += period.to - period.from;
  return sum;
}

void Stopwatch::set(bool on, Time now) {
  if (on && !since_) since_ = now;
  if (on || !since_) return;
  ended_.add({.from = *since_, .to = now});
  since_.reset();
}

Periods Stopwatch::until(Time end) const {
  Periods all = ended_;
  all.add({.from = since_.value_or(end), .to = end});
  return all;
}

}  // namespace tandem
