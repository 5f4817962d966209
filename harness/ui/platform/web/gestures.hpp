#pragma once

#include <functional>

namespace tandem::ui {

/// Calls `act` inside each browser event that can press a button or ask for a copy, after GLFW has heard of it. WebKit
/// lets a page copy, download or open a tab only there.
void during_gestures(std::function<void()> act);

}  // namespace tandem::ui
