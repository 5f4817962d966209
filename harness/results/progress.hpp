#pragma once

#include <functional>
#include <utility>

#include "logging/store.hpp"

namespace tandem::results {

/// Is told each whole percentage of a pass over the log, ending with 100. It may be empty.
using Progress = std::function<void(int percent)>;

inline void read_all(const Store& store, const Progress& progress, const std::function<void(const Record&)>& visit) {
  const std::int64_t last = store.last_sequence();
  int shown = -1;
  store.read([&](const Record& record) {
    visit(record);
    const auto percent = static_cast<int>(100 * record.sequence / last);
    if (progress && std::exchange(shown, percent) != percent) progress(percent);
  });
}

}  // namespace tandem::results
