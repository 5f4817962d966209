#include <algorithm>

#include "harness/client/editor/actions.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem {
namespace {

Viewport within_limits(const Viewport& viewport) {
  return {.centre = viewport.centre, .zoom = std::clamp(viewport.zoom, min_zoom, max_zoom)};
}

void carry_out(Editor& editor, const intent::Select& select) {
  editor.selection = select.ids;
  std::erase_if(editor.selection, [&](const EntityId& id) { return !editor.document().living(id); });
}

void carry_out(Editor& editor, const intent::Look& look) { editor.viewport = within_limits(look.viewport); }

void carry_out(Editor& editor, const intent::Collapse& collapse) {
  const Document& document = editor.document();
  for (const EntityId& id : collapse.ids) {
    if (!collapse.collapsed) editor.collapsed.erase(id);
    if (!collapse.collapsed || document.child_count(id) == 0) continue;
    editor.collapsed.insert(id);
    for (const EntityId& hidden : subtree(document, id)) {
      if (hidden != id) editor.selection.erase(hidden);
    }
  }
  ++editor.generation;
}

void carry_out(Editor& editor, const intent::Reveal& reveal) {
  const Document& document = editor.document();

  carry_out(editor, intent::Select{{reveal.entity}});
  for (EntityId above = reveal.entity; document.living(above) && nests(above);) {
    above = document.parent(above);
    editor.generation += editor.collapsed.erase(above);
  }
  editor.spotlight = {.entity = reveal.entity, .ping = reveal.ping, .serial = editor.spotlight.serial + 1};
}

void carry_out(Editor& editor, const intent::Hover& hover) { editor.hover = hover; }

void carry_out(Editor&, const intent::Report&) {}

void carry_out(Editor& editor, const intent::KeepDraft& draft) {
  editor.drafts[draft.field] = draft.text;
  if (draft.text.empty()) editor.drafts.erase(draft.field);
}

void carry_out(Editor& editor, const intent::Rehearse& rehearse) { editor.rehearsal = rehearse.write; }

void carry_out(Editor& editor, const intent::PauseIncoming& pause) {
  editor.paused = pause.paused && editor.desk.sharing().features.pausing && !editor.past;
  editor.paused ? hold(editor) : release(editor);
  carry_out(editor, intent::Select{editor.selection});
}

void carry_out(Editor& editor, const intent::ViewVersion& view) {
  carry_out(editor, intent::PauseIncoming{false});
  editor.past.reset();
  if (view.version && *view.version < editor.history().versions().size()) {
    editor.past = Past{.version = *view.version, .document = editor.history().at(editor.head(), *view.version)};
  }
  ++editor.generation;
  carry_out(editor, intent::Select{editor.selection});
}

void carry_out(Editor& editor, const intent::SwitchBranch& go) {
  if (!editor.desk.own().contains(go.branch)) return;
  editor.branch = go.branch;
  editor.compared.erase(go.branch);
  carry_out(editor, intent::ViewVersion{});
}

void carry_out(Editor& editor, const intent::Preview& preview) {
  if (editor.desk.document(preview.branch) == nullptr) return;
  editor.preview = preview;
  if (preview.viewport) editor.preview.viewport = within_limits(*preview.viewport);
}

void carry_out(Editor& editor, const intent::Compare& compare) {
  editor.compared = compare.branches;
  std::erase_if(editor.compared,
                [&](BranchId id) { return id == editor.branch || editor.desk.document(id) == nullptr; });
}

}  // namespace

Acted act_on_view(Editor& editor, const ViewIntent& intent) {
  std::visit([&](const auto& one) { carry_out(editor, one); }, intent);
  return nothing();
}

}  // namespace tandem
