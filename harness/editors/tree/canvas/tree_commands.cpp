#include "harness/editors/tree/canvas/tree_commands.hpp"

#include <algorithm>
#include <optional>

#include "harness/editors/common/canvas/usual_commands.hpp"
#include "harness/editors/common/model/framing.hpp"
#include "harness/editors/tree/model/arranging.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/translation.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/tree/clipboard.hpp"

namespace tandem::ui {
namespace {

constexpr double nudge_step = 8;
constexpr double long_nudge_step = 48;

/// When commands apply.
namespace when {

template <typename Test>
bool any_node(const Editor& editor, Test test) {
  return std::ranges::any_of(editor.selection, [&](const EntityId& id) { return id.is(kind::node) && test(id); });
}

bool one(const Editor& editor) { return editor.selection.size() == 1; }
bool nodes(const Editor& editor) {
  return any_node(editor, [](const EntityId&) { return true; });
}
bool one_titled(const Editor& editor) {
  return one(editor) && find_field(*editor.selection.begin(), field::name) != nullptr;
}
bool one_node(const Editor& editor) { return one(editor) && nodes(editor); }
bool one_child(const Editor& editor) {
  return one(editor) && !editor.document().parent(*editor.selection.begin()).empty();
}

bool parents(const Editor& editor) {
  return any_node(editor, [&](const EntityId& id) { return editor.document().child_count(id) > 0; });
}

bool enabled(const Editor& editor) {
  return any_node(editor, [&](const EntityId& id) { return !editor.document().get<bool>(id, field::disabled); });
}

bool folded(const Editor& editor) {
  return any_node(editor, [&](const EntityId& id) { return editor.collapsed.contains(id); });
}

bool disabled(const Editor& editor) { return nodes(editor) && !enabled(editor); }
bool unfolded(const Editor& editor) { return parents(editor) && !folded(editor); }

}  // namespace when

/// What they do.
namespace deed {

const EntityId& selected(const TreeStage& stage) { return *stage.editor.selection.begin(); }

/// Where something new goes: at the pointer, or in the middle if that is elsewhere.
Point here(const TreeStage& stage) {
  const Box visible = stage.lens.visible();
  return visible.contains(stage.pointer()) ? stage.pointer() : visible.centre();
}

std::string copied(const TreeStage& stage) {
  const Editor& editor = stage.editor;
  return copy_nodes(editor.document(), with_hidden(editor, editor.selection));
}

EditorIntents copy(const TreeStage& stage, Tools& /*tools*/) {
  ImGui::SetClipboardText(copied(stage).c_str());
  return {};
}

EditorIntents delete_selection(const TreeStage& stage, Tools& /*tools*/) {
  return {intent::Delete{stage.editor.selection}};
}

EditorIntents cut(const TreeStage& stage, Tools& tools) {
  copy(stage, tools);
  return delete_selection(stage, tools);
}

EditorIntents paste(const TreeStage& stage, Tools& /*tools*/) {
  const char* text = ImGui::GetClipboardText();
  return {intent::Paste{.text = text != nullptr ? text : "", .at = free_spot(stage.diagram, here(stage))}};
}

EditorIntents duplicate(const TreeStage& stage, Tools& /*tools*/) {
  const Box box = stage.drawing.around(stage.editor.selection).value_or(Box{});
  const Point at = free_spot(stage.diagram, {box.top().x + (box.max.x - box.min.x) + card_gap, box.min.y});
  return {intent::Paste{.text = copied(stage), .at = at},
          intent::Look{reveal(stage.lens.viewport, stage.lens.visible(), Box::below(at, card_size))}};
}

EditorIntents rename(const TreeStage& stage, Tools& tools) {
  tools.renamer.open(stage.editor.document(), selected(stage));
  return {};
}

EditorIntents change_type(const TreeStage& stage, Tools& tools) {
  tools.picker.open_to_change(selected(stage));
  return {};
}

template <bool Disabled>
EditorIntents set_disabled(const TreeStage& stage, Tools& /*tools*/) {
  std::set<EntityId> ids = stage.editor.selection;
  std::erase_if(ids, [](const EntityId& id) { return !id.is(kind::node); });
  return {intent::SetFields{ids, field::disabled, Disabled}};
}

template <bool Collapsed>
EditorIntents set_collapsed(const TreeStage& stage, Tools& /*tools*/) {
  return {intent::Collapse{stage.editor.selection, Collapsed}};
}

EditorIntents group(const TreeStage& stage, Tools& /*tools*/) {
  const Box frame = frame_round(stage.drawing.around(stage.editor.selection).value_or(Box{}));
  return {intent::FrameGroup{.at = frame.min, .size = size_of(frame)}};
}

EditorIntents tidy_branches(const TreeStage& stage, Tools& /*tools*/) {
  return {tidy(stage.editor.document(), stage.diagram, stage.editor.selection)};
}

EditorIntents tidy_all(const TreeStage& stage, Tools& /*tools*/) {
  const Document& document = stage.editor.document();
  const intent::Move move = tidy(document, stage.diagram, {}, {stage.lens.size.x, stage.lens.size.y});
  std::optional<Box> tidied;
  for (const auto& [id, at] : move.positions) {
    if (!id.is(kind::node)) continue;
    Box box = Box::below(at, card_size);
    if (document.parent(id).is(kind::tree)) box.min.y -= wire_length + start_size.y;
    tidied = tidied.value_or(box).joined(box);
  }
  return {move, fitted_above_buttons(stage.lens, tidied.value_or(stage.diagram.bounds()))};
}

/// With nothing selected, it moves the view.
EditorIntents nudge(const TreeStage& stage, Tools& /*tools*/) {
  const bool panning = stage.editor.selection.empty() || stage.editor.read_only();
  const double step = panning || ImGui::GetIO().KeyShift ? long_nudge_step : nudge_step;
  const Point way = arrows_pressed();
  const Point by{way.x * step, way.y * step};
  if (panning) return {intent::Look{stage.lens.panned({static_cast<float>(-by.x), static_cast<float>(-by.y)})}};
  return {drag(stage.diagram, with_contents(stage.diagram, stage.editor.selection), by)};
}

EditorIntents select_branch(const TreeStage& stage, Tools& /*tools*/) {
  intent::Select select;
  for (const EntityId& top : stage.editor.selection) {
    for (const EntityId& node : subtree(stage.editor.document(), top)) {
      if (stage.diagram.find(node) != nullptr) select.ids.insert(node);
    }
  }
  return {select};
}

EditorIntents disconnect_node(const TreeStage& stage, Tools& /*tools*/) {
  return {intent::Disconnect{selected(stage)}};
}
EditorIntents select_all(const TreeStage& stage, Tools& /*tools*/) {
  return {intent::Select{caught_by(stage.diagram, stage.diagram.bounds().grown(1))}};
}

EditorIntents search(const TreeStage& /*stage*/, Tools& tools) {
  tools.search.open();
  return {};
}

}  // namespace deed

}  // namespace

std::vector<Command> tree_commands(const Diagram& diagram, Tools& tools) {
  const auto on = [&](EditorIntents (*run)(const TreeStage&, Tools&)) -> Command::Run {
    return [run, &diagram, &tools](const Stage& stage) { return run({stage, diagram}, tools); };
  };
  constexpr ImGuiKeyChord ctrl = ImGuiMod_Ctrl;
  constexpr ImGuiKeyChord shift = ImGuiMod_Shift;
  // Translators: "Tab" is a key.
  return {
      {.name = translatable("Add a node"),
       .run = on(add_node_here),
       .keys = translatable("Tab"),
       .chords = {ImGuiKey_Tab}},
      {.name = translatable("Rename"),
       .run = on(deed::rename),
       .applies = when::one_titled,
       .keys = "F2",
       .chords = {ImGuiKey_F2},
       .in_menu = true},
      {.name = translatable("Change type…"), .run = on(deed::change_type), .applies = when::one_node, .in_menu = true},
      {.name = translatable("Cut"),
       .run = on(deed::cut),
       .applies = when::nodes,
       .keys = translatable("Ctrl+X"),
       .chords = {ctrl | ImGuiKey_X},
       .in_menu = true},
      {.name = translatable("Copy"),
       .run = on(deed::copy),
       .applies = when::nodes,
       .keys = translatable("Ctrl+C"),
       .chords = {ctrl | ImGuiKey_C},
       .edits = false,
       .in_menu = true},
      {.name = translatable("Paste"),
       .run = on(deed::paste),
       .keys = translatable("Ctrl+V"),
       .chords = {ctrl | ImGuiKey_V}},
      {.name = translatable("Duplicate"),
       .run = on(deed::duplicate),
       .applies = when::nodes,
       .keys = translatable("Ctrl+D"),
       .chords = {ctrl | ImGuiKey_D},
       .in_menu = true},
      {.name = translatable("Disable"),
       .run = on(deed::set_disabled<true>),
       .applies = when::enabled,
       .keys = translatable("Ctrl+E"),
       .chords = {ctrl | ImGuiKey_E},
       .in_menu = true},
      {.name = translatable("Enable"),
       .run = on(deed::set_disabled<false>),
       .applies = when::disabled,
       .keys = translatable("Ctrl+E"),
       .chords = {ctrl | ImGuiKey_E},
       .in_menu = true},
      {.name = translatable("Collapse"),
       .run = on(deed::set_collapsed<true>),
       .applies = when::unfolded,
       .keys = translatable("Ctrl+K"),
       .chords = {ctrl | ImGuiKey_K},
       .edits = false,
       .in_menu = true},
      {.name = translatable("Expand"),
       .run = on(deed::set_collapsed<false>),
       .applies = when::folded,
       .keys = translatable("Ctrl+K"),
       .chords = {ctrl | ImGuiKey_K},
       .edits = false,
       .in_menu = true},
      {.name = translatable("Group"),
       .run = on(deed::group),
       .applies = when::nodes,
       .keys = translatable("Ctrl+G"),
       .chords = {ctrl | ImGuiKey_G},
       .in_menu = true},
      {.name = translatable("Tidy this branch"),
       .run = on(deed::tidy_branches),
       .applies = when::parents,
       .keys = translatable("Ctrl+Shift+L"),
       .chords = {ctrl | shift | ImGuiKey_L},
       .in_menu = true},
      usual::lock(),
      usual::unlock(),
      {.name = translatable("Select with its children"),
       .run = on(deed::select_branch),
       .applies = when::parents,
       .edits = false,
       .in_menu = true},
      {.name = translatable("Disconnect from its parent"),
       .run = on(deed::disconnect_node),
       .applies = when::one_child,
       .in_menu = true},
      usual::deletion(on(deed::delete_selection)),
      {.name = translatable("Nudge"),
       .run = on(deed::nudge),
       .keys = translatable("Arrows; further with Shift"),
       .chords = arrow_chords(),
       .edits = false,
       .repeats = true},
      {.name = translatable("Select all"),
       .run = on(deed::select_all),
       .keys = translatable("Ctrl+A"),
       .chords = {ctrl | ImGuiKey_A},
       .edits = false},
      usual::undo(),
      usual::redo(),
      usual::fit_to_view(),
      {.name = translatable("Tidy everything"),
       .run = on(deed::tidy_all),
       .keys = translatable("Ctrl+L"),
       .chords = {ctrl | ImGuiKey_L},
       .button = icon::sitemap},
      {.name = translatable("Search"),
       .run = on(deed::search),
       .keys = translatable("Ctrl+F"),
       .chords = {ctrl | ImGuiKey_F},
       .edits = false,
       .button = icon::search}};
}

EditorIntents add_node_here(const TreeStage& stage, Tools& tools) {
  if (!stage.editor.read_only()) tools.picker.open({.at = deed::here(stage)});
  return {};
}

}  // namespace tandem::ui
