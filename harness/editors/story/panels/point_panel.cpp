#include "harness/editors/story/panels/point_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/editors/story/model/story_gestures.hpp"
#include "harness/editors/story/panels/component_library.hpp"
#include "harness/editors/story/panels/sentence.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

/// Of each level. Deeper ones stop moving right, so that they keep room for their words.
float indentation() { return ImGui::GetContentRegionAvail().x > em(14) ? em(1.3F) : 1; }

/// Marks a place if what is in hand can go there, and puts it there when it is put down.
void accept_at(const StoryPane& pane, const story::Spot& spot, ImVec2 min, ImVec2 max) {
  const std::optional<Held>& held = pane.hand.held();
  if (!held || !held->filler.empty() || spot.parent.empty() || (!spot.before.empty() && held->moved == spot.before))
    return;
  const EntityId id = held->fresh != nullptr ? EntityId::counted(kind_of(*held->fresh), 0, 0) : held->moved;
  if (obstacle(pane.story(), id, spot.parent) || !pane.hand.put_down_in(min, max)) return;
  pane.form.ask(held->fresh != nullptr ? EditorIntent{intent::AddComponent{held->fresh->id, spot}}
                                       : EditorIntent{intent::MoveComponent{id, spot}});
}

/// The end of a list: a place to drop on, or a button with a menu.
void draw_list_end(const StoryPane& pane, const story::Spot& spot) {
  if (!pane.editor.may_change(story::right::story)) {
    ImGui::Dummy({0, 0});
    return;
  }
  const bool causes = spot.parent.is(story::kind::point);
  const std::string name = fmt::format("Add to {}{}", spot.parent.text, spot.no ? " no" : "");
  const char* words = pane.menus() ? (causes ? tr("Add a cause") : tr("Add"))
                      : causes     ? tr("Drag a cause here from the Library")
                                   : tr("Drag here");
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0F),
                    ImGui::GetTextLineHeight() + em(causes ? 0.8F : 0.15F)};
  const bool clicked = ImGui::InvisibleButton(name.c_str(), size);
  const ImU32 ink = !pane.menus() ? colour::outline : ImGui::IsItemHovered() ? colour::white : colour::accent;
  ImGui::GetWindowDrawList()->AddText(min + ImVec2{em(0.3F), (size.y - ImGui::GetTextLineHeight()) / 2}, ink,
                                      fmt::format("{}  {}", icon::plus, words).c_str());
  accept_at(pane, spot, min, min + size);
  if (clicked && pane.menus() && !pane.hand.held()) ImGui::OpenPopup(name.c_str());
  if (!ImGui::BeginPopup(name.c_str())) return;
  if (const story::Component* type = draw_component_menu(causes ? story::kind::cause : story::kind::step))
    pane.form.ask(intent::AddComponent{type->id, spot});
  ImGui::EndPopup();
}

/// A borderless button as high as a line.
bool row_button(const std::string& name, const char* symbol, ImU32 ink) {
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const ImVec2 size{em(1.2F), ImGui::GetFrameHeight()};
  const bool clicked = ImGui::InvisibleButton(name.c_str(), size);
  ImGui::GetWindowDrawList()->AddText(min + ((size - ImGui::CalcTextSize(symbol)) / 2),
                                      ImGui::IsItemHovered() ? colour::white : ink, symbol);
  return clicked;
}

void draw_grip(const StoryPane& pane, const EntityId& id, const story::Component& type) {
  const Held thing{.moved = id, .emblem = emblem_of(type), .words = label(pane.story(), id)};
  const std::string name = "Grip " + id.text;
  const bool clicked = row_button(name, thing.emblem.icon, thing.emblem.ink);
  if (!pane.editor.may_change(id)) return;
  if (!pane.hand.held()) tooltip(pane.menus() ? tr("Move it") : tr("Drag to move it"));
  pane.offer(thing, clicked);
  if (clicked && pane.menus()) ImGui::OpenPopup(name.c_str());
  if (!ImGui::BeginPopup(name.c_str())) return;
  for (const bool down : {false, true}) {
    const std::optional<story::Spot> spot = story::spot_further(pane.story(), id, down);
    if (spot && option(down ? tr("Move down") : tr("Move up"))) pane.form.ask(intent::MoveComponent{id, *spot});
  }
  if (option(tr("Move elsewhere"))) pane.hand.pick_up(thing);
  ImGui::EndPopup();
}

void mark_selections(const Editor& editor, const EntityId& id, ImVec2 min, ImVec2 max) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (editor.selection.contains(id)) list.AddRectFilled(min, max, colour::faded(colour::accent, 0.12F), em(0.3F));
  if (!editor.desk.sharing().features.cursors) return;
  for (const auto& [author, presence] : editor.desk.presence()) {
    if (author != editor.desk.seat() && presence.selection.contains(id))
      list.AddRect(min, max, colour::seat(author), em(0.3F));
  }
}

