#pragma once

#include <memory>
#include <vector>

#include "support/fields.hpp"
#include "tasks/craft/checks.hpp"

namespace tandem::story {

/// What the task.json of a story may hold, and its reader.
std::vector<SchemaKey> story_task_keys();
std::shared_ptr<const Checks> read_story_checks(const Field& top);

}  // namespace tandem::story
