#pragma once

// The screens that keep no state of their own. Each is drawn in the column that `StudyView` sets up.

#include <optional>
#include <string_view>

#include "harness/client/client.hpp"

namespace tandem::ui {

void draw_connecting();
std::optional<Intent> draw_consent(const screen::Consent& consent, bool online);
std::optional<Intent> draw_page(const screen::Page& page);
void draw_lobby(const screen::Lobby& lobby);
std::optional<Intent> draw_get_ready(const screen::GetReady& trial);
void draw_end(const screen::End& end);
void draw_dismissed(std::string_view reason);

}  // namespace tandem::ui
