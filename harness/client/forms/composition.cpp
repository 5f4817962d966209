#include "harness/client/forms/composition.hpp"

namespace tandem::form {

void Composing::prose(const std::string& markdown) const {
  if (!markdown.empty()) add(Prose{markdown});
}

void Composing::button(Button button, Wishes wishes) const {
  this->button(std::move(button), [asked = std::move(wishes)](const Act&) { return asked; });
}

void Composing::button(Button button, Handler handler) const {
  if (button.label.empty()) button.label = tr(button.id);
  if (button.enabled) on(button.id, std::move(handler));
  if (form.blocks.empty() || !std::holds_alternative<Buttons>(form.blocks.back())) add(Buttons{});
  std::get<Buttons>(form.blocks.back()).buttons.push_back(std::move(button));
}

}  // namespace tandem::form
