#include "harness/ui/editor/node_picker.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "harness/ui/editor/node_style.hpp"
#include "harness/ui/widgets/controls.hpp"

namespace tandem::ui {
namespace {

constexpr auto picker_popup = "Node picker";

/// Lower is better.
std::optional<int> rank(const NodeType& type, const std::string& query) {
  if (mentions(type.name.substr(0, query.size()), query)) return type.name.size() == query.size() ? 0 : 1;
  if (mentions(type.name, query)) return 2;
  if (mentions(family_name(type.family), query)) return 3;
  return mentions(type.help, query) ? std::optional{4} : std::nullopt;
}

}  // namespace

std::vector<const NodeType*> matching_types(const std::string& query) {
  std::vector<const NodeType*> found;
  for (const NodeType& type : node_types()) {
    if (rank(type, query)) found.push_back(&type);
  }
  std::ranges::sort(found, {}, [&](const NodeType* type) { return std::pair{rank(*type, query), type}; });
  return found;
}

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

EditorIntents NodePicker::draw(const Scene& scene) {
  if (std::exchange(opening_, false)) ImGui::OpenPopup(picker_popup);
  open_ = ImGui::BeginPopup(picker_popup, ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoMove);
  if (!open_) return {};
  const std::string before = query_.text();
  const NodeType* type = choose();
  if (type != nullptr || ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  EditorIntents intents = report_search("picker", before, query_.text());
  if (type == nullptr) return intents;
  if (changing_.empty()) {
    intents.emplace_back(intent::AddNode{
        .type = type->id, .at = free_spot(scene, wanted_.at), .parent = wanted_.parent, .child = wanted_.child});
  } else {
    intents.emplace_back(intent::SetField{changing_, field::type, type->id});
  }
  return intents;
}

const NodeType* NodePicker::choose() {
  const float width = em(15);
  ImGui::SetNextItemWidth(width);
  const bool edited = query_.draw("##Find a node", changing_.empty() ? "Type to find a node" : "Change it to…");
  if (edited) highlighted_ = 0;

  auto found = matching_types(query_.text());
  if (!wanted_.child.empty()) std::erase_if(found, [](const NodeType* type) { return type->max_children == 0; });
  const std::size_t before = highlighted_;
  if (ImGui::IsKeyPressed(ImGuiKey_DownArrow) && highlighted_ + 1 < found.size()) ++highlighted_;
  if (ImGui::IsKeyPressed(ImGuiKey_UpArrow) && highlighted_ > 0) --highlighted_;
  const bool entered = enter_pressed();
  const NodeType* chosen = entered && !found.empty() ? found[highlighted_] : nullptr;
  if (entered && found.empty()) query_.focus();

  const bool scroll = highlighted_ != before || edited || ImGui::IsWindowAppearing();
  ImGui::BeginChild("Matches", {width, em(13)});
  if (found.empty()) wrapped_text("No node has that name.", colour::dim);
  for (std::size_t index = 0; index < found.size(); ++index) {
    if (node_type_row(*found[index], "picker", index == highlighted_, 0)) chosen = found[index];
    if (scroll && index == highlighted_) ImGui::SetScrollHereY();
  }
  ImGui::EndChild();
  ImGui::Separator();
  const WithFont small{Face::small};
  ImGui::BeginChild("Help", {width, 4 * ImGui::GetTextLineHeight()}, ImGuiChildFlags_None,
                    ImGuiWindowFlags_NoScrollbar);
  if (!found.empty()) wrapped_text(found[highlighted_]->help, colour::dim);
  ImGui::EndChild();
  return chosen;
}

}  // namespace tandem::ui
