#include "harness/editors/tree/panels/node_inspector.hpp"

#include <fmt/format.h>

#include <cfloat>

#include "harness/editors/common/inspector/problem_style.hpp"
#include "harness/editors/tree/model/node_offers.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/editors/tree/node_style.hpp"
#include "harness/editors/tree/panels/port_field.hpp"
#include "harness/editors/tree/stubs/stub_fields.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem::ui {
namespace {

Form::Setter<Operand> setter(Form& form, const EntityId& node, const std::string& field) {
  return [&form, node, field](const Operand& value) { form.ask(intent::SetField{node, field, to_value(value)}); };
}

void draw_type(const Card& card, Form& form) {
  if (!begin_combo("##type", card.type->is_stub() ? card.title : tr(card.type->name), colour::text)) return;
  for (const NodeType& type : node_types()) {
    if (!type.is_stub() && offer_row(offer_of(type), "type", &type == card.type, 0))
      form.ask(intent::SetField{card.id, field::type, type.id});
  }
  ImGui::EndCombo();
}

void draw_heading(const Card& card, Form& form) {
  const float buttons = (2 * ImGui::GetFrameHeight()) + em(0.25F);
  ImGui::AlignTextToFramePadding();
  text(icon_of(*card.type), colour_of(card.type->family));
  ImGui::SameLine();
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - buttons - em(0.25F));
  draw_type(card, form);
  ImGui::SameLine(ImGui::GetContentRegionMax().x - buttons);
  if (icon_button(icon::unlink, with_id(tr("Disconnect from its parent"), "inspector"), card.parent.has_value()))
    form.ask(intent::Disconnect{card.id});
  ImGui::SameLine(0, em(0.25F));
  if (delete_button(with_id(tr("Delete this node"), "inspector"))) form.ask(intent::Delete{{card.id}});
}

void condition_field(const Document& document, const Card& card, const Port& port, ConditionEditor& conditions) {
  const std::string field = field::parameter(card.type->id, port.id);
  const Value& value = document.read(card.id, field);
  const bool empty = value == port.initial;
  field_label(tr(port.label), tr(port.help));
  if (ImGui::Button(fmt::format("{}  {}###{}", icon::pencil, empty ? tr("Set…") : tr("Edit…"), port.id).c_str(),
                    {-FLT_MIN, 0})) {
    conditions.open(document, card.id, field, ImGui::GetWindowPos() - ImVec2{em(0.5F), 0});
  }
  probe::item("##" + port.id);
  if (!empty) wrapped_text(in_words(value), colour::accent);
}

void draw_ports(const Document& document, const Card& card, Form& form, ConditionEditor& conditions) {
  const auto read = [&](const Port* port) {
    return port == nullptr ? Value{} : document.read(card.id, field::parameter(card.type->id, port->id));
  };
  for (const Port& port : card.type->ports) {
    if (port.type == PortType::stub) continue;
    if (port.type == PortType::predicate) {
      condition_field(document, card, port, conditions);
      continue;
    }
    port_field(form, document,
               {.port = port,
                .name = port.id,
                .value = read(&port),
                .subject = read(find_port(card.type->ports, "variable")),
                .set = setter(form, card.id, field::parameter(card.type->id, port.id))});
  }
}

void draw_weight(const Document& document, const Card& card, Form& form) {
  const EntityId& parent = document.parent(card.id);
  if (!parent.is(kind::node) || !type_of(document, parent).weighs_children) return;
  field_label(tr("Weight"), tr("How often its parent picks this node, against the weights of its siblings."));
  const auto* weight = std::get_if<double>(&document.read(card.id, field::weight));
  form.number("##weight", weight != nullptr ? std::optional{*weight} : std::nullopt, {.min = 0},
              setter(form, card.id, field::weight));
}

