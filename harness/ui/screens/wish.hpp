#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "harness/client/participant/client.hpp"

namespace tandem::ui {

namespace errand {
struct OpenTab {
  std::string address;
};
/// Leaves the study for another page.
struct GoTo {
  std::string address;
};
struct Download {
  std::string name;
  std::string text;
};
}  // namespace errand

/// What only the browser or the desktop can do.
using Errand = std::variant<errand::OpenTab, errand::GoTo, errand::Download>;

/// The dialogs that a person opens. Others open by themselves.
enum class Question : std::uint8_t { none, contact, withdraw, stop_waiting, done };

/// What a click on a screen asks for.
using Wish = std::variant<Intent, Errand, Question>;

}  // namespace tandem::ui
