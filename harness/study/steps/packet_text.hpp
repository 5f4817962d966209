#pragma once

#include <string>
#include <string_view>

#include "harness/study/definition/definition.hpp"

namespace tandem {

// The Markdown of the ethics packet.

/// Shows as exactly this text, on one line.
std::string verbatim(std::string_view text);
/// Sets what a participant reads apart from the packet's own words.
std::string as_quotation(std::string_view markdown);
std::string in_minutes(Duration duration);

/// A heading's words, and the page that the step names.
std::string page_entry(std::string_view heading, const Study& study, const Step& step);
std::string brief_entry(const Task& task);
/// With `screens`, an answer that is not accepted ends the session.
std::string questionnaire_entry(const Questionnaire& questionnaire, bool screens);

}  // namespace tandem
