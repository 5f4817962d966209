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
/// Its title, and then its pages. `if_not_accepted` completes "Any other answer ...".
std::string questionnaire_entry(const Study& study, const Step& step, std::string_view if_not_accepted);
/// What a step takes for an item that has "accept": "“A” or “B”", or in a quiz "exactly “A” and “B”".
std::string accepted_in_words(const Step& step, const Item& item);
/// "“Have you used it?” was answered with “Yes”"
std::string when_in_words(const Study& study, const When& when);
/// A line of Markdown that says so, or nothing.
std::string when_entry(const Study& study, const std::optional<When>& when);

}  // namespace tandem
