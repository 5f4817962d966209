#include "harness/ui/platform/web/by_hand.hpp"

#include <emscripten/val.h>

namespace tandem::ui {
namespace {

/// Opens the dialog that holds the element with this id, and returns the element.
emscripten::val shown_in_dialog(const std::string& id) {
  auto element = emscripten::val::global("document").call<emscripten::val>("getElementById", id);
  const auto dialog = element.call<emscripten::val>("closest", std::string{"dialog"});
  if (!dialog["open"].as<bool>()) dialog.call<void>("showModal");
  return element;
}

}  // namespace

void offer_to_copy(const std::string& text) {
  emscripten::val field = shown_in_dialog("uncopied");
  field.set("value", text);
  field.call<void>("select");
}

void offer_to_open(const std::string& address) { shown_in_dialog("unopened").set("href", address); }

}  // namespace tandem::ui
