#pragma once

#include "harness/client/participant/client.hpp"

namespace tandem::ui {

/// The latest notice alone, for as long as it is fresh.
void draw_notice(const std::optional<Notice>& notice, Time now, float raised_by = 0);

/// The messages that float over any screen: that the connection is lost, and the latest notice.
void draw_status(const Model& model, Time now);

}  // namespace tandem::ui
