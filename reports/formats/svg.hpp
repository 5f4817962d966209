#pragma once

#include <string>
#include <string_view>

#include "reports/report.hpp"

namespace tandem::reports {

/// Text as the content of an XML or HTML element, or of an attribute in double quotes.
std::string escaped(std::string_view text);

/// An <svg> element that is also a whole file.
std::string to_svg(const Figure& figure, bool simulated);

}  // namespace tandem::reports
