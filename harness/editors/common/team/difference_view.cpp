#include "harness/editors/common/team/difference_view.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>

#include "harness/client/team/branch_names.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

constexpr float ghost_opacity = 0.5F;
/// Below this zoom the icons of neighbouring cards would run into each other.
constexpr double icon_zoom = 0.2;

std::string_view meaning(DifferenceType type) {
  switch (type) {
    case DifferenceType::added: return tr("They have it, and you never had.");
    case DifferenceType::not_added: return tr("You have it, and they never had.");
    case DifferenceType::deleted: return tr("They deleted it, and you still have it.");
    case DifferenceType::kept: return tr("You deleted it, and they still have it.");
    case DifferenceType::modified: return tr("A setting has another value in theirs.");
    case DifferenceType::moved: return tr("It has another parent in theirs.");
    case DifferenceType::priority: break;
  }
  return tr("Its children run in another order in theirs.");
}

void draw_mark(const Mark& mark, const Lens& lens, const Painter& painter) {
  if (mark.only_mine) {
    ImGui::GetWindowDrawList()->AddRectFilled(lens.to_screen(mark.box.min), lens.to_screen(mark.box.max),
                                              colour::faded(colour::canvas, 0.35F));
  }
  painter.outline(mark.box.grown(-2), colour_of(*mark.types.begin()));
  if (lens.viewport.zoom < icon_zoom) return;
  ImVec2 at = lens.to_screen({mark.box.min.x + 14, mark.box.min.y});
  for (const DifferenceType type : mark.types) {
    tag(at, {0, 0.75F}, icon_of(type), colour_of(type));
    at.x += em(1.3F);
  }
}

/// The canvas may have begun a tooltip for the card, and this adds to it.
void explain(const Editor& editor, const Mark& mark) {
  ImGui::SetNextWindowSize({em(19), 0});
  if (!ImGui::BeginTooltip()) return;
  for (const Mark::Note& note : mark.notes) {
    text(fmt::format("{}  {} · {}", icon_of(note.type), tr(name_of(note.type)), branch_name(editor, note.from)),
         colour_of(note.type));
    wrapped_text(note.description);
  }
  ImGui::EndTooltip();
}

void publish(const EntityId& id, const Mark& mark, const Lens& lens) {
  std::vector<std::string_view> names;
  for (const DifferenceType type : mark.types) names.push_back(name_of(type));
  probe::value("Difference " + id.text, fmt::format("{}", fmt::join(names, ", ")));
  probe::rectangle("Mark " + id.text, lens.to_screen(mark.box.min), lens.to_screen(mark.box.max));
}

Box around_marks(const Marks& marks, DifferenceType type) {
  std::optional<Box> all;
  for (const auto& [id, mark] : marks.all) {
    if (mark.types.contains(type)) all = all.value_or(mark.box).joined(mark.box);
  }
  return all.value_or(Box{});
}

/// On the same line if it fits.
void entry(const std::string& words, ImU32 ink, std::string_view help) {
  ImGui::SameLine(0, em(0.9F));
  if (ImGui::CalcTextSize(words.c_str()).x > ImGui::GetContentRegionAvail().x) ImGui::NewLine();
  text(words, ink);
  tooltip(help);
}

}  // namespace

EditorIntents draw_differences_button(const Editor& editor) {
  const std::vector<BranchId> choices = other_branches(editor);
  bool pressed = false;
  {
    const WithColour fill{ImGuiCol_Button, editor.compared.empty() ? colour::raised : colour::primary};
    pressed = action(editor.compared.empty() ? icon::eye : icon::check, tr("Differences"),
                     editor.worded(translatable("Marks on your canvas where another {work} differs from yours.")));
  }
  if (pressed && choices.size() == 1) return {toggled(editor, choices.front())};
  if (pressed) ImGui::OpenPopup("Compare with");
  if (!ImGui::BeginPopup("Compare with")) return {};
  EditorIntents intents;
  dim_text(tr("Compare with"));
  for (const BranchId id : choices) {
    bool on = editor.compared.contains(id);
    if (ImGui::Checkbox(fmt::format("{}##compare {}", branch_name(editor, id), id).c_str(), &on))
      intents.emplace_back(toggled(editor, id));
  }
  ImGui::EndPopup();
  return intents;
}

void draw_differences(const Editor& editor, const Comparison& comparison, const Lens& lens) {
  const Painter painter{lens};
  const Box visible = lens.visible();
  if (comparison.paint_ghosts) comparison.paint_ghosts(painter.faded(ghost_opacity));
  const bool pointing = ImGui::IsWindowHovered() && !ImGui::IsAnyMouseDown();
  const Point pointer = lens.to_canvas(ImGui::GetMousePos());
  for (const auto& [id, mark] : comparison.marks.all) {
    if (!mark.box.overlaps(visible)) continue;
    draw_mark(mark, lens, painter);
    if (pointing && mark.box.grown(8).contains(pointer)) explain(editor, mark);
    if (probe::enabled()) publish(id, mark, lens);
  }
}

EditorIntents draw_legend(const Editor& editor, const Marks& marks, const Lens& lens) {
  EditorIntents intents;
  strip("Legend", colour::border, [&] {
    const WithFont small{Face::small};
    if (ImGui::SmallButton(icon::times)) intents.emplace_back(intent::Compare{});
    probe::item("Hide the differences");
    tooltip(tr("Hide the differences"));
    std::vector<std::string> names;
    for (const BranchId id : editor.compared) names.push_back(branch_name(editor, id));
    ImGui::SameLine();
    text(tr("Compared with {}", fmt::to_string(fmt::join(names, ", "))));
    for (const auto& [type, count] : marks.counts) {
      entry(fmt::format("{} {} ({})", icon_of(type), tr(name_of(type)), count), colour_of(type),
            fmt::format("{} {}", meaning(type), tr("Click to bring them into view.")));
      probe::item(fmt::format("Legend {}", name_of(type)));
      if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
      if (ImGui::IsItemClicked()) intents.emplace_back(intent::Look{lens.fitted(around_marks(marks, type))});
    }
    if (marks.unmarked > 0) {
      entry(tr("{} not on the canvas", marks.unmarked), colour::dim, tr("What the canvas does not show has no mark."));
    } else if (marks.all.empty()) {
      entry(tr("No differences"), colour::dim, tr("Both read the same."));
    }
  });
  return intents;
}

}  // namespace tandem::ui
