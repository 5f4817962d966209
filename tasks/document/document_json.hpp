#pragma once

// How cells are written in the log and in messages. Reading throws if the shape is wrong.

#include "support/json.hpp"
#include "tasks/document/document.hpp"

namespace tandem {

TANDEM_JSON(EntityId);
TANDEM_JSON(Point);
TANDEM_JSON(Stamp);
TANDEM_JSON(Write);

/// These add the same JSON to a text without building it first, which costs a server more than applying the edit.
void append_json(std::string& text, std::int64_t number);
void append_json(std::string& text, const std::string& words);
void append_json(std::string& text, const Stamp& stamp);
void append_json(std::string& text, const Write& write);
void append_json(std::string& text, const Writes& writes);

}  // namespace tandem
