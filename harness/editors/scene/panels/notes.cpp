#include "harness/editors/scene/panels/notes.hpp"

#include <imgui_stdlib.h>

#include "harness/editors/scene/canvas/scene_painter.hpp"
#include "harness/editors/scene/model/scene_gestures.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/rows.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

void draw_note(const Editor& editor, const EntityId& note, Form& form) {
  const Document& document = editor.document();
  const Author author = document.cell(note, field::text)->stamp.author;
  bool resolved = document.get<bool>(note, field::resolved);
  ImGui::BeginDisabled(!editor.may_change(right::notes));
  if (ImGui::Checkbox(("##resolved " + note.text).c_str(), &resolved))
    form.ask(intent::SetField{note, field::resolved, resolved});
  ImGui::EndDisabled();
  tooltip(tr("Tick it once it is dealt with."));
  ImGui::SameLine();
  ImGui::BeginGroup();
  {
    const WithFont small{Face::small};
    const WithStyle tight{ImGuiStyleVar_ItemSpacing, {em(0.5F), 0}};
    text(editor.name_of(author), author == nobody ? colour::dim : colour::seat(author));
    wrapped_text(document.get<std::string>(note, field::text), resolved ? colour::outline : colour::text);
  }
  ImGui::EndGroup();
  probe::value("Note " + note.text, document.get<std::string>(note, field::text));
}

}  // namespace

void draw_notes_on(const Editor& editor, const EntityId& object, Form& form) {
  for (const EntityId& note : notes_on(editor.document(), object)) draw_note(editor, note, form);
  if (editor.may_change(right::notes)) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    const std::string name = "note on " + object.text;
    DraftText draft{editor, name};
    ImGui::PushID(object.text.c_str());
    keep_text_on_escape("##New note");
    ImGui::InputTextWithHint("##New note", tr("Write a note"), &draft.text);
    form.set_on_leaving(draft.text, [&form, object, name](const std::string& typed) {
      if (!typed.empty())
        form.ask(EditorIntents{intent::AddNote{.object = object, .text = typed}, intent::KeepDraft{name, ""}});
    });
    ImGui::PopID();
    form.ask(draft.keep());
  }
}

void draw_all_notes(const Editor& editor, const Scene& scene, Form& form) {
  bool any = false;
  for (const Piece& piece : scene.pieces) {
    const std::vector<EntityId> notes = notes_on(editor.document(), piece.id);
    if (notes.empty()) continue;
    any = true;
    const std::string name = excerpt(piece.title);
    if (icon_row("Notes on " + piece.id.text, {icon_of(*piece.prefab), colour_of(*piece.prefab), name, tr("Show it")}))
      form.ask(intent::Reveal{.entity = piece.id});
    for (const EntityId& note : notes) draw_note(editor, note, form);
  }
  if (!any) wrapped_text(tr("No notes yet. Select an object, and write one in the Inspector."), colour::dim);
}

}  // namespace tandem::ui
