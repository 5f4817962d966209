#pragma once

#include "harness/client/forms/form.hpp"
#include "harness/client/participant/client.hpp"

namespace tandem::ui {

/// The words of a form, each in a box that floats near the bottom of the window.
void draw_notices(const form::Form& notices);

/// One notice, for as long as it is fresh, in a window that has no forms.
void draw_notice(const std::optional<Notice>& notice, Time now);

}  // namespace tandem::ui
