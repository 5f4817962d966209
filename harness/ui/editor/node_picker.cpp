#include "harness/ui/editor/node_picker.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "harness/ui/editor/node_style.hpp"
#include "harness/ui/widgets/controls.hpp"

namespace tandem::ui {
namespace {

constexpr auto picker_popup = "Node picker";

/// The types whose name or family holds the query, those whose name begins with it first.
std::vector<const NodeType*> matches(const std::string& query, bool as_parent) {
  const auto find = [&](const std::string& words) {
    return query.empty() ? words.c_str() : ImStristr(words.c_str(), nullptr, query.c_str(), nullptr);
  };
  const auto rank = [&](const NodeType* type) {
    const char* found = find(type->name);
    if (found != type->name.c_str()) return found == nullptr ? 3 : 2;
    return type->name.size() == query.size() ? 0 : 1;
  };
  std::vector<const NodeType*> found;
  for (const NodeType& type : node_types()) {
    if (as_parent && type.max_children == 0) continue;
    if (find(type.name) != nullptr || find(std::string{family_name(type.family)}) != nullptr) found.push_back(&type);
  }
  std::ranges::sort(found, {}, [&](const NodeType* type) { return std::pair{rank(type), type}; });
  return found;
}

}  // namespace

void NodePicker::open(intent::AddNode wanted) {
  wanted_ = std::move(wanted);
  query_.clear();
  highlighted_ = 0;
  ImGui::OpenPopup(picker_popup);
}

EditorIntents NodePicker::draw(const Scene& scene) {
  open_ = ImGui::BeginPopup(picker_popup, ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoMove);
  if (!open_) return {};
  const NodeType* type = choose();
  if (type != nullptr || ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  if (type == nullptr) return {};
  return {intent::AddNode{
      .type = type->id, .at = free_spot(scene, wanted_.at), .parent = wanted_.parent, .child = wanted_.child}};
}

const NodeType* NodePicker::choose() {
  const float width = em(15);
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(width);
  if (ImGui::InputTextWithHint("##Find a node", "Type to find a node", &query_)) highlighted_ = 0;

  const auto found = matches(query_, !wanted_.child.empty());
  const std::size_t before = highlighted_;
  if (ImGui::IsKeyPressed(ImGuiKey_DownArrow) && highlighted_ + 1 < found.size()) ++highlighted_;
  if (ImGui::IsKeyPressed(ImGuiKey_UpArrow) && highlighted_ > 0) --highlighted_;
  const bool entered = ImGui::IsKeyPressed(ImGuiKey_Enter) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter);
  const NodeType* chosen = entered && !found.empty() ? found[highlighted_] : nullptr;
  if (entered && found.empty()) ImGui::SetKeyboardFocusHere(-1);

  const bool scroll = highlighted_ != before || ImGui::IsItemEdited() || ImGui::IsWindowAppearing();
  ImGui::BeginChild("Matches", {width, em(16)});
  if (found.empty()) wrapped_text("No node has that name.", colour::dim);
  for (std::size_t index = 0; index < found.size(); ++index) {
    if (node_type_row(*found[index], "picker", index == highlighted_, 0)) chosen = found[index];
    if (scroll && index == highlighted_) ImGui::SetScrollHereY();
  }
  ImGui::EndChild();
  return chosen;
}

}  // namespace tandem::ui
