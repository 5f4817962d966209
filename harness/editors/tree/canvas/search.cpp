#include "harness/editors/tree/canvas/search.hpp"

#include "harness/editors/tree/model/node_offers.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {
namespace {

/// Each tree from the top down, then the loose nodes and the groups.
std::vector<EntityId> in_reading_order(const Document& document) {
  std::vector<EntityId> tops = document.all(kind::tree);
  append(tops, loose_nodes(document));
  std::vector<EntityId> ids;
  for (const EntityId& top : tops) append(ids, subtree(document, top));
  std::erase_if(ids, [](const EntityId& id) { return id.is(kind::tree); });
  append(ids, document.all(kind::group));
  return ids;
}

bool is_match(const Document& document, const EntityId& id, std::string_view query) {
  if (mentions(title(document, id), query) || mentions(document.get<std::string>(id, field::comment), query))
    return true;
  return id.is(kind::node) &&
         (mentions(tr(type_of(document, id).name), query) || mentions(summary(document, id), query));
}

}  // namespace

void CanvasSearch::open() {
  open_ = true;
  query_.focus();
}

EditorIntents CanvasSearch::draw(const TreeStage& stage, const Painter& painter) {
  if (!open_) return {};
  if (found_in_ != std::pair{stage.editor.generation, stage.editor.document().revision()}) find(stage.editor);
  for (const EntityId& match : matches_) {
    if (const Card* card = stage.diagram.find(match)) painter.outline(card->box.grown(4), colour::warning);
  }
  const float width = em(20);
  ImGui::SetCursorScreenPos(stage.lens.corner + ImVec2{stage.lens.size.x - width - em(0.6F), em(0.6F)});
  const WithColour fill{ImGuiCol_ChildBg, colour::panel};
  const WithStyle padding{ImGuiStyleVar_WindowPadding, {em(0.3F), em(0.3F)}};
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.25F), 0}};
  ImGui::BeginChild("Search", {width, ImGui::GetFrameHeight() + em(0.6F)}, ImGuiChildFlags_Border,
                    ImGuiWindowFlags_NoScrollbar);
  const std::string before = query_.text();
  const std::optional<int> step = draw_bar(stage.editor);
  ImGui::EndChild();
  EditorIntents intents = report_search("canvas", before, query_.text());
  if (!open_ || !step || matches_.empty()) return intents;
  current_ = (current_ + (*step < 0 ? matches_.size() - 1 : static_cast<std::size_t>(*step))) % matches_.size();
  intents.emplace_back(intent::Reveal{matches_[current_]});
  return intents;
}

std::optional<int> CanvasSearch::draw_bar(const Editor& editor) {
  std::optional<int> step;
  ImGui::SetNextItemWidth(em(9));
  if (query_.draw("##Search the tree", tr("Search the tree"))) {
    current_ = 0;
    find(editor);
    step = 0;
  } else if (query_.focused() && enter_pressed()) {
    step = ImGui::GetIO().KeyShift ? -1 : 1;
    query_.focus();
  }
  const std::string count = matches_.empty() ? tr("None") : tr("{} of {}", current_ + 1, matches_.size());
  probe::value("Matches", count);
  ImGui::SameLine();
  dim_text(query_.text().empty() ? "" : count);
  ImGui::SameLine(ImGui::GetContentRegionMax().x - (3 * ImGui::GetFrameHeight()) - em(0.5F));
  if (icon_button(icon::chevron_up, tr("Previous match (Shift+Enter)"), !matches_.empty())) step = -1;
  ImGui::SameLine();
  if (icon_button(icon::chevron_down, tr("Next match (Enter)"), !matches_.empty())) step = 1;
  ImGui::SameLine();
  if (icon_button(icon::times, tr("Close the search (Esc)")) || ImGui::IsKeyPressed(ImGuiKey_Escape)) open_ = false;
  return step;
}

void CanvasSearch::find(const Editor& editor) {
  const std::string query = query_.text();
  found_in_ = {editor.generation, editor.document().revision()};
  matches_.clear();
  if (query.empty()) return;
  for (const EntityId& id : in_reading_order(editor.document())) {
    if (is_match(editor.document(), id, query)) matches_.push_back(id);
  }
  if (current_ >= matches_.size()) current_ = 0;
}

}  // namespace tandem::ui
