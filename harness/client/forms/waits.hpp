#pragma once

#include "harness/client/forms/composition.hpp"

namespace tandem::form {

// Every wait says what it is for, how long it has lasted and can last, what follows, and how to get out of it.

/// The screen's wait, if it has one, below words that say what is awaited.
void compose_wait(const Composing& to);
/// Beside the editor, for someone who is done before their partners.
void compose_wait_for_done(const Composing& to, const screen::Work& work);
void compose_lobby(const Composing& to, const screen::Lobby& lobby);
void compose_get_ready(const Composing& to, const screen::GetReady& trial);
void compose_break(const Composing& to, const screen::Break& rest);
void compose_moderated(const Composing& to, const screen::Moderated& step);

}  // namespace tandem::form
