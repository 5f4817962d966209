#include "harness/ui/platform/web/gestures.hpp"

#include <emscripten/html5.h>
#include <imgui.h>

#include <string_view>
#include <utility>

namespace tandem::ui {
namespace {

std::function<void()>& gesture_action() {
  static std::function<void()> action;
  return action;
}

/// Other keys wait for the next frame, which also has the text that they type.
bool is_gesture(const EmscriptenKeyboardEvent& event) {
  const std::string_view key = event.key;
  if (key == " ") return (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_NavEnableKeyboard) != 0;
  const bool shortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
  return shortcut || key == "Enter" || (key == "Delete" && event.shiftKey);
}

}  // namespace

void during_gestures(std::function<void()> act) {
  gesture_action() = std::move(act);
  const auto on_release = [](int, const auto*, void*) -> EM_BOOL {
    gesture_action()();
    return EM_FALSE;
  };
  const auto on_key = [](int, const EmscriptenKeyboardEvent* event, void*) -> EM_BOOL {
    if (is_gesture(*event)) gesture_action()();
    return EM_FALSE;
  };
  // The window is the last to hear an event that bubbles.
  emscripten_set_mouseup_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, nullptr, EM_FALSE, on_release);
  emscripten_set_touchend_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, nullptr, EM_FALSE, on_release);
  emscripten_set_keydown_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, nullptr, EM_FALSE, on_key);
}

}  // namespace tandem::ui
