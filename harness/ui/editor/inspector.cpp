#include "harness/ui/editor/inspector.hpp"

#include <fmt/format.h>

#include <cfloat>

#include "harness/ui/editor/node_style.hpp"
#include "harness/ui/editor/port_field.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "tasks/wording.hpp"

namespace tandem::ui {
namespace {

Form::Setter<Operand> setter(Form& form, const EntityId& node, const std::string& field) {
  return [&form, node, field](const Operand& value) { form.ask(intent::SetField{node, field, to_value(value)}); };
}

void draw_heading(const Card& card, Form& form) {
  const float buttons = (2 * ImGui::GetFrameHeight()) + em(0.25F);
  ImGui::AlignTextToFramePadding();
  text(icon_of(*card.type), colour_of(card.type->family));
  ImGui::SameLine();
  {
    const WithFont bold{Face::bold};
    text(card.type->name);
  }
  ImGui::SameLine(ImGui::GetContentRegionMax().x - buttons);
  if (icon_button(icon::unlink, "Disconnect from its parent##inspector", card.parent.has_value()))
    form.ask(intent::Disconnect{card.id});
  ImGui::SameLine(0, em(0.25F));
  if (icon_button(icon::trash, "Delete this node##inspector")) form.ask(intent::Delete{{card.id}});
}

void condition_field(const Document& document, const Card& card, const Port& port, ConditionEditor& conditions) {
  const std::string field = field::parameter(card.type->id, port.id);
  const Value& value = document.read(card.id, field);
  const bool empty = value == port.initial;
  field_label(port.label, port.help);
  if (ImGui::Button(fmt::format("{}  {}###{}", icon::pencil, empty ? "Set…" : "Edit…", port.id).c_str(),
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
  if (!parent.is(Kind::node) || type_of(document, parent).id != "probability_selector") return;
  field_label("Weight", "How often its parent picks this node, against the weights of its siblings.");
  const auto* weight = std::get_if<double>(&document.read(card.id, field::weight));
  form.number("##weight", weight != nullptr ? std::optional{*weight} : std::nullopt, {.min = 0},
              setter(form, card.id, field::weight));
}

void draw_node(const Document& document, const Card& card, Form& form, ConditionEditor& conditions) {
  draw_heading(card, form);
  draw_ports(document, card, form, conditions);
  draw_weight(document, card, form);
  {
    const WithFont small{Face::small};
    for (const Problem& problem : card.problems) describe(problem);
    wrapped_text(card.type->help, colour::dim);
  }
  ImGui::Separator();
  field_label("Name", "Shown on the node in place of its type.");
  form.text("##name", document.get<std::string>(card.id, field::name), setter(form, card.id, field::name),
            card.type->name.c_str());
  field_label("Comment", "A note for whoever reads the tree.");
  form.text("##comment", card.comment, setter(form, card.id, field::comment));
}

}  // namespace

void draw_inspector(const Editor& editor, const Scene& scene, Form& form, ConditionEditor& conditions) {
  const auto& selection = editor.selection;
  const Card* card = selection.size() == 1 ? scene.find(*selection.begin()) : nullptr;
  ImGui::BeginDisabled(editor.read_only());
  if (card != nullptr && !card->is_start()) {
    ImGui::PushID(card->id.text.c_str());
    draw_node(editor.document(), *card, form, conditions);
    ImGui::PopID();
  } else if (selection.size() > 1) {
    text(fmt::format("{} nodes are selected", selection.size()));
    wrapped_text("Drag one of them to move them all.", colour::dim);
    if (ImGui::Button("Delete them")) form.ask(intent::Delete{selection});
  } else {
    wrapped_text("Click a node to see its settings.", colour::dim);
  }
  ImGui::EndDisabled();
}

}  // namespace tandem::ui
