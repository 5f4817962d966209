#include "harness/editors/tree/panels/palette.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <map>

#include "harness/editors/common/model/framing.hpp"
#include "harness/editors/tree/model/arranging.hpp"
#include "harness/editors/tree/model/node_offers.hpp"
#include "harness/editors/tree/node_style.hpp"
#include "harness/ui/widgets/drag_and_drop.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

using Chosen = std::optional<NodeOffer>;

/// Returns whether it was clicked.
bool draggable_row(const NodeOffer& offer, float width) {
  const bool clicked = offer_row(offer, "palette", false, width);
  if (offer.new_form.empty()) offer_for_dragging(node_payload, offer.type->id + " " + offer.stub);
  return clicked;
}

Chosen draw_section(std::string_view heading, const std::vector<NodeOffer>& offers, float column_width) {
  dim_text(heading);
  for (const NodeOffer& offer : offers)
    column_width = std::max(column_width, ImGui::CalcTextSize(offer.name.c_str()).x + em(1.3F));
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const int columns =
      std::max(1, static_cast<int>((ImGui::GetContentRegionAvail().x + spacing) / (column_width + spacing)));
  Chosen clicked;
  for (int count = 0; const NodeOffer& offer : offers) {
    if (count++ % columns != 0) ImGui::SameLine();
    if (draggable_row(offer, columns == 1 ? 0 : column_width)) clicked = offer;
  }
  ImGui::Spacing();
  return clicked;
}

Chosen draw_families(const Document& document) {
  std::map<std::optional<Family>, std::vector<NodeOffer>> sections;  // The stubs have no family, and so come first.
  float widest = 0;
  for (NodeOffer& offer : node_offers(document)) {
    if (offer.stub.empty()) widest = std::max(widest, ImGui::CalcTextSize(offer.name.c_str()).x);
    sections[offer.stub.empty() ? std::optional{offer.type->family} : std::nullopt].push_back(std::move(offer));
  }
  Chosen clicked;
  for (const auto& [family, offers] : sections) {
    if (Chosen offer = draw_section(family ? family_name(*family) : tr("Stub"), offers, widest + em(1.3F)))
      clicked = offer;
  }
  return clicked;
}

/// Enter takes the first.
Chosen draw_matches(const Editor& editor, const std::string& query, bool entered) {
  const std::vector<NodeOffer> found = matching_offers(editor, query);
  if (found.empty()) wrapped_text(tr("No node has that in its name or its help."), colour::dim);
  Chosen clicked = entered && !found.empty() ? Chosen{found.front()} : std::nullopt;
  for (const NodeOffer& offer : found) {
    if (draggable_row(offer, 0)) clicked = offer;
    wrapped_text(offer.help, colour::dim);
  }
  return clicked;
}

}  // namespace

EditorIntents draw_palette(const Editor& editor, const Diagram& diagram, const Box& visible, std::string& query) {
  const WithFont small{Face::small};
  const WithStyle tight{ImGuiStyleVar_ItemSpacing, {em(0.3F), em(0.4F)}};
  ImGui::BeginDisabled(editor.read_only());
  ImGui::SetNextItemWidth(-FLT_MIN);
  const std::string before = query;
  ImGui::InputTextWithHint("##Search the palette", tr("Search the palette"), &query,
                           ImGuiInputTextFlags_EscapeClearsAll);
  const bool entered = ImGui::IsItemDeactivated() && enter_pressed();
  const Chosen chosen = query.empty() ? draw_families(editor.document()) : draw_matches(editor, query, entered);
  ImGui::EndDisabled();
  EditorIntents intents = report_search("palette", before, query);
  if (!chosen) return intents;
  query.clear();
  const Point at = next_spot(diagram, editor.selection, visible);
  append(intents, take_offer(*chosen, {.at = at}));
  intents.emplace_back(intent::Look{reveal(editor.viewport, visible, Box::below(at, card_size))});
  return intents;
}

}  // namespace tandem::ui