void draw_row(const StoryPane& pane, const EntityId& id, const story::Component& type) {
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::BeginGroup();
  draw_grip(pane, id, type);
  ImGui::SameLine(0, em(0.2F));
  draw_sentence(pane, id, width - em(2.9F));
  if (pane.editor.may_change(id)) {
    ImGui::SameLine();
    ImGui::SetCursorScreenPos({min.x + width - em(1.2F), min.y});
    if (row_button("Delete " + id.text, icon::times, colour::outline) && !pane.hand.held())
      pane.form.ask(intent::DeletePart{id});
    tooltip(type.family == story::Family::control ? tr("Delete it, and keep what it holds") : tr("Delete"));
  }
  ImGui::EndGroup();
  const ImVec2 max{min.x + width, ImGui::GetItemRectMax().y};
  probe::value("Type " + id.text, type.id);
  probe::value("Parent " + id.text, pane.story().parent(id).text);
  mark_selections(pane.editor, id, min, max);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && ImGui::IsMouseHoveringRect(min, max) &&
      ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem))
    pane.form.ask(intent::Select{{id}});
  accept_at(pane, {pane.story().parent(id), id, story::under_no(pane.story(), id)}, min, max);
}

class ComponentList {
 public:
  /// It scrolls to `sought`.
  ComponentList(const StoryPane& pane, EntityId sought) : pane_{pane}, sought_{std::move(sought)} {}

  void section(const EntityId& parent, bool no) const {
    for (const EntityId& child : story::section_of(pane_.story(), parent, no)) component(child);
    draw_list_end(pane_, {.parent = parent, .no = no});
  }

  void component(const EntityId& id) const {
    const story::Component& type = *story::component_of(pane_.story(), id);
    draw_row(pane_, id, type);
    if (id == sought_ && !ImGui::IsItemVisible()) ImGui::SetScrollHereY();
    if (room(pane_.story(), id) == 0) return;
    const ImVec2 top = ImGui::GetCursorScreenPos() + ImVec2{em(0.6F), 0};
    const float step = indentation();
    ImGui::Indent(step);
    type.id == "question" ? answers(id) : section(id, false);
    ImGui::Unindent(step);
    ImGui::GetWindowDrawList()->AddLine(top, {top.x, ImGui::GetItemRectMax().y},
                                        colour::faded(emblem_of(type).ink, 0.5F), 2);
  }

 private:
  void answers(const EntityId& question) const {
    const float column = std::max(ImGui::CalcTextSize(tr("Yes")).x, ImGui::CalcTextSize(tr("No")).x) + em(0.4F);
    for (const bool no : {false, true}) {
      const bool empty = story::section_of(pane_.story(), question, no).empty();
      const ImVec2 at = ImGui::GetCursorScreenPos() + ImVec2{0, empty ? 1 : ImGui::GetStyle().FramePadding.y};
      ImGui::GetWindowDrawList()->AddText(at, colour::accent, no ? tr("No") : tr("Yes"));
      const float step = std::min(column, 2 * indentation());
      ImGui::Indent(step);
      section(question, no);
      if (empty && !pane_.editor.may_change(story::right::story)) ImGui::Dummy({0, ImGui::GetTextLineHeight()});
      ImGui::Unindent(step);
    }
  }

  const StoryPane& pane_;
  EntityId sought_;
};

void draw_point_heading(const StoryPane& pane, const Chart::Card& card, bool fresh) {
  ImGui::BeginDisabled(!pane.editor.may_change(card.id));
  ImGui::AlignTextToFramePadding();
  text(icon::flag, colour::dim);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(std::min(em(14), ImGui::GetContentRegionAvail().x));
  const auto set = [&form = pane.form, id = card.id](const char* cell) {
    return [&form, id, cell](const auto& value) { form.ask(intent::SetField{id, cell, value}); };
  };
  if (fresh) pane.form.focus("##Point name");
  pane.form.text("##Point name", pane.story().get<std::string>(card.id, field::name), set(field::name),
                 card.id == story::start() ? tr("Start") : tr("Name this point"));
  if (card.predecessors > 1 || card.needs > 1) {
    if (ImGui::GetContentRegionAvail().x > em(32)) ImGui::SameLine(0, em(0.8F));
    ImGui::AlignTextToFramePadding();
    dim_text(tr("Of the {} points before it, it waits for", card.predecessors));
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(3));
    pane.form.number("##Point needs", static_cast<double>(card.needs),
                     {.min = 1, .max = static_cast<double>(std::max<std::size_t>(card.predecessors, 1)), .whole = true},
                     set(story::field::needs));
  }
  ImGui::EndDisabled();
}

}  // namespace

void PointPanel::draw(const StoryPane& pane, const EntityId& point) {
  const Spotlight& spotlight = pane.editor.spotlight;
  const EntityId sought =
      std::exchange(spotlight_serial_, spotlight.serial) != spotlight.serial ? spotlight.entity : EntityId{};
  const WithFont small{Face::small};
  const WithStyle low{ImGuiStyleVar_FramePadding, {em(0.4F), em(0.2F)}};
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.2F)}};
  ImGui::PushID(point.text.c_str());
  probe::value("Chosen point", point.text);
  const Cell* made = pane.story().cell(point, field::deleted);
  const bool unnamed =
      made->stamp.author == pane.editor.desk.seat() && pane.story().cell(point, field::name) == nullptr;
  draw_point_heading(pane, *pane.chart.card_of(point),
                     sought == point && unnamed && !spotlight.ping && pane.editor.may_change(point));
  ImGui::Separator();
  const ComponentList list{pane, sought};
  list.section(point, false);
  for (const EntityId& stray : pane.chart.survey().strays()) {
    if (!is_scoped(stray)) continue;
    ImGui::Separator();
    wrapped_text(tr("This has lost its place. Move it or delete it."), colour::warning);
    list.component(stray);
  }
  ImGui::PopID();
}

}  // namespace tandem::ui
