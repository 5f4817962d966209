#include "harness/editors/tree/canvas/node_picker.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "harness/editors/tree/model/arranging.hpp"
#include "harness/editors/tree/node_style.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

constexpr auto picker_popup = "Node picker";

}  // namespace

void NodePicker::open(intent::AddNode wanted) {
  wanted_ = std::move(wanted);
  changing_ = {};
  query_.set("");
  query_.focus();
  highlighted_ = 0;
  opening_ = true;
}

void NodePicker::open_to_change(const EntityId& node) {
  open({});
  changing_ = node;
}

EditorIntents NodePicker::draw(const Editor& editor, const Diagram& diagram) {
  if (std::exchange(opening_, false)) ImGui::OpenPopup(picker_popup);
  open_ = ImGui::BeginPopup(picker_popup, ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoMove);
  if (!open_) return {};
  const std::string before = query_.text();
  const std::optional<NodeOffer> offer = choose(editor);
  if (offer || ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  EditorIntents intents = report_search("picker", before, query_.text());
  if (!offer) return intents;
  if (changing_.empty()) {
    append(
        intents,
        take_offer(*offer, {.at = free_spot(diagram, wanted_.at), .parent = wanted_.parent, .child = wanted_.child}));
  } else {
    intents.emplace_back(intent::SetField{changing_, field::type, offer->type->id});
  }
  return intents;
}

std::optional<NodeOffer> NodePicker::choose(const Editor& editor) {
  const float width = em(15);
  ImGui::SetNextItemWidth(width);
  const bool edited = query_.draw("##Find a node", changing_.empty() ? "Type to find a node" : "Change it to…");
  if (edited) highlighted_ = 0;

  std::vector<NodeOffer> found = matching_offers(editor, query_.text());
  std::erase_if(found, [&](const NodeOffer& offer) {
    return (!wanted_.child.empty() && offer.type->max_children == 0) || (!changing_.empty() && !offer.stub.empty());
  });
  if (highlighted_ >= found.size()) highlighted_ = 0;
  const std::size_t before = highlighted_;
  if (ImGui::IsKeyPressed(ImGuiKey_DownArrow) && highlighted_ + 1 < found.size()) ++highlighted_;
  if (ImGui::IsKeyPressed(ImGuiKey_UpArrow) && highlighted_ > 0) --highlighted_;
  const bool entered = enter_pressed();
  std::optional<NodeOffer> chosen;
  if (entered && !found.empty()) chosen = found[highlighted_];
  if (entered && found.empty()) query_.focus();

  const bool scroll = highlighted_ != before || edited || ImGui::IsWindowAppearing();
  ImGui::BeginChild("Matches", {width, em(13)});
  if (found.empty()) wrapped_text("No node has that name.", colour::dim);
  for (std::size_t index = 0; index < found.size(); ++index) {
    if (offer_row(found[index], "picker", index == highlighted_, 0)) chosen = found[index];
    if (scroll && index == highlighted_) ImGui::SetScrollHereY();
  }
  ImGui::EndChild();
  ImGui::Separator();
  const WithFont small{Face::small};
  ImGui::BeginChild("Help", {width, 4 * ImGui::GetTextLineHeight()}, ImGuiChildFlags_None,
                    ImGuiWindowFlags_NoScrollbar);
  if (!found.empty()) wrapped_text(found[highlighted_].help, colour::dim);
  ImGui::EndChild();
  return chosen;
}

}  // namespace tandem::ui
