#include "harness/editors/common/canvas/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

constexpr auto selection_menu = "Node menu";
/// The view comes at least this close to what it is sent to, so that it can be read.
constexpr double reading_zoom = 0.7;

/// What is nearer than this to the edge of the view, in the canvas's units, is not clearly in it.
constexpr double clear_of_edge = 48;

/// It can be read over whatever the canvas has there.
void backed_text(std::string_view words, ImU32 ink) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ImDrawListSplitter layers;
  layers.Split(&list, 2);
  layers.SetCurrentChannel(&list, 1);
  text(words, ink);
  layers.SetCurrentChannel(&list, 0);
  const ImVec2 margin{3, 1};
  list.AddRectFilled(ImGui::GetItemRectMin() - margin, ImGui::GetItemRectMax() + margin, colour::canvas, 3);
  layers.Merge(&list);
}

}  // namespace

Canvas::Canvas(std::vector<Command> commands, std::vector<Shortcut> gestures)
    : commands_{std::move(commands)}, gestures_{std::move(gestures)} {
  const auto show_sheet = [this](const Stage&) {
    sheet_wanted_ = true;
    return EditorIntents{};
  };
  commands_.push_back({.name = translatable("Shortcuts"),
                       .run = show_sheet,
                       .keys = translatable("F1 or ?"),
                       .chords = {ImGuiKey_F1},
                       .characters = U"?",
                       .edits = false,
                       .button = icon::keyboard});
}

Stage Canvas::begin(const Editor& editor, const Drawing& drawing) {
  lens_ = {.corner = ImGui::GetCursorScreenPos(), .size = ImGui::GetContentRegionAvail(), .viewport = editor.viewport};
  const Stage stage{editor, drawing, lens_};
  ImGui::SetNextItemAllowOverlap();
  ImGui::InvisibleButton("Canvas", lens_.size, ImGuiButtonFlags_MouseButtonMask_);
  pointer_ = ImGui::IsItemHovered() ? std::optional{stage.pointer()} : std::nullopt;
  Painter{lens_}.grid(colour::canvas);
  if (probe::enabled()) {
    const auto& [centre, zoom] = lens_.viewport;
    probe::value("View", fmt::format("{:.0f} {:.0f} {:.2f}", centre.x, centre.y, zoom));
  }
  return stage;
}

void Canvas::open_menu() const { ImGui::OpenPopup(selection_menu); }

EditorIntents Canvas::draw_corner(const Stage& stage, std::string_view note) const {
  const Lens& lens = stage.lens;
  const ImVec2 centre = lens.corner + lens.size / 2;
  const ImVec2 corner = lens.corner + ImVec2{em(0.6F), lens.size.y - ImGui::GetFrameHeight() - em(0.6F)};
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.25F), 0}};
  if (!note.empty()) {
    const WithFont small{Face::small};
    ImGui::SetCursorScreenPos(corner - ImVec2{0, em(1.3F)});
    backed_text(note, colour::accent);
  }
  EditorIntents intents;
  ImGui::SetCursorScreenPos(corner);
  if (icon_button(icon::zoom_out, tr("Zoom out"))) intents = stage.look(lens.zoomed(1 / zoom_per_notch, centre));
  ImGui::SameLine();
  if (icon_button(icon::zoom_in, tr("Zoom in"))) intents = stage.look(lens.zoomed(zoom_per_notch, centre));
  append(intents, draw_command_buttons(stage, commands_));
  ImGui::SameLine(0, em(0.6F));
  backed_text(fmt::format("{:.0f}%", lens.viewport.zoom * 100), colour::dim);
  return intents;
}

EditorIntents Canvas::draw_controls(const Stage& stage, std::string_view note) const {
  EditorIntents intents = draw_corner(stage, note);
  if (ImGui::BeginPopup(selection_menu)) {
    if (stage.editor.selection.empty() && !ImGui::IsWindowAppearing()) ImGui::CloseCurrentPopup();
    append(intents, draw_command_menu(stage, commands_));
    ImGui::EndPopup();
  }
  return intents;
}

void Canvas::draw_sheet() { draw_shortcut_sheet(std::exchange(sheet_wanted_, false), gestures_, commands_); }

std::optional<Box> Canvas::spotlit(const Stage& stage) {
  const Spotlight& spotlight = stage.editor.spotlight;
  if (std::exchange(spotlight_serial_, spotlight.serial) == spotlight.serial) return std::nullopt;
  return stage.drawing.around({spotlight.entity});
}

bool right_clicked() {
  const ImVec2 delta = ImGui::GetMouseDragDelta(ImGuiMouseButton_Right);
  return ImGui::IsMouseReleased(ImGuiMouseButton_Right) && delta.x == 0 && delta.y == 0;
}

EditorIntents bring_into_view(const Stage& stage, const Box& box, Point centre) {
  const double zoom = stage.lens.viewport.zoom;
  const Box clear = stage.lens.visible().grown(-clear_of_edge);
  if (zoom >= reading_zoom && clear.contains(box.min) && clear.contains(box.max)) return {};
  return stage.look({.centre = centre, .zoom = std::max(zoom, reading_zoom)});
}

}  // namespace tandem::ui
