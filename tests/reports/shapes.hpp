#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "reports/figures/drawing.hpp"

// Reads a drawing as a person would.

namespace tandem::reports {

template <typename Kind>
std::vector<Kind> shapes_of(const Drawing& drawing) {
  std::vector<Kind> shapes;
  for (const Shape& shape : drawing.shapes) {
    if (const auto* one = std::get_if<Kind>(&shape)) shapes.push_back(*one);
  }
  return shapes;
}

inline Point place_of(const Drawing& drawing, const std::string& text) {
  std::vector<Label> labels = shapes_of<Label>(drawing);
  std::erase_if(labels, [&](const Label& label) { return label.text != text; });
  return labels.at(0).at;
}

/// The labels that leave the drawing, or cover another.
inline std::vector<std::string> misplaced_labels(const Drawing& drawing) {
  std::vector<Label> labels = shapes_of<Label>(drawing);
  std::erase_if(labels, [](const Label& label) { return label.upwards; });
  const auto width = [](const Label& label) { return text_width(label.text) * label.size / 12; };
  const auto left = [&](const Label& label) {
    return label.at.x - (width(label) * static_cast<int>(label.anchor) / 2);
  };
  std::vector<std::string> misplaced;
  for (const Label& one : labels) {
    const auto covers = [&](const Label& other) {
      return &other != &one && std::abs(other.at.y - one.at.y) < 11 && left(other) < left(one) + width(one) &&
             left(one) < left(other) + width(other);
    };
    const bool outside = left(one) < 0 || left(one) + width(one) > drawing.width || one.at.y + 6 > drawing.height;
    if (outside || std::ranges::any_of(labels, covers)) misplaced.push_back(one.text);
  }
  return misplaced;
}

}  // namespace tandem::reports
