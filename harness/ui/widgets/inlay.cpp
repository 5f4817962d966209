#include "harness/ui/widgets/inlay.hpp"

#include <imgui_internal.h>

#include <map>
#include <nlohmann/json.hpp>
#include <utility>

namespace tandem::ui::inlay {
namespace {

struct Inlays {
  bool enabled = false;
  nlohmann::json places = nlohmann::json::object();
  std::map<std::string, float> heights;
};

Inlays& inlays() {
  static Inlays all;
  return all;
}

}  // namespace

void enable() { inlays().enabled = true; }

bool take(const std::string& part, std::optional<ImVec2> size) {
  if (!inlays().enabled) return false;
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 room = size.value_or(ImGui::GetContentRegionAvail());
  inlays().places[part] = {at.x, at.y, room.x, room.y};
  ImGui::Dummy(room);
  return true;
}

std::optional<float> height(const std::string& part) {
  const auto found = inlays().heights.find(part);
  return found == inlays().heights.end() ? std::nullopt : std::optional{found->second};
}

void set_height(const std::string& part, float whole) { inlays().heights[part] = whole; }

std::string take_layout() {
  nlohmann::json covers = nlohmann::json::array();
  for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
    const bool floats =
        (window->Flags & (ImGuiWindowFlags_Popup | ImGuiWindowFlags_Tooltip)) != 0 ||
        ((window->Flags & ImGuiWindowFlags_ChildWindow) == 0 && window->Size.x < ImGui::GetIO().DisplaySize.x);
    if (!window->Active || window->Hidden || !floats) continue;
    covers.push_back({window->Pos.x, window->Pos.y, window->Size.x, window->Size.y});
  }
  const bool modal = ImGui::GetTopMostPopupModal() != nullptr;
  return nlohmann::json{
      {"places", std::exchange(inlays().places, nlohmann::json::object())}, {"covers", covers}, {"modal", modal}}
      .dump();
}

}  // namespace tandem::ui::inlay
