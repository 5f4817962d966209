#pragma once

#include "harness/editors/common/game/playing.hpp"

namespace tandem::ui {

/// A story's game: its scene, the conversation, the active points and the journal.
Playing story_playing();

}  // namespace tandem::ui
