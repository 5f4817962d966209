#include "harness/editors/tree/panels/blackboard.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <array>
#include <cfloat>
#include <utility>

#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/edits.hpp"

namespace tandem::ui {
namespace {

/// People type a variable's name as they see it on nodes, with its "$", and with stray spaces.
std::string bare(const std::string& typed) {
  const std::size_t first = typed.find_first_not_of(" $");
  return first == std::string::npos ? "" : typed.substr(first, typed.find_last_not_of(' ') + 1 - first);
}

void value_field(Form& form, const EntityId& id, const Value& value) {
  const std::string label = fmt::format("##value of {}", id.key());
  const auto set = [&form, id](const auto& typed) { form.ask(intent::SetField{id, field::value, typed}); };
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (const auto* number = std::get_if<double>(&value)) {
    form.number(label, *number, {}, set);
  } else if (const auto* words = std::get_if<std::string>(&value)) {
    form.text(label, *words, set, tr("Text"));
  } else if (bool flag = value == Value{true}; ImGui::Checkbox(label.c_str(), &flag)) {
    set(flag);
  }
}

void variable_menu(Form& form, const EntityId& id, const Value& value) {
  const std::array<std::pair<const char*, Value>, 3> types{
      {{tr("Number"), 0.0}, {tr("Yes or no"), false}, {tr("Text"), std::string{}}}};
  const std::string name = with_id(tr("Change its type, or delete it"), id.key());
  if (icon_button(icon::more, name)) ImGui::OpenPopup(name.c_str());
  if (!ImGui::BeginPopup(name.c_str())) return;
  for (const auto& [words, initial] : types) {
    const bool current = initial.index() == value.index();
    if (ImGui::MenuItem(words, nullptr, current) && !current) form.ask(intent::SetField{id, field::value, initial});
  }
  ImGui::Separator();
  if (ImGui::MenuItem(with_id(tr("Delete"), "variable").c_str())) form.ask(intent::Delete{{id}});
  ImGui::EndPopup();
}

void live_value(const std::string& name, const Value& value) {
  const auto* number = std::get_if<double>(&value);
  const std::string words = number != nullptr ? fmt::format("{:.5g}", *number) : in_words(value);
  ImGui::TableNextColumn();
  dim_text(fmt::format("  {}", tr("in the game")));
  ImGui::TableNextColumn();
  text(words, colour::warning);
  ImGui::TableNextColumn();
  probe::value("Live " + name, words);
}

void draw_variables(const Document& document, Form& form, const arena::Game* game) {
  const WithStyle close{ImGuiStyleVar_CellPadding, {em(0.125F), em(0.125F)}};
  if (!ImGui::BeginTable("Variables", 3)) return;
  ImGui::TableSetupColumn("Name", ImGuiTableColumnFlags_WidthStretch, 3);
  ImGui::TableSetupColumn("Value", ImGuiTableColumnFlags_WidthStretch, 2);
  ImGui::TableSetupColumn("Menu", ImGuiTableColumnFlags_WidthFixed, ImGui::GetFrameHeight());
  for (const EntityId& id : document.all(kind::variable)) {
    const std::string name{id.key()};
    const Value& value = document.read(id, field::value);
    ImGui::TableNextColumn();
    ImGui::SetNextItemWidth(-FLT_MIN);
    form.text("##name of " + name, name,
              [&form, name](const std::string& typed) { form.ask(intent::RenameVariable{name, bare(typed)}); });
    ImGui::TableNextColumn();
    value_field(form, id, value);
    ImGui::TableNextColumn();
    variable_menu(form, id, value);
    if (const auto live = game != nullptr ? game->variable(name) : std::nullopt) live_value(name, *live);
  }
  ImGui::EndTable();
}

void draw_trees(const Document& document, Form& form) {
  for (const EntityId& tree : document.all(kind::tree)) {
    if (tree == main_tree()) continue;
    ImGui::AlignTextToFramePadding();
    text(tree.key());
    ImGui::SameLine(ImGui::GetContentRegionMax().x - ImGui::GetFrameHeight());
    if (delete_button(with_id(tr("Delete this tree, but not its nodes"), tree.key()))) form.ask(intent::Delete{{tree}});
  }
}

/// A field for a name with an Add button. True when the person asks to add it and `attempt` says that it can be.
bool name_to_add(const std::string& id, const char* hint, const char* button, std::string& typed,
                 const std::function<Result<Writes>(const std::string&)>& attempt) {
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - em(0.25F));
  bool asked = ImGui::InputTextWithHint(("##new " + id).c_str(), hint, &typed, ImGuiInputTextFlags_EnterReturnsTrue);
  ImGui::SameLine(0, em(0.25F));
  asked |= icon_button(icon::plus, button, !typed.empty());
  if (typed.empty()) return false;
  const auto writes = attempt(bare(typed));
  if (writes) return asked;
  const WithFont small{Face::small};
  wrapped_text(writes.refusal().what(), colour::danger);
  return false;
}

void heading(std::string_view words, std::string_view help) {
  {
    const WithFont bold{Face::bold};
    text(words);
  }
  ImGui::SameLine();
  help_marker(help);
}

}  // namespace

void draw_blackboard(const Editor& editor, Form& form, const arena::Game* game) {
  const Document& document = editor.document();
  ImGui::BeginDisabled(editor.read_only());
  heading(tr("Variables"),
          tr("What the character remembers, with the values that it starts with. The $ button beside a node's setting "
             "uses a variable for it."));
  draw_variables(document, form, game);
  DraftText variable{editor, "new variable"};
  if (name_to_add("variable", tr("Name of a new variable"), tr("Add the variable"), variable.text,
                  [&](const std::string& name) { return add_variable(document, name, 0.0); })) {
    form.ask(intent::AddVariable{bare(std::exchange(variable.text, {})), 0.0});
  }
  ImGui::Separator();
  heading(tr("Other trees"), tr("Each has its own marker on the canvas. A Subtree node runs one."));
  draw_trees(document, form);
  DraftText tree{editor, "new tree"};
  if (name_to_add("tree", tr("Name of a new tree"), tr("Add the tree"), tree.text,
                  [&](const std::string& name) { return add_tree(document, name); })) {
    form.ask(intent::AddTree{bare(std::exchange(tree.text, {}))});
  }
  form.ask(variable.keep());
  form.ask(tree.keep());
  ImGui::EndDisabled();
}

}  // namespace tandem::ui
