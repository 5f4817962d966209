#pragma once

// The items that take more than one click to answer: numbers, texts and rankings.

#include <string>

#include "harness/protocol/keepsake.hpp"
#include "harness/protocol/screen.hpp"

namespace tandem {

/// What the field of an item with this answer holds.
AnswerDraft as_draft(const Answer& answer);

/// What an item's field holds: its draft, or else its answer.
AnswerDraft field_of(const Item& item, const screen::Questions& questions, const Drafts& drafts);

/// What to store for a draft. That is no answer if it has a problem, but for a text that is too long, whose start it
/// is.
Answer answer_from(const Item& item, const AnswerDraft& draft);

/// Why the page cannot be left with this draft on it. Empty if it can.
std::string problem_in(const Item& item, const AnswerDraft& draft);

}  // namespace tandem
