#pragma once

// How the study's values are written, both in the log and in messages. Reading throws if the shape is wrong.

#include "harness/study/events/events.hpp"
#include "support/json.hpp"
#include "tasks/document/document_json.hpp"

namespace tandem {

TANDEM_JSON(AnswerState);
TANDEM_JSON(Cause);
TANDEM_JSON(DifferenceType);
TANDEM_JSON(Edition);
TANDEM_JSON(Ending);
TANDEM_JSON(Mode);
TANDEM_JSON(Outcome);
TANDEM_JSON(RaterKind);
TANDEM_JSON(Rights);
TANDEM_JSON(Observation);
TANDEM_JSON(Presence);
void append_json(std::string& text, const Transaction& transaction);

namespace event {
TANDEM_JSON(Tagged);
TANDEM_JSON(ToolReported);
TANDEM_JSON(Transacted);
}  // namespace event

}  // namespace tandem
