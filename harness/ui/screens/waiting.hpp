#pragma once

// Every wait says what it is for, how long it has lasted and can last, what follows, and how to get out of it.

#include <optional>

#include "harness/ui/screens/wish.hpp"

namespace tandem::ui {

/// Centred in the available width, below a heading that says what is awaited.
std::optional<Wish> draw_wait(const Wait& wait, Time now);

/// The same across the editor, for someone who is done before their partners.
std::optional<Wish> draw_wait_banner(const screen::Work& work, Wait wait, Time now);

}  // namespace tandem::ui