void draw_name_and_comment(const Document& document, const EntityId& id, const char* unnamed, Form& form) {
  field_label(tr("Name"), tr("Shown as its title."));
  form.text("##name", document.get<std::string>(id, field::name), setter(form, id, field::name), unnamed);
  field_label(tr("Comment"), tr("A note on the canvas for whoever reads the tree."));
  form.text("##comment", document.get<std::string>(id, field::comment), setter(form, id, field::comment));
}

void draw_group(const Document& document, const EntityId& group, Form& form) {
  draw_name_and_comment(document, group, tr("Group"), form);
  wrapped_text(tr("Drag its title to move it with its nodes, and its corner to resize it."), colour::dim);
  if (ImGui::Button(tr("Delete the frame"))) form.ask(intent::Delete{{group}});
}

void draw_stub(const Editor& editor, const EntityId& stub, Form& form) {
  const NodeType& type = node_type_for(editor.document(), stub);
  ImGui::AlignTextToFramePadding();
  text(icon_of(type), colour_of(type.family));
  ImGui::SameLine();
  text(stub.key());
  ImGui::SameLine(ImGui::GetContentRegionMax().x - ImGui::GetFrameHeight());
  if (delete_button(with_id(tr("Delete this stub"), "inspector"), editor.may_change(right::stubs)))
    form.ask(intent::Delete{{stub}});
  draw_stub_fields(editor, stub, form);
}

void draw_node(const Editor& editor, const Card& card, Form& form, ConditionEditor& conditions) {
  const Document& document = editor.document();
  const EntityId stub = stub_of(document, card.id);
  ImGui::BeginDisabled(!editor.may_change(card.id));
  draw_heading(card, form);
  draw_attribute_fields(document, card.id, form);
  ImGui::EndDisabled();
  if (document.find(stub) != nullptr && editor.desk.sharing().features.stubs)
    (document.living(stub) ? draw_stub_fields : draw_deleted_stub)(editor, stub, form);
  ImGui::BeginDisabled(!editor.may_change(card.id));
  draw_ports(document, card, form, conditions);
  draw_weight(document, card, form);
  {
    const WithFont small{Face::small};
    for (const Problem& problem : card.problems) describe(problem);
    wrapped_text(tr(card.type->help), colour::dim);
  }
  ImGui::Separator();
  draw_name_and_comment(document, card.id, (stub.empty() ? tr(card.type->name) : title(document, stub)).c_str(), form);
  field_label(tr("Disabled"), tr("A disabled node is skipped, with all that is under it."));
  if (bool disabled = card.disabled; ImGui::Checkbox("##disabled", &disabled))
    form.ask(intent::SetField{card.id, field::disabled, disabled});
  ImGui::EndDisabled();
}

}  // namespace

void draw_node_inspector(const Editor& editor, const Diagram& diagram, Form& form, ConditionEditor& conditions) {
  const auto& selection = editor.selection;
  const EntityId only = selection.size() == 1 ? *selection.begin() : EntityId{};
  const Card* card = diagram.find(only);
  if (only.is(kind::stub) || (only.is(kind::tree) && implements_stub(editor.document(), only))) {
    draw_stub(editor, EntityId::named(kind::stub, only.key()), form);
  } else if (only.is(kind::tree) && outlives_stub(editor.document(), only)) {
    draw_deleted_stub(editor, EntityId::named(kind::stub, only.key()), form);
  } else if (card != nullptr && !card->is_start()) {
    draw_node(editor, *card, form, conditions);
  } else if (only.is(kind::group)) {
    draw_group(editor.document(), only, form);
  } else if (selection.size() > 1) {
    text(tr("{} are selected", selection.size()));
    wrapped_text(tr("Drag one of them to move them all, or right-click one for more."), colour::dim);
    if (ImGui::Button(tr("Delete them"))) form.ask(intent::Delete{selection});
  } else {
    wrapped_text(tr("Click a node to see its settings."), colour::dim);
  }
}

}  // namespace tandem::ui
