#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

#include "harness/editors/common/canvas/lens.hpp"

namespace tandem::ui {

/// Draws on a canvas in the current window, in the canvas's units. It takes no input.
class Painter {
 public:
  static constexpr double rounding = 7;
  static constexpr double symbol_size = 13;
  static constexpr double badge_radius = 9;

  explicit Painter(const Lens& lens) : lens_{lens}, visible_{lens.visible()} {}

  const Lens& lens() const { return lens_; }
  /// A painter that draws everything with this much of the opacity, from 0 to 1.
  Painter faded(float opacity) const;

  void grid(ImU32 background) const;
  void wire(Point from, Point to, ImU32 ink) const;
  void dot(Point at, ImU32 ink, bool filled, float emphasis = 1) const;
  void outline(const Box& box, ImU32 ink) const;
  void shade(const Box& box, ImU32 ink) const;
  /// A round badge with a character or two.
  void badge(Point at, std::string_view symbol, ImU32 ink) const;
  /// A badge as wide as its words.
  void pill(Point at, std::string_view words, ImU32 ink) const;
  /// Text that wraps in the box, ending in an ellipsis if it does not fit.
  void words(std::string_view words, const Box& box, double size, ImU32 ink) const;
  void centred(std::string_view words, Point at, double size, ImU32 ink) const;

 protected:
  static float width_of(const ImFont& font, float size, std::string_view words);
  static std::string elided(const ImFont& font, float size, std::string_view words, float width);
  ImU32 thinned(ImU32 ink) const;

  const Lens& lens_;
  Box visible_;
  ImDrawList& list_ = *ImGui::GetWindowDrawList();

 private:
  float opacity_ = 1;
};

}  // namespace tandem::ui
