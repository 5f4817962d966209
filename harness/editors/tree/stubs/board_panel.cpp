#include "harness/editors/tree/stubs/board_panel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/editors/tree/node_style.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/drag_and_drop.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/stubs.hpp"

namespace tandem::ui {
namespace {

/// The text of a stub's id.
constexpr auto stub_payload = "stub";

intent::Rank swapped(const std::vector<Feature>& features, std::size_t one, std::size_t other) {
  intent::Rank rank;
  for (const Feature& feature : features) rank.ranked.push_back(feature.top);
  std::swap(rank.ranked.at(one), rank.ranked.at(other));
  return rank;
}

EditorIntents draw_feature(const Editor& editor, const std::vector<Feature>& features, std::size_t row) {
  const Feature& feature = features[row];
  const bool movable = editor.may_change(right::board) && !feature.top.empty();
  EditorIntents intents;
  if (icon_button(icon::chevron_up, with_id(tr("Sooner"), std::to_string(row + 1)), movable && row > 0))
    intents.emplace_back(swapped(features, row, row - 1));
  ImGui::SameLine(0, em(0.15F));
  if (icon_button(icon::chevron_down, with_id(tr("Later"), std::to_string(row + 1)),
                  movable && row + 1 < features.size() && !features[row + 1].top.empty()))
    intents.emplace_back(swapped(features, row, row + 1));
  ImGui::SameLine();
  text(excerpt(feature.title));
  if (ImGui::IsItemClicked() && !feature.top.empty()) intents.emplace_back(intent::Reveal{.entity = feature.top});
  probe::value(fmt::format("Feature {}", row + 1), feature.title);
  return intents;
}

/// Takes a card that is dropped on the last item into this column, in front of `before` if that is given.
EditorIntents accept_card(const Document& document, const Feature& feature, std::size_t column,
                          const EntityId& before) {
  const std::optional<Dragged> dragged = dragged_over(stub_payload);
  if (!dragged) return {};
  const EntityId stub{dragged->text};
  if (column + 1 == stub_statuses.size() && !implemented(document, stub)) {
    ImGui::SetTooltip("%s", tr("It can be done once it is implemented."));
    return {};
  }
  ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), colour::accent, 4);
  if (!dragged->dropped || stub == before) return {};
  if (column != column_of(document, stub))
    return {intent::SetField{stub, field::status, std::string{stub_statuses.at(column)}}};
  intent::Rank rank{feature.stubs};
  if (std::erase(rank.ranked, stub) > 0) rank.ranked.insert(std::ranges::find(rank.ranked, before), stub);
  return {rank};
}

EditorIntents draw_cell(const Editor& editor, const Feature& feature, std::size_t row, std::size_t column) {
  const Document& document = editor.document();
  EditorIntents intents;
  for (const EntityId& stub : feature.stubs) {
    if (column_of(document, stub) != column) continue;
    const NodeType& type = node_type_for(document, stub);
    const std::string words = fmt::format("{}  {}", icon_of(type), stub.key());
    if (ImGui::CalcTextSize(words.c_str()).x + em() > ImGui::GetContentRegionAvail().x &&
        ImGui::GetCursorPosX() > ImGui::GetColumnOffset() + em())
      ImGui::NewLine();
    const WithColour fill{ImGuiCol_Button,
                          colour::faded(colour_of(type.family), editor.selection.contains(stub) ? 0.5F : 0.22F)};
    if (ImGui::Button(fmt::format("{}##{}", words, row).c_str())) intents.emplace_back(intent::Select{{stub}});
    probe::item(fmt::format("Card {}", stub.key()));
    probe::value(fmt::format("Column of {}", stub.key()), column_name(column));
    if (editor.may_change(right::board)) offer_for_dragging(stub_payload, stub.text);
    append(intents, accept_card(document, feature, column, stub));
    ImGui::SameLine(0, em(0.25F));
  }
  ImGui::InvisibleButton(fmt::format("{} {}", column_name(column), row + 1).c_str(),
                         {std::max(ImGui::GetContentRegionAvail().x, 1.0F), ImGui::GetFrameHeight()});
  append(intents, accept_card(document, feature, column, {}));
  return intents;
}

}  // namespace

EditorIntents draw_board(const Editor& editor, const std::vector<Feature>& features) {
  if (features.empty()) {
    wrapped_text(tr("The stubs come here, each beside the part of the tree that needs it."), colour::dim);
    return {};
  }
  const WithFont small{Face::small};
  const WithStyle low{ImGuiStyleVar_FramePadding, {em(0.4F), em(0.2F)}};
  const WithStyle close{ImGuiStyleVar_CellPadding, {em(0.3F), em(0.15F)}};
  constexpr auto flags = ImGuiTableFlags_BordersInner | ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingStretchSame;
  if (!ImGui::BeginTable("Board", 1 + stub_statuses.size(), flags)) return {};
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableSetupColumn(tr("Needed by"));
  for (std::size_t column = 0; column < stub_statuses.size(); ++column)
    ImGui::TableSetupColumn(tr(column_name(column)));
  ImGui::TableHeadersRow();
  EditorIntents intents;
  for (std::size_t row = 0; row < features.size(); ++row) {
    ImGui::TableNextColumn();
    append(intents, draw_feature(editor, features, row));
    for (std::size_t column = 0; column < stub_statuses.size(); ++column) {
      ImGui::TableNextColumn();
      append(intents, draw_cell(editor, features[row], row, column));
    }
  }
  ImGui::EndTable();
  return intents;
}

}  // namespace tandem::ui
