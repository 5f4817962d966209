#include "harness/editors/tree/stubs/stub_fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/editors/tree/model/node_offers.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/feature_board.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem::ui {
namespace {

/// A value of the field, and what it is called.
using Wordings = std::vector<std::pair<std::string, std::string>>;

void choose(Form& form, const EntityId& stub, const char* name, const std::string& current, const Wordings& choices) {
  const auto chosen = std::ranges::find(choices, current, &Wordings::value_type::first);
  if (!begin_combo(fmt::format("##{}", name), chosen != choices.end() ? chosen->second : current, colour::text)) return;
  for (const auto& [value, words] : choices) {
    if (option(words, value == current)) form.ask(intent::SetField{stub, name, value});
  }
  ImGui::EndCombo();
}

void draw_default(const Document& document, const EntityId& stub, Form& form) {
  const bool sense = node_type_for(document, stub).family == Family::condition;
  field_label(tr("Default"), sense ? tr("Until it is implemented. One that does not hold locks what is behind it.")
                                   : tr("What it does until it is implemented."));
  using Values = std::vector<std::string>;
  Wordings choices;
  for (const std::string& value : sense ? Values{"failure", "success"} : Values{"success", "failure", "running"})
    choices.emplace_back(value, default_in_words(document, stub, value));
  choose(form, stub, field::returns, document.get<std::string>(stub, field::returns), choices);
}

void draw_uses(const Document& document, const EntityId& stub, Form& form) {
  const auto& uses = document.get<std::string>(stub, field::uses);
  field_label(tr("Variables"), tr("Those that it is to use. Its C++ skeleton is grouped by them."));
  if (!begin_combo("##uses", uses.empty() ? tr("None") : uses, uses.empty() ? colour::dim : colour::text)) return;
  for (const EntityId& variable : document.all(kind::variable)) {
    const bool used = std::ranges::count(variables_listed(uses), variable) > 0;
    if (option(title(document, variable), used))
      form.ask(intent::SetField{stub, field::uses, with_use(uses, variable.key(), !used)});
  }
  if (document.count(kind::variable) == 0) dim_text(tr("Add a variable in the Blackboard tab."));
  ImGui::EndCombo();
}

void draw_status(const Editor& editor, const EntityId& stub, Form& form) {
  const Document& document = editor.document();
  Wordings columns;
  for (std::size_t column = 0; column < stub_statuses.size() - (implemented(document, stub) ? 0 : 1); ++column)
    columns.emplace_back(stub_statuses.at(column), tr(column_name(column)));
  ImGui::BeginDisabled(!editor.may_change(right::board) && !editor.may_change(right::implementations));
  field_label(tr("Status"), tr("Its column on the board. It can be done once it is implemented."));
  choose(form, stub, field::status, stub_statuses.at(column_of(document, stub)), columns);
  ImGui::EndDisabled();
}

void draw_implementation_button(const Editor& editor, const EntityId& stub, Form& form) {
  const EntityId tree = implementation_of(stub);
  if (editor.document().living(tree)) {
    if (action(icon::sitemap, tr("Show its tree"), tr("Brings its implementation into view.")))
      form.ask(intent::Reveal{.entity = tree});
  } else if (editor.may_change(right::implementations)) {
    if (action(icon::code, tr("Implement"), tr("Starts a tree of its own, which then runs wherever the stub is used.")))
      form.ask(intent::Implement{stub});
  }
}

}  // namespace

void draw_stub_fields(const Editor& editor, const EntityId& stub, Form& form) {
  const Document& document = editor.document();
  const bool primitive = is_primitive(document, stub);
  if (primitive) draw_implementation_button(editor, stub, form);
  ImGui::BeginDisabled(!editor.may_change(right::stubs));
  field_label(tr("Stub"), tr("Its name. Another name goes to its tree too, and to every node that uses it."));
  form.text("##stub name", std::string{stub.key()},
            [&form, stub](const std::string& typed) { form.ask(intent::RenameStub{stub, stub_name_for(typed)}); });
  field_label(tr("Purpose"), tr("What it is to do, for whoever implements it."));
  const auto& purpose = document.get<std::string>(stub, field::comment);
  form.text("##purpose", purpose,
            [&form, stub](const std::string& typed) { form.ask(intent::SetField{stub, field::comment, typed}); });
  if (ImGui::CalcTextSize(purpose.c_str()).x > ImGui::GetItemRectSize().x - em()) {
    const WithFont small{Face::small};
    wrapped_text(purpose);
  }
  if (primitive && !implemented(document, stub)) draw_default(document, stub, form);
  if (primitive) draw_uses(document, stub, form);
  ImGui::EndDisabled();
  if (primitive && editor.desk.sharing().features.board) draw_status(editor, stub, form);
}

void draw_deleted_stub(const Editor& editor, const EntityId& stub, Form& form) {
  const Document& document = editor.document();
  wrapped_text(document.living(implementation_of(stub))
                   ? tr("The stub {} has been deleted. Its tree is kept for it.", stub.key())
                   : tr("The stub {} has been deleted.", stub.key()),
               colour::warning);
  if (action(icon::undo, tr("Declare it again"), tr("Brings the stub back, for whoever may change the stubs."),
             editor.may_change(right::stubs)))
    form.ask(intent::DeclareStub{std::string{stub.key()}, document.get<std::string>(stub, field::type)});
}

void draw_attribute_fields(const Document& document, const EntityId& node, Form& form) {
  const auto& given = document.get<Attributes>(node, field::attributes);
  StubPorts rows = document.get<StubPorts>(stub_of(document, node), field::ports);
  for (const Attribute& attribute : given.all) {
    const auto is_it = [&](const StubPort& port) { return port.attributes["name"] == attribute.name; };
    if (std::ranges::none_of(rows, is_it)) rows.push_back({.attributes = {{{"name", attribute.name}}}});
  }
  for (const auto& [direction, declared, help] : rows) {
    const std::string name = declared["name"];
    {
      const WithFont small{Face::small};
      const WithStyle tight{ImGuiStyleVar_ItemSpacing, {0, em(0.15F)}};
      // Translators: A port of a stub that gives a value, or that both takes and gives one.
      const std::string way = direction == "output" ? tr("output") : direction == "inout" ? tr("inout") : direction;
      dim_text(direction.empty() || direction == "input" ? name : fmt::format("{} ({})", name, way));
      if (!help.empty()) tooltip(help);
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    const auto set = [&form, node, name, given](const std::string& typed) {
      Attributes changed = given;
      changed.set(name, typed);
      if (typed.empty()) changed.take(name);
      form.ask(intent::SetField{node, field::attributes, changed});
    };
    form.text("##attribute " + name, given[name], set, declared["default"].c_str());
  }
}

}  // namespace tandem::ui
