#include "harness/editors/common/team/preview.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "harness/client/team/branch_names.hpp"
#include "harness/editors/common/canvas/navigation.hpp"
#include "harness/editors/common/team/awareness.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

constexpr ImU32 green = colour::rgb(0x12301f);

std::string caption(const Teamwork& team, BranchId id) {
  return fmt::format("{} · {} · {}", owner_name(team.editor, id), team.work.title, tree_name(team.editor, id));
}

/// The caption, which is also the chooser if there is a choice.
EditorIntents draw_chooser(const Teamwork& team, BranchId shown, const std::vector<BranchId>& choices, float width) {
  const std::string words = caption(team, shown);
  probe::value("Preview", words);
  if (choices.size() == 1) {
    const ImVec2 min = ImGui::GetCursorScreenPos() + ImVec2{0, ImGui::GetStyle().FramePadding.y};
    const ImVec2 max = min + ImVec2{width, ImGui::GetFontSize()};
    ImGui::RenderTextEllipsis(ImGui::GetWindowDrawList(), min, max, max.x, max.x, words.c_str(), nullptr, nullptr);
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    tooltip(words);
    return {};
  }
  const WithColour fill{ImGuiCol_FrameBg, colour::faded(colour::canvas, 0.6F)};
  const float wanted = ImGui::CalcTextSize(words.c_str()).x + em(2.8F);
  ImGui::SetNextItemWidth(std::min(wanted, width));
  if (!ImGui::BeginCombo("##Previewed", words.c_str())) {
    probe::item("Previewed tree");
    tooltip(words);
    return {};
  }
  EditorIntents intents;
  for (const BranchId id : choices) {
    if (ImGui::Selectable(fmt::format("{}##preview {}", branch_name(team.editor, id), id).c_str(), id == shown))
      intents.emplace_back(intent::Preview{.branch = id});
  }
  ImGui::EndCombo();
  return intents;
}

}  // namespace

EditorIntents PreviewPanel::draw(const Teamwork& team, const Ping& ping, Size& size) {
  const Editor& editor = team.editor;
  const std::vector<BranchId> choices = other_branches(editor);
  const bool opened = std::exchange(last_frame_, ImGui::GetFrameCount()) + 1 < ImGui::GetFrameCount();
  intent::Preview shown = editor.preview;
  if (std::ranges::count(choices, shown.branch) == 0) shown = {.branch = choices.front()};
  if (opened && !ping.lasts(team.now)) shown.viewport.reset();

  const Document& document = *editor.desk.document(shown.branch);
  const Basis basis{editor.generation, shown.branch, document.revision()};
  const Drawing& drawing =
      drawing_.get({editor.generation, shown.branch}, document, label_of(editor, shown.branch).owner);
  Lens lens{.corner = ImGui::GetCursorScreenPos(), .size = ImGui::GetContentRegionAvail()};
  const Box& bounds = bounds_.get(basis, [&] { return drawing.bounds(); });
  lens.viewport = shown.viewport.value_or(fitted_below_caption(lens, bounds));

  ImGui::BeginChild("Tree", lens.size, 0, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  if (const Viewport viewport = browse("Preview canvas", lens, drawing); viewport != lens.viewport)
    shown.viewport = viewport;
  const Painter painter{lens};
  painter.grid(green);
  drawing.paint(painter);
  draw_partners(team, shown.branch, drawing, lens);
  ping.draw(lens, team.now, [&](const EntityId& id) { return drawing.box_of(id); });
  probe::value("Preview nodes", std::to_string(document.count(part_kind(document))));
  probe::value("Preview fitted", shown.viewport ? "no" : "yes");
  probe::value("Preview zoom", fmt::format("{:.2f}", lens.viewport.zoom));
  probe::rectangle("Previewed work", lens.to_screen(bounds.min), lens.to_screen(bounds.max));

  EditorIntents chosen;
  {
    const WithFont small{Face::small};
    const WithStyle low{ImGuiStyleVar_FramePadding, {em(0.4F), em(0.2F)}};
    const float margin = em(0.25F);
    float right = lens.size.x - margin;
    const auto make_room = [&](float width) {
      ImGui::SetCursorPos({right - width, margin});
      right -= width + margin;
    };
    if (size.enlarged || lens.size.x < em(20) || lens.size.y < em(14)) {
      const char* words = size.enlarged ? tr("Shrink") : tr("Enlarge");
      const float width = at_least(em(3.4F), words, em(0.3F));
      make_room(width);
      size.pressed = ImGui::Button(words, {width, 0});
    }
    if (shown.viewport) {
      make_room(ImGui::GetFrameHeight());
      if (icon_button(icon::expand, tr("Fit the preview"))) shown.viewport.reset();
    }
    ImGui::SetCursorPos({em(0.4F), margin});
    chosen = draw_chooser(team, shown.branch, choices, right - em(0.4F));
  }
  ImGui::EndChild();

  const bool changed = shown.branch != editor.preview.branch || shown.viewport != editor.preview.viewport;
  return chosen.empty() && changed ? EditorIntents{shown} : chosen;
}

}  // namespace tandem::ui
