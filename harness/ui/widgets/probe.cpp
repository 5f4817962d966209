#include "harness/ui/widgets/probe.hpp"

#include <imgui_internal.h>

#include <map>
#include <nlohmann/json.hpp>
#include <utility>

namespace tandem::ui::probe {
namespace {

struct Frame {
  std::map<ImGuiID, ImRect> boxes;
  nlohmann::json items = nlohmann::json::object();
  nlohmann::json values = nlohmann::json::object();
};

Frame& frame() {
  static Frame current;
  return current;
}

nlohmann::json as_json(const ImRect& box) { return {box.Min.x, box.Min.y, box.GetWidth(), box.GetHeight()}; }

}  // namespace

void enable() { ImGui::GetCurrentContext()->TestEngineHookItems = true; }

bool enabled() { return ImGui::GetCurrentContext()->TestEngineHookItems; }

void rectangle(std::string_view name, ImVec2 min, ImVec2 max) {
  if (!enabled()) return;
  frame().items[name] = {{"box", as_json({min, max})}, {"clip", as_json(ImGui::GetCurrentWindowRead()->ClipRect)}};
}

void item(std::string_view name) {
  rectangle(name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  if (ImGui::IsItemFocused()) value("focused", name);
}

void value(std::string_view name, std::string_view text) {
  if (enabled()) frame().values[name] = text;
}

std::string take_report(bool settled) {
  Frame last = std::exchange(frame(), {});
  const nlohmann::json report{{"frame", ImGui::GetFrameCount()},
                              {"settled", settled},
                              {"items", std::move(last.items)},
                              {"values", std::move(last.values)}};
  return report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace tandem::ui::probe

// ImGui declares these four, and calls them for every widget once the probe is enabled.

void ImGuiTestEngineHook_ItemAdd(ImGuiContext* /*ctx*/, ImGuiID id, const ImRect& bb,
                                 const ImGuiLastItemData* /*item_data*/) {
  tandem::ui::probe::frame().boxes[id] = bb;
}

void ImGuiTestEngineHook_ItemInfo(ImGuiContext* /*ctx*/, ImGuiID id, const char* label,
                                  ImGuiItemStatusFlags /*flags*/) {
  const auto& boxes = tandem::ui::probe::frame().boxes;
  const auto box = boxes.find(id);
  if (label != nullptr && box != boxes.end()) tandem::ui::probe::rectangle(label, box->second.Min, box->second.Max);
}

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): the signature is ImGui's.
void ImGuiTestEngineHook_Log(ImGuiContext* /*ctx*/, const char* /*fmt*/, ...) {}

const char* ImGuiTestEngine_FindItemDebugLabel(ImGuiContext* /*ctx*/, ImGuiID /*id*/) { return ""; }
