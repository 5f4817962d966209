#include "harness/editors/tree/canvas/tree_commands.hpp"

#include <algorithm>

#include "harness/editors/common/canvas/commands.hpp"
#include "harness/editors/common/model/framing.hpp"
#include "harness/editors/scene/model/scene_gestures.hpp"
#include "harness/editors/tree/model/arranging.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/theme.hpp"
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
  return std::ranges::any_of(editor.selection, [&](const EntityId& id) { return id.is(Kind::node) && test(id); });
}

bool some(const Editor& editor) { return !editor.selection.empty(); }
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

template <bool Mine>
bool lockable(const Editor& editor) {
  if (!editor.desk.sharing().features.locks || !one(editor) || !nests(*editor.selection.begin())) return false;
  const Locks& locks = editor.desk.workspace().locks;
  const auto lock = locks.find(*editor.selection.begin());
  return Mine == (lock != locks.end() && lock->second == editor.desk.seat());
}

}  // namespace when

/// What they do.
namespace deed {

const EntityId& selected(const Stage& stage) { return *stage.editor.selection.begin(); }

/// Where something new goes: at the pointer, or in the middle if that is elsewhere.
Point here(const Stage& stage) {
  const Box visible = stage.lens.visible();
  return visible.contains(stage.pointer()) ? stage.pointer() : visible.centre();
}

/// Keeps the box clear of the buttons along the bottom.
intent::Look fitted(const Lens& lens, const Box& box) {
  const double buttons = ImGui::GetFrameHeight() + em(0.6F);
  Viewport viewport = fit(box, {lens.size.x, lens.size.y - buttons});
  viewport.centre.y += buttons / 2 / viewport.zoom;
  return {viewport};
}

std::string copied(const Stage& stage) {
  const Editor& editor = stage.editor;
  return copy_nodes(editor.document(), with_hidden(editor, editor.selection));
}

EditorIntents copy(const Stage& stage, Tools& /*tools*/) {
  ImGui::SetClipboardText(copied(stage).c_str());
  return {};
}

EditorIntents delete_selection(const Stage& stage, Tools& /*tools*/) {
  if (stage.scene.scenery) return {intent::DeleteObjects{stage.editor.selection}};
  return {intent::Delete{stage.editor.selection}};
}

EditorIntents cut(const Stage& stage, Tools& tools) {
  copy(stage, tools);
  return delete_selection(stage, tools);
}

EditorIntents paste(const Stage& stage, Tools& /*tools*/) {
  const char* text = ImGui::GetClipboardText();
  return {intent::Paste{.text = text != nullptr ? text : "", .at = free_spot(stage.scene, here(stage))}};
}

EditorIntents duplicate(const Stage& stage, Tools& /*tools*/) {
  const Box box = stage.scene.around(stage.editor.selection).value_or(Box{});
  const Point at = free_spot(stage.scene, {box.top().x + (box.max.x - box.min.x) + card_gap, box.min.y});
  return {intent::Paste{.text = copied(stage), .at = at},
          intent::Look{reveal(stage.lens.viewport, stage.lens.visible(), Box::below(at, card_size))}};
}

EditorIntents rename(const Stage& stage, Tools& tools) {
  tools.renamer.open(stage.editor.document(), selected(stage));
  return {};
}

EditorIntents change_type(const Stage& stage, Tools& tools) {
  tools.picker.open_to_change(selected(stage));
  return {};
}

template <bool Disabled>
EditorIntents set_disabled(const Stage& stage, Tools& /*tools*/) {
  std::set<EntityId> ids = stage.editor.selection;
  std::erase_if(ids, [](const EntityId& id) { return !id.is(Kind::node); });
  return {intent::SetFields{ids, field::disabled, Disabled}};
}

template <bool Collapsed>
EditorIntents set_collapsed(const Stage& stage, Tools& /*tools*/) {
  return {intent::Collapse{stage.editor.selection, Collapsed}};
}

template <bool Locked>
EditorIntents set_lock(const Stage& stage, Tools& /*tools*/) {
  return {intent::SetLock{selected(stage), Locked}};
}

EditorIntents group(const Stage& stage, Tools& /*tools*/) {
  const Box frame = frame_round(stage.scene.around(stage.editor.selection).value_or(Box{}));
  return {intent::FrameGroup{.at = frame.min, .size = size_of(frame)}};
}

EditorIntents tidy_branches(const Stage& stage, Tools& /*tools*/) {
  return {tidy(stage.editor.document(), stage.scene, stage.editor.selection)};
}

EditorIntents tidy_all(const Stage& stage, Tools& /*tools*/) {
  const intent::Move move = tidy(stage.editor.document(), stage.scene, {});
  Box bounds = stage.scene.find(main_tree())->box;
  for (const auto& [id, at] : move.positions) bounds = bounds.joined(Box::below(at, card_size));
  return {move, fitted(stage.lens, bounds)};
}

/// With nothing selected, it moves the view.
EditorIntents nudge(const Stage& stage, Tools& /*tools*/) {
  const bool panning = stage.editor.selection.empty() || stage.editor.read_only();
  const double step = panning || ImGui::GetIO().KeyShift ? long_nudge_step : nudge_step;
  const Point by = as_point(as_vec(arrows_pressed()) * step);
  if (panning) return {intent::Look{stage.lens.panned({static_cast<float>(-by.x), static_cast<float>(-by.y)})}};
  return {drag(stage.scene, with_contents(stage.scene, stage.editor.selection), by)};
}

EditorIntents select_branch(const Stage& stage, Tools& /*tools*/) {
  intent::Select select;
  for (const EntityId& top : stage.editor.selection) {
    for (const EntityId& node : subtree(stage.editor.document(), top)) {
      if (stage.scene.find(node) != nullptr) select.ids.insert(node);
    }
  }
  return {select};
}

EditorIntents disconnect_node(const Stage& stage, Tools& /*tools*/) { return {intent::Disconnect{selected(stage)}}; }
EditorIntents select_all(const Stage& stage, Tools& /*tools*/) {
  return {intent::Select{caught_by(stage.scene, stage.scene.bounds().grown(1))}};
}
EditorIntents fit_to_view(const Stage& stage, Tools& /*tools*/) { return {fitted(stage.lens, stage.scene.bounds())}; }
EditorIntents undo(const Stage& /*stage*/, Tools& /*tools*/) { return {intent::Undo{}}; }
EditorIntents redo(const Stage& /*stage*/, Tools& /*tools*/) { return {intent::Redo{}}; }

EditorIntents search(const Stage& /*stage*/, Tools& tools) {
  tools.search.open();
  return {};
}

EditorIntents show_sheet(const Stage& /*stage*/, Tools& tools) {
  tools.sheet_wanted = true;
  return {};
}

}  // namespace deed

}  // namespace

