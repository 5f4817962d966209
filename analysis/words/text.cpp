#include "analysis/words/text.hpp"

#include <algorithm>
#include <cctype>

namespace tandem::analysis {

Text::Text(std::string text, Style style) {
  if (!text.empty()) spans.push_back({.text = std::move(text), .style = style});
}

Text& Text::operator+=(const Text& more) {
  spans.insert(spans.end(), more.spans.begin(), more.spans.end());
  return *this;
}

Text operator+(Text text, const Text& more) {
  text += more;
  return text;
}

Text italic(std::string text) { return {std::move(text), Style::italic}; }
Text bold(std::string text) { return {std::move(text), Style::bold}; }
Text code(std::string text) { return {std::move(text), Style::code}; }

Text joined(const std::vector<Text>& parts, const Text& separator) {
  Text whole;
  for (const Text& part : parts) {
    if (!whole.empty() && !part.empty()) whole += separator;
    whole += part;
  }
  return whole;
}

std::string listed(const std::vector<std::string>& names) {
  std::string list;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index > 0) list += index + 1 == names.size() ? " and " : ", ";
    list += names[index];
  }
  return list;
}

std::string listed_briefly(std::vector<std::string> names) {
  constexpr std::size_t most_named = 12;
  if (const std::size_t count = names.size(); count > most_named + 1) {
    names.resize(most_named);
    names.push_back(std::to_string(count - most_named) + " more");
  }
  return listed(names);
}

std::string as_words(std::string id) {
  std::ranges::replace(id, '_', ' ');
  if (!id.empty()) id.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(id.front())));
  return id;
}

std::string to_string(const Text& text) {
  std::string plain;
  for (const Span& span : text.spans) plain += (span.style == Style::subscript ? "_" : "") + span.text;
  return plain;
}

}  // namespace tandem::analysis
