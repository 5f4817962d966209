#pragma once

// Coordinates are logical pixels on every screen: the platform takes care of density.

#include <imgui.h>

#include "tasks/document/document.hpp"

namespace tandem::ui {

namespace colour {

constexpr ImU32 rgb(ImU32 hex) { return IM_COL32(hex >> 16U, (hex >> 8U) & 0xffU, hex & 0xffU, 0xff); }

constexpr ImU32 canvas = rgb(0x111318);      ///< The darkest surface, and the inside of a field.
constexpr ImU32 background = rgb(0x171a21);  ///< A window.
constexpr ImU32 panel = rgb(0x1f232c);       ///< A card, a side panel, a bar.
constexpr ImU32 raised = rgb(0x2c323e);      ///< A button, a node, a popup.
constexpr ImU32 hovered = rgb(0x3a4251);
constexpr ImU32 border = rgb(0x363d4b);
constexpr ImU32 outline = rgb(0x7d879b);  ///< The edge of something to click, such as a radio button.
constexpr ImU32 text = rgb(0xe8ebf1);
constexpr ImU32 dim = rgb(0xa0a9ba);
constexpr ImU32 white = rgb(0xffffff);
constexpr ImU32 primary = rgb(0x2f6bdb);  ///< A fill that white text can be read on.
constexpr ImU32 primary_hovered = rgb(0x3d79e8);
constexpr ImU32 accent = rgb(0x7fb0ff);  ///< Links, selection and focus.
constexpr ImU32 success = rgb(0x56d39a);
constexpr ImU32 warning = rgb(0xf2bf5b);
constexpr ImU32 danger = rgb(0xff8a80);
constexpr ImU32 arrived = rgb(0xc08cff);  ///< What came from a partner.

/// The same colour with an opacity from 0 to 1.
constexpr ImU32 faded(ImU32 colour, float opacity) {
  return (colour & ~IM_COL32_A_MASK) | (static_cast<ImU32>(opacity * 255) << IM_COL32_A_SHIFT);
}

/// Tells a team's members apart, also for the colour-blind.
ImU32 seat(Author author);

}  // namespace colour

/// A length in multiples of the body text's size.
float em(float count = 1);

void apply_theme();

/// Sets a style colour until the end of the scope.
class WithColour {
 public:
  WithColour(ImGuiCol role, ImU32 colour) { ImGui::PushStyleColor(role, colour); }
  WithColour(const WithColour&) = delete;
  WithColour& operator=(const WithColour&) = delete;
  ~WithColour() { ImGui::PopStyleColor(); }
};

/// Sets a style variable until the end of the scope.
class WithStyle {
 public:
  WithStyle(ImGuiStyleVar variable, float value) { ImGui::PushStyleVar(variable, value); }
  WithStyle(ImGuiStyleVar variable, ImVec2 value) { ImGui::PushStyleVar(variable, value); }
  WithStyle(const WithStyle&) = delete;
  WithStyle& operator=(const WithStyle&) = delete;
  ~WithStyle() { ImGui::PopStyleVar(); }
};

/// Every face has the icons too, except the italics, `small_bold` and `heading`.
enum class Face : std::uint8_t { regular, bold, italic, small, heading, large, small_bold, small_italic };

/// The atlas is rebuilt when new characters turn up, so do not keep the pointer beyond the frame.
ImFont* font(Face face);

/// The upright font that looks best when drawn at this size with `ImDrawList::AddText`, as on a zoomed canvas.
ImFont* canvas_font(float size);

/// Sets the font until the end of the scope.
class WithFont {
 public:
  explicit WithFont(Face face) { ImGui::PushFont(font(face)); }
  WithFont(const WithFont&) = delete;
  WithFont& operator=(const WithFont&) = delete;
  ~WithFont() { ImGui::PopFont(); }
};

}  // namespace tandem::ui