std::vector<Command> tree_commands() {
  constexpr auto both = Command::On::both;
  constexpr ImGuiKeyChord ctrl = ImGuiMod_Ctrl;
  constexpr ImGuiKeyChord shift = ImGuiMod_Shift;
  return {
      {.name = "Add a node", .run = add_node_here, .keys = "Tab", .chords = {ImGuiKey_Tab}},
      {.name = "Rename",
       .run = deed::rename,
       .applies = when::one_titled,
       .keys = "F2",
       .chords = {ImGuiKey_F2},
       .in_menu = true},
      {.name = "Change type…", .run = deed::change_type, .applies = when::one_node, .in_menu = true},
      {.name = "Cut",
       .run = deed::cut,
       .applies = when::nodes,
       .keys = "Ctrl+X",
       .chords = {ctrl | ImGuiKey_X},
       .in_menu = true},
      {.name = "Copy",
       .run = deed::copy,
       .applies = when::nodes,
       .keys = "Ctrl+C",
       .chords = {ctrl | ImGuiKey_C},
       .edits = false,
       .in_menu = true},
      {.name = "Paste", .run = deed::paste, .keys = "Ctrl+V", .chords = {ctrl | ImGuiKey_V}},
      {.name = "Duplicate",
       .run = deed::duplicate,
       .applies = when::nodes,
       .keys = "Ctrl+D",
       .chords = {ctrl | ImGuiKey_D},
       .in_menu = true},
      {.name = "Disable",
       .run = deed::set_disabled<true>,
       .applies = when::enabled,
       .keys = "Ctrl+E",
       .chords = {ctrl | ImGuiKey_E},
       .in_menu = true},
      {.name = "Enable",
       .run = deed::set_disabled<false>,
       .applies = when::disabled,
       .keys = "Ctrl+E",
       .chords = {ctrl | ImGuiKey_E},
       .in_menu = true},
      {.name = "Collapse",
       .run = deed::set_collapsed<true>,
       .applies = when::unfolded,
       .keys = "Ctrl+K",
       .chords = {ctrl | ImGuiKey_K},
       .edits = false,
       .in_menu = true},
      {.name = "Expand",
       .run = deed::set_collapsed<false>,
       .applies = when::folded,
       .keys = "Ctrl+K",
       .chords = {ctrl | ImGuiKey_K},
       .edits = false,
       .in_menu = true},
      {.name = "Group",
       .run = deed::group,
       .applies = when::nodes,
       .keys = "Ctrl+G",
       .chords = {ctrl | ImGuiKey_G},
       .in_menu = true},
      {.name = "Tidy this branch",
       .run = deed::tidy_branches,
       .applies = when::parents,
       .keys = "Ctrl+Shift+L",
       .chords = {ctrl | shift | ImGuiKey_L},
       .in_menu = true},
      {.name = "Lock", .run = deed::set_lock<true>, .applies = when::lockable<false>, .in_menu = true, .on = both},
      {.name = "Unlock", .run = deed::set_lock<false>, .applies = when::lockable<true>, .in_menu = true, .on = both},
      {.name = "Select with its children",
       .run = deed::select_branch,
       .applies = when::parents,
       .edits = false,
       .in_menu = true},
      {.name = "Disconnect from its parent", .run = deed::disconnect_node, .applies = when::one_child, .in_menu = true},
      {.name = "Delete",
       .run = deed::delete_selection,
       .applies = when::some,
       .keys = "Del",
       .chords = {ImGuiKey_Delete, ImGuiKey_Backspace},
       .in_menu = true,
       .on = both},
      {.name = "Nudge",
       .run = deed::nudge,
       .keys = "Arrows; further with Shift",
       .chords = arrow_chords(),
       .edits = false,
       .repeats = true},
      {.name = "Select all", .run = deed::select_all, .keys = "Ctrl+A", .chords = {ctrl | ImGuiKey_A}, .edits = false},
      {.name = "Undo", .run = deed::undo, .keys = "Ctrl+Z", .chords = {ctrl | ImGuiKey_Z}, .repeats = true, .on = both},
      {.name = "Redo",
       .run = deed::redo,
       .keys = "Ctrl+Y",
       .chords = {ctrl | ImGuiKey_Y, ctrl | shift | ImGuiKey_Z},
       .repeats = true,
       .on = both},
      {.name = "Fit to view",
       .run = deed::fit_to_view,
       .keys = "F",
       .chords = {ImGuiKey_Home},
       .characters = U"fF",
       .edits = false,
       .button = icon::expand,
       .on = both},
      {.name = "Tidy everything",
       .run = deed::tidy_all,
       .keys = "Ctrl+L",
       .chords = {ctrl | ImGuiKey_L},
       .button = icon::sitemap},
      {.name = "Search",
       .run = deed::search,
       .keys = "Ctrl+F",
       .chords = {ctrl | ImGuiKey_F},
       .edits = false,
       .button = icon::search},
      {.name = "Shortcuts",
       .run = deed::show_sheet,
       .keys = "F1 or ?",
       .chords = {ImGuiKey_F1},
       .characters = U"?",
       .edits = false,
       .button = icon::keyboard,
       .on = both}};
}

EditorIntents add_node_here(const Stage& stage, Tools& tools) {
  if (!stage.editor.read_only() && !stage.scene.scenery) tools.picker.open({.at = deed::here(stage)});
  return {};
}

}  // namespace tandem::ui
