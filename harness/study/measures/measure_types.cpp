#include "harness/study/measures/measure_types.hpp"

#include <algorithm>
#include <iterator>

namespace tandem {

const std::vector<MeasureType>& MeasureType::all() {
  static const std::vector<MeasureType> types = [] {
    std::vector<MeasureType> list;
#define TANDEM_APPEND(function) std::ranges::move(function(), std::back_inserter(list));
    TANDEM_MEASURES(TANDEM_APPEND)
#undef TANDEM_APPEND
    return list;
  }();
  return types;
}

const MeasureType* MeasureType::find(std::string_view id) {
  const auto found = std::ranges::find(all(), id, &MeasureType::id);
  return found == all().end() ? nullptr : &*found;
}

std::optional<double> MeasureType::of(const Performance& trial) const {
  if (value != nullptr) return value(trial);
  const auto found = trial.own().measures.find(id);
  return found == trial.own().measures.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace tandem
