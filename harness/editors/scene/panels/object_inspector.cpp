#include "harness/editors/scene/panels/object_inspector.hpp"

#include "harness/editors/common/inspector/problem_style.hpp"
#include "harness/editors/scene/canvas/scene_painter.hpp"
#include "harness/editors/scene/model/scene_gestures.hpp"
#include "harness/editors/scene/panels/notes.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

void draw_lock_button(const Editor& editor, const EntityId& object, Form& form) {
  if (!editor.desk.sharing().features.locks) return;
  const Locks& locks = editor.desk.workspace().locks;
  const bool mine = locks.contains(object) && locks.at(object) == editor.desk.seat();
  ImGui::SameLine();
  if (icon_button(
          mine ? icon::unlock : icon::lock,
          mine ? with_id(tr("Unlock"), "object") : with_id(tr("Lock, so that only you can change it"), "object")))
    form.ask(intent::SetLock{object, !mine});
}

void draw_object_buttons(const Editor& editor, const Piece* only, Form& form) {
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.25F), ImGui::GetStyle().ItemSpacing.y}};
  ImGui::SameLine(
      ImGui::GetContentRegionMax().x -
      ((editor.desk.sharing().features.locks && only != nullptr ? 4 : 3) * (ImGui::GetFrameHeight() + em(0.25F))) +
      em(0.25F));
  ImGui::BeginDisabled(!editor.may_change(right::scene));
  if (icon_button(icon::copy, with_id(tr("Duplicate (Ctrl+D)"), "object")))
    form.ask(intent::DuplicateObjects{editor.selection});
  ImGui::SameLine();
  if (only != nullptr && only->prefab->use == Use::group) {
    if (icon_button(icon::ungroup, with_id(tr("Ungroup (Ctrl+Shift+G)"), "object")))
      form.ask(intent::Ungroup{only->id});
  } else if (icon_button(icon::group, with_id(tr("Group (Ctrl+G)"), "object"))) {
    form.ask(intent::GroupObjects{editor.selection});
  }
  if (only != nullptr) draw_lock_button(editor, only->id, form);
  ImGui::SameLine();
  if (delete_button(with_id(tr("Delete (Del)"), "object"))) form.ask(intent::DeleteObjects{editor.selection});
  ImGui::EndDisabled();
}

/// Two numbers side by side.
void pair_field(Form& form, const std::string& name, Point value, const NumberRange& range,
                const Form::Setter<Point>& set) {
  const float width = (ImGui::GetContentRegionAvail().x - em(0.25F)) / 2;
  ImGui::SetNextItemWidth(width);
  form.number("##" + name + " x", value.x, range, [=](double x) { set({x, value.y}); });
  ImGui::SameLine(0, em(0.25F));
  ImGui::SetNextItemWidth(width);
  form.number("##" + name + " y", value.y, range, [=](double y) { set({value.x, y}); });
}

void draw_pose(const Document& document, const Piece& piece, Form& form) {
  const Poses all = poses_under(document, {piece.id});
  const Pose pose = piece.pose;
  const Point size = piece.prefab->size;
  field_label(tr("Position"), tr("Of its middle, from the left and from the top of the ground."));
  pair_field(form, "position", pose.position, {.min = 0, .max = max_ground_m, .unit = tr("m")},
             [=, &form](Point to) { form.ask(intent::SetPoses{moved(all, as_vec(to) - as_vec(pose.position))}); });
  if (piece.prefab->scales()) {
    field_label(tr("Size"), tr("Its length and its thickness."));
    pair_field(form, "size", size_in_metres(*piece.prefab, pose.scale),
               {.min = thinnest_m, .max = max_ground_m, .unit = tr("m")}, [=, &form, id = piece.id](Point to) {
                 form.ask(intent::SetPoses{{{id, {pose.position, pose.rotation, {to.x / size.x, to.y / size.y}}}}});
               });
  }
  if (!piece.prefab->turns()) return;
  field_label(tr("Rotation"), tr("In degrees, clockwise."));
  form.number("##rotation", pose.rotation, {.min = -360, .max = 360}, [=, &form](double to) {
    form.ask(intent::SetPoses{turned(all, as_vec(pose.position), to - pose.rotation)});
  });
}

/// Its notes come first, because the panel is often too low for them and the settings together.
void draw_object(const Editor& editor, const std::vector<Problem>& problems, const Piece& piece, Form& form) {
  ImGui::AlignTextToFramePadding();
  text(icon_of(*piece.prefab), colour_of(*piece.prefab));
  ImGui::SameLine();
  text(tr(piece.prefab->name));
  tooltip(tr(piece.prefab->help));
  draw_object_buttons(editor, &piece, form);
  if (editor.desk.sharing().features.notes) draw_notes_on(editor, piece.id, form);
  ImGui::BeginDisabled(!editor.may_change(right::scene));
  if (piece.prefab->use != Use::group) draw_pose(editor.document(), piece, form);
  field_label(tr("Name"), tr("Shown beside it, and in the Hierarchy."));
  form.text(
      "##name", editor.document().get<std::string>(piece.id, field::name),
      [&form, id = piece.id](const std::string& name) { form.ask(intent::SetField{id, field::name, name}); },
      tr(piece.prefab->name.c_str()));
  ImGui::EndDisabled();
  const WithFont small{Face::small};
  for (const Problem& problem : problems) {
    if (problem.entity == piece.id) describe(problem);
  }
}

}  // namespace

void draw_object_inspector(const Editor& editor, const Scene& scene, const std::vector<Problem>& problems, Form& form) {
  const auto& selection = editor.selection;
  const Piece* only = selection.size() == 1 ? scene.find(*selection.begin()) : nullptr;
  const WithStyle low{ImGuiStyleVar_FramePadding, {em(0.5F), 3}};
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.5F), 4}};
  if (only != nullptr) {
    draw_object(editor, problems, *only, form);
  } else if (selection.size() > 1) {
    ImGui::AlignTextToFramePadding();
    text(tr("{} objects", selection.size()));
    draw_object_buttons(editor, nullptr, form);
  } else {
    wrapped_text(tr("Click an object to see its settings."), colour::dim);
  }
}

}  // namespace tandem::ui
