#pragma once

#include <algorithm>

#include "support/clock.hpp"

namespace tandem {

/// The time that the log goes by. It never runs backwards, and it stands still between readings, so that whoever reads
/// it learns of a leap before any time limit does.
class StudyClock final : public Clock {
 public:
  /// `earliest` is where the log has got to. If `source` is behind that, this stays ahead of it by as much.
  StudyClock(const Clock& source, Time earliest) : source_{source}, now_{earliest} { read(); }

  Time now() const override { return now_; }

  /// Returns how far it has moved.
  Duration read() {
    const Time outside = source_.now();
    lead_ = std::max(lead_, now_ - outside);
    const Time before = now_;
    now_ = outside + lead_;
    return now_ - before;
  }

 private:
  const Clock& source_;
  Time now_;
  Duration lead_{};
};

}  // namespace tandem
