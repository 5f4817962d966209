#pragma once

// Inline, so that the desktop window can open an archive without linking the exports and the report.

#include "harness/results/records.hpp"
#include "harness/study/flow/flow.hpp"

namespace tandem::results {

/// Edits and telemetry do not bear on who is where, and are nearly all of a log.
inline const std::vector<std::string>& kinds_that_do_not_steer() {
  static const std::vector<std::string> kinds = [] {
    std::vector<std::string> all;
    for (const EventKind& one : event_kinds()) {
      if (one.about.alters != Alters::course) all.emplace_back(one.kind);
    }
    return all;
  }();
  return kinds;
}

inline bool steers_course(const Record& record) { return event_kind(record.kind).about.alters == Alters::course; }

/// The flow from the records that steer it, so every tree in it is still the starting one.
inline Flow logged_course(const Store& store) {
  Flow flow;
  store.read([&](const Record& record) { flow.apply(event_from(record)); },
             {.without_kinds = kinds_that_do_not_steer()});
  return flow;
}

}  // namespace tandem::results
