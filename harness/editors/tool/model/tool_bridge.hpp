#pragma once

#include <memory>

#include "harness/editors/common/model/page_bridge.hpp"

namespace tandem {

/// The page sends {"hello": true} when the tool's script has loaded, and {"call": TEXT} for each of its calls. TEXT is
/// JSON: {"set": {KEY: VALUE}}, {"report": NAME, "details": {…}} or {"done": true}.
///
/// The first news is {"address"}. After a hello, news has whichever of these is new:
///   "changes"   {KEY: {"value", "author"}, or null if it is gone}
///   "people"    {"seat", "team", "readOnly", "stage", "language"}
///   "answers"   for each call in turn, why it was refused, or "".
std::unique_ptr<PageBridge> tool_bridge();

}  // namespace tandem
