#pragma once

// The screens that keep no state of their own. Each is drawn in the column that `StudyView` sets up.

#include <optional>
#include <string_view>

#include "harness/ui/screens/wish.hpp"

namespace tandem::ui {

void draw_connecting();
std::optional<Wish> draw_consent(const screen::Consent& consent, bool online);
std::optional<Wish> draw_page(const screen::Page& page);
std::optional<Wish> draw_lobby(const screen::Lobby& lobby, const std::optional<Wait>& wait, Time now);
std::optional<Wish> draw_get_ready(const screen::GetReady& trial, const std::optional<Wait>& wait, Time now);
/// A trial in the researcher's own tool.
std::optional<Wish> draw_outside_work(const Model& model, const screen::Work& work, Time now);
std::optional<Wish> draw_moderated(const screen::Moderated& step, const std::optional<Wait>& wait, Time now);
void draw_dismissed(std::string_view reason);

}  // namespace tandem::ui
