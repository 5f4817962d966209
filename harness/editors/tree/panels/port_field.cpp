#include "harness/editors/tree/panels/port_field.hpp"

#include <algorithm>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/overloaded.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/settings.hpp"

namespace tandem::ui {
namespace {

/// Whether a variable can stand for the sample. A sample that is no constant stands for any type.
bool suits(const Value& variable, const Value& sample) {
  return variable.index() == sample.index() || std::holds_alternative<VariableRef>(sample);
}

/// A constant of the type that the port takes.
Value sample_of(const Document& document, const Setting& setting) {
  if (setting.port.type == PortType::variable) return setting.port.numeric ? Value{0.0} : Value{VariableRef{}};
  const auto* subject = std::get_if<VariableRef>(&setting.subject);
  if (setting.port.type != PortType::any || subject == nullptr) return setting.port.initial;
  const EntityId variable = EntityId::named(kind::variable, subject->name);
  return document.living(variable) ? document.read(variable, field::value) : setting.port.initial;
}

Operand initial_of(const Port& port) {
  return std::visit(Overloaded{[](bool flag) { return Operand{flag}; }, [](double number) { return Operand{number}; },
                               [](const std::string& words) { return Operand{words}; },
                               [](const auto& /*other*/) { return Operand{std::string{}}; }},
                    port.initial);
}

bool unset(const Value& value) { return value == Value{std::string{}}; }

std::string spaced(std::string id) {
  std::ranges::replace(id, '_', ' ');
  return id;
}

bool begin_choice(const Setting& setting, const std::string& preview) {
  const bool empty = unset(setting.value);
  return begin_combo("##" + setting.name, empty ? tr("Choose…") : preview, empty ? colour::dim : colour::text);
}

void variable_options(const Document& document, const Setting& setting) {
  const Value sample = sample_of(document, setting);
  bool any = false;
  for (const EntityId& id : document.all(kind::variable)) {
    if (!suits(document.read(id, field::value), sample)) continue;
    any = true;
    const VariableRef variable{std::string{id.key()}};
    if (option(title(document, id), setting.value == Value{variable})) setting.set(variable);
  }
  if (!any) dim_text(tr("No variable fits here.\nAdd one in the Blackboard tab."));
}

void variable_field(const Document& document, const Setting& setting) {
  if (!begin_choice(setting, in_words(setting.value))) return;
  variable_options(document, setting);
  ImGui::EndCombo();
}

void tree_field(const Document& document, const Setting& setting, const std::string& current) {
  if (!begin_choice(setting, current)) return;
  auto trees = document.all(kind::tree);
  std::erase(trees, main_tree());
  for (const EntityId& tree : trees) {
    const std::string name{tree.key()};
    if (option(name, name == current)) setting.set(name);
  }
  if (trees.empty()) dim_text(tr("There is no other tree.\nAdd one in the Blackboard tab."));
  ImGui::EndCombo();
}

/// A target may also be one that is not listed.
void choice_field(Form& form, const Setting& setting, const std::string& current) {
  const bool open_ended = setting.port.type == PortType::target;
  const auto shown = [&](const std::string& choice) {
    const std::string words = in_words(setting.port, choice);
    return open_ended ? words : spaced(words);
  };
  if (!begin_choice(setting, shown(current))) return;
  for (const std::string& choice : setting.port.options) {
    if (option(shown(choice), choice == current)) setting.set(choice);
  }
  if (open_ended) {
    ImGui::SetNextItemWidth(em(8));
    form.text("##other " + setting.name, "", setting.set, tr("Another name"));
    if (ImGui::IsItemDeactivatedAfterEdit()) ImGui::CloseCurrentPopup();
  }
  ImGui::EndCombo();
}

/// An `any` port starts as empty text whatever its type, and then shows that it has no value yet.
void flag_field(const Setting& setting) {
  bool flag = setting.value == Value{true};
  if (setting.port.type == PortType::flag) {
    if (ImGui::Checkbox(("##" + setting.name).c_str(), &flag)) setting.set(flag);
    tooltip(tr(setting.port.help));
  } else if (begin_choice(setting, in_words(setting.value))) {
    for (const bool choice : {true, false}) {
      if (option(in_words(choice), setting.value == Value{choice})) setting.set(choice);
    }
    ImGui::EndCombo();
  }
}

void constant_field(Form& form, const Document& document, const Setting& setting) {
  const Value sample = sample_of(document, setting);
  const auto* words = std::get_if<std::string>(&setting.value);
  const std::string current = words != nullptr ? *words : in_words(setting.value);
  if (std::holds_alternative<bool>(sample)) {
    flag_field(setting);
  } else if (std::holds_alternative<double>(sample)) {
    const auto* number = std::get_if<double>(&setting.value);
    const Port& port = setting.port;
    form.number("##" + setting.name, number != nullptr ? std::optional{*number} : std::nullopt,
                {port.min, port.max, port.whole, tr(port.unit)}, setting.set);
  } else if (setting.port.type == PortType::tree) {
    tree_field(document, setting, current);
  } else if (!setting.port.options.empty()) {
    choice_field(form, setting, current);
  } else {
    form.text("##" + setting.name, current, setting.set);
  }
}

void source_menu(const Document& document, const Setting& setting, bool bound) {
  const std::string name = with_id(tr("Use a variable or a constant"), setting.name);
  const WithColour ink{ImGuiCol_Text, bound ? colour::accent : colour::dim};
  if (icon_button("$", name)) ImGui::OpenPopup(name.c_str());
  if (!ImGui::BeginPopup(name.c_str())) return;
  {
    const WithColour plain{ImGuiCol_Text, colour::text};
    if (option(tr("A constant"), !bound) && bound) setting.set(initial_of(setting.port));
    ImGui::Separator();
    variable_options(document, setting);
  }
  ImGui::EndPopup();
}

}  // namespace

void port_field(Form& form, const Document& document, const Setting& setting) {
  const PortType type = setting.port.type;
  const bool bound = std::holds_alternative<VariableRef>(setting.value);
  const bool has_source = type != PortType::variable && type != PortType::tree;
  field_label(tr(setting.port.label), tr(setting.port.help));
  const float width = ImGui::GetContentRegionAvail().x - (has_source ? ImGui::GetFrameHeight() + em(0.25F) : 0);
  const float end = ImGui::GetCursorPosX() + width;
  ImGui::SetNextItemWidth(width);
  if (bound || type == PortType::variable) {
    variable_field(document, setting);
  } else {
    constant_field(form, document, setting);
  }
  if (!has_source) return;
  ImGui::SameLine();
  ImGui::SetCursorPosX(end + em(0.25F));
  source_menu(document, setting, bound);
}

}  // namespace tandem::ui
