#pragma once

// How the study's values are written, both in the log and in messages. Reading throws if the shape is wrong.

#include "harness/study/events/events.hpp"
#include "support/json.hpp"
#include "tasks/document/document_json.hpp"

namespace tandem {

TANDEM_JSON(Answer);
TANDEM_JSON(ClientTime);
TANDEM_JSON(Device);
TANDEM_JSON(Dismissal);
void to_json(Json& json, Ending self);
void from_json(const Json& json, Ending& self);
TANDEM_JSON(Observation);
TANDEM_JSON(Origin);
TANDEM_JSON(OutsideId);
TANDEM_JSON(Presence);
TANDEM_JSON(Submission);
TANDEM_JSON(Transaction);
void append_json(std::string& text, const Transaction& transaction);

namespace event {
TANDEM_JSON(Tagged);
TANDEM_JSON(ToolReported);
TANDEM_JSON(Transacted);
}  // namespace event

}  // namespace tandem
