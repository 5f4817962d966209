#pragma once

#include <optional>

#include "harness/ui/screens/wish.hpp"

namespace tandem::ui {

/// Contact the researcher, Withdraw and the consent form, each where it applies, on one line.
std::optional<Wish> draw_rights(const Model& model);

/// The strip below every screen, with those and a preview's banner. Full windows leave room for it.
std::optional<Wish> draw_footer(const Model& model);

}  // namespace tandem::ui
