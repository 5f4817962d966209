#include "harness/editors/tree/panels/condition_editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/editors/tree/panels/port_field.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/kinds.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

constexpr auto condition_popup = "Condition editor";

Value argument(const Clause& clause, const Port* port) {
  if (port == nullptr) return {};
  const auto found = clause.arguments.find(port->id);
  return found == clause.arguments.end() ? port->initial : to_value(found->second);
}

/// The type of clause that the person picks from the open list, if any.
const ClauseType* clause_options(const ClauseType* current) {
  const ClauseType* chosen = nullptr;
  for (const ClauseType& type : clause_types()) {
    if (option(tr(type.name), &type == current)) chosen = &type;
    tooltip(tr(type.help));
  }
  return chosen;
}

}  // namespace

void ConditionEditor::open(const Document& document, const EntityId& node, const std::string& field, ImVec2 corner) {
  const auto* predicate = std::get_if<Predicate>(&document.read(node, field));
  node_ = node;
  field_ = field;
  draft_ = original_ = predicate != nullptr ? *predicate : Predicate{};
  opening_at_ = corner;
}

EditorIntents ConditionEditor::draw(const Editor& editor) {
  if (node_.empty()) return {};
  const ImVec2 size{em(22), ImGui::GetIO().DisplaySize.y};
  if (const auto corner = std::exchange(opening_at_, {})) {
    ImGui::OpenPopup(condition_popup);
    ImGui::SetNextWindowPos({std::max(0.0F, corner->x - size.x), corner->y});
    room_ = size.y - corner->y - em();
  }
  ImGui::SetNextWindowSizeConstraints({size.x, 0}, {size.x, room_});
  if (ImGui::BeginPopup(condition_popup)) {
    draw_clauses(editor.document());
    const bool cancelling = draw_buttons();
    if (cancelling || !editor.document().living(node_)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (cancelling) *this = {};
    return form_.finish();
  }
  if (ImGui::IsKeyPressed(ImGuiKey_Escape, false)) {
    *this = {};
    return {};
  }
  form_.commit();
  const EntityId node = std::exchange(node_, {});
  if (draft_ == original_) return {};
  return {intent::SetField{.entity = node, .field = field_, .value = draft_}};
}

void ConditionEditor::draw_clauses(const Document& document) {
  {
    const WithFont bold{Face::bold};
    wrapped_text(tr("What {} tests", title(document, node_)));
  }
  wrapped_text(draft_.clauses.empty() ? tr("Add a clause to say what to test.") : tr("If {}", in_words(draft_)),
               colour::dim);
  if (draft_.clauses.size() > 1) {
    if (ImGui::RadioButton(tr("All must hold"), !draft_.any)) draft_.any = false;
    ImGui::SameLine();
    if (ImGui::RadioButton(tr("Any one is enough"), draft_.any)) draft_.any = true;
  }
  for (std::size_t index = 0; index < draft_.clauses.size(); ++index) {
    ImGui::Separator();
    if (draw_clause(document, index)) continue;
    form_.commit();
    draft_.clauses.erase(draft_.clauses.begin() + static_cast<std::ptrdiff_t>(index));
  }
  ImGui::Separator();
}

bool ConditionEditor::draw_clause(const Document& document, std::size_t index) {
  Clause& clause = draft_.clauses[index];
  const std::string name = fmt::format("clause {}", index + 1);
  const ClauseType* type = find_clause_type(clause.type);
  const float start = ImGui::GetCursorPosX();
  ImGui::Checkbox(with_id(tr("Not"), name).c_str(), &clause.negated);
  tooltip(tr("Holds when the test does not."));
  ImGui::SameLine(start + label_width());
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - em(0.25F));
  if (begin_combo("##" + name, type != nullptr ? tr(type->name) : clause.type, colour::text)) {
    const ClauseType* chosen = clause_options(type);
    if (chosen != nullptr && chosen != type) clause = {.type = chosen->id, .negated = clause.negated};
    ImGui::EndCombo();
  }
  ImGui::SameLine(0, em(0.25F));
  const bool removed = delete_button(with_id(tr("Remove this clause"), name));
  if (type == nullptr) return !removed;
  for (const Port& port : type->ports) {
    port_field(
        form_, document,
        {.port = port,
         .name = fmt::format("{} {}", name, port.id),
         .value = argument(clause, &port),
         .subject = argument(clause, find_port(type->ports, "variable")),
         .set = [this, index, &port](const Operand& value) { draft_.clauses.at(index).arguments[port.id] = value; }});
  }
  return !removed;
}

bool ConditionEditor::draw_buttons() {
  ImGui::BeginDisabled(draft_.clauses.size() >= max_clauses);
  if (ImGui::Button(fmt::format("{}  {}", icon::plus, tr("Add a clause")).c_str())) ImGui::OpenPopup("Clauses");
  probe::item("Add a clause");
  ImGui::EndDisabled();
  if (ImGui::BeginPopup("Clauses")) {
    if (const ClauseType* chosen = clause_options(nullptr)) draft_.clauses.push_back({.type = chosen->id});
    ImGui::EndPopup();
  }
  const float cancel = at_least(em(5), tr("Cancel"), em());
  const float ok = at_least(em(4), tr("OK"), em());
  ImGui::SameLine(ImGui::GetContentRegionMax().x - cancel - em(0.5F) - ok);
  const bool cancelling = ImGui::Button(with_id(tr("Cancel"), "condition").c_str(), {cancel, 0});
  ImGui::SameLine(0, em(0.5F));
  if (primary_button(with_id(tr("OK"), "condition"), {ok, 0})) ImGui::CloseCurrentPopup();
  return cancelling;
}

}  // namespace tandem::ui
