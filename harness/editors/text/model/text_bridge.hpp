#pragma once

#include <memory>

#include "harness/editors/common/model/page_bridge.hpp"

namespace tandem {

/// What it says and hears is declared in page/messages.ts.
std::unique_ptr<PageBridge> text_bridge();

}  // namespace tandem
