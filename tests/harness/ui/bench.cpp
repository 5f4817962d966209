#include "tests/harness/ui/bench.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

namespace tandem::ui {

void AtTheBench::read(const std::string& report) {
  const auto rectangle = [](const nlohmann::json& numbers) {
    const auto [x, y, width, height] = numbers.get<std::array<float, 4>>();
    return ImRect{x, y, x + width, y + height};
  };
  const auto is_finite = [](const nlohmann::json& numbers) {
    return std::ranges::all_of(numbers, &nlohmann::json::is_number);
  };
  const auto frame = nlohmann::json::parse(report);
  frame.at("values").get_to(values_);
  boxes_.clear();
  clips_.clear();
  for (const auto& [name, item] : frame.at("items").items()) {
    if (!is_finite(item.at("box")) || !is_finite(item.at("clip"))) continue;  // As for a window that is not drawn.
    boxes_[name] = rectangle(item.at("box"));
    clips_[name] = rectangle(item.at("clip"));
  }
}

}  // namespace tandem::ui
