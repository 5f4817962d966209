#pragma once

#include <optional>

#include "harness/protocol/recording.hpp"
#include "harness/study/flow/flow.hpp"
#include "logging/store.hpp"

namespace tandem {

/// A team's chat and then its typed answers, each with this coder's codes and nobody else's. Whoever withdrew has none.
TeamTexts texts_of(const Flow& flow, const Store& store, TeamId team, RaterId coder);

std::optional<Refusal> why_not_code(const Flow& flow, TeamId team, const event::TextCoded& coded);

}  // namespace tandem
