#include "harness/client/participant/typing.hpp"

#include <algorithm>
#include <utility>

#include "support/text.hpp"

namespace tandem {
namespace {

/// The part of `after` that `before` does not begin or end with.
std::string_view inserted(std::string_view before, std::string_view after) {
  const auto same_start = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  before.remove_prefix(same_start);
  after.remove_prefix(same_start);
  const auto same_end = std::ranges::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).in1;
  after.remove_suffix(static_cast<std::size_t>(same_end - before.rbegin()));
  return after;
}

}  // namespace

void TypingMeter::see(std::size_t step, const std::string& item, std::size_t keystrokes, std::string_view before,
                      std::string_view after, Time now) {
  if (before == after) return;
  const bool continues = std::exchange(last_field_, {step, item}) == std::pair{step, item};
  if (!continues || unlogged_.empty()) unlogged_.push_back({.step = step, .item = item});
  telemetry::Typed& typed = unlogged_.back();
  if (continues) typed.typing_ms += std::max(now - last_change_, Duration{});
  last_change_ = now;
  typed.keystrokes += keystrokes;
  if (keystrokes > 0) return;
  ++typed.pastes;
  typed.pasted_characters += character_count(inserted(before, after));
}

std::vector<telemetry::Typed> TypingMeter::take() { return std::exchange(unlogged_, {}); }

}  // namespace tandem
