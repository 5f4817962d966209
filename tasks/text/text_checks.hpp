#pragma once

#include <memory>
#include <vector>

#include "support/fields.hpp"
#include "tasks/craft/checks.hpp"

namespace tandem::prose {

std::vector<SchemaKey> text_task_keys();
/// They ask for a length and for words. Nothing that was written is ever run.
std::shared_ptr<const Checks> read_text_checks(const Field& top);

}  // namespace tandem::prose
