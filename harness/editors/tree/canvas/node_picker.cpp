#include "harness/editors/tree/canvas/node_picker.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "harness/editors/tree/model/arranging.hpp"
#include "harness/editors/tree/node_style.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

constexpr auto picker_popup = "Node picker";

/// Four lines, and as many more as the longest help gains in translation.
float help_height(float width) {
  const auto height = [&](const char* help) { return ImGui::CalcTextSize(help, nullptr, false, width).y; };
  float english = 0;
  float shown = 0;
  for (const NodeType& type : node_types()) {
    english = std::max(english, height(type.help.c_str()));
    shown = std::max(shown, height(tr(type.help.c_str())));
  }
  return (4 * ImGui::GetTextLineHeight()) + std::max(0.0F, shown - english);
}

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
  const bool edited = query_.draw("##Find a node", changing_.empty() ? tr("Type to find a node") : tr("Change it to…"));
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
  if (found.empty()) wrapped_text(tr("No node has that name."), colour::dim);
  for (std::size_t index = 0; index < found.size(); ++index) {
    if (offer_row(found[index], "picker", index == highlighted_, 0)) chosen = found[index];
    if (scroll && index == highlighted_) ImGui::SetScrollHereY();
  }
  ImGui::EndChild();
  ImGui::Separator();
  const WithFont small{Face::small};
  ImGui::BeginChild("Help", {width, help_height(width)}, ImGuiChildFlags_None, ImGuiWindowFlags_NoScrollbar);
  if (!found.empty()) wrapped_text(found[highlighted_].help, colour::dim);
  ImGui::EndChild();
  return chosen;
}

}  // namespace tandem::ui
