#pragma once

#include <string>
#include <string_view>

#include "reports/drawing.hpp"

namespace tandem::reports {

/// Text as the content of an XML or HTML element, or of an attribute in double quotes.
std::string escaped(std::string_view text);

/// An <svg> element that is also a whole file. The title is what a screen reader says.
std::string to_svg(const Drawing& drawing, std::string_view title);

}  // namespace tandem::reports
