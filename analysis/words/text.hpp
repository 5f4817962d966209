#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace tandem::analysis {

enum class Style : std::uint8_t { plain, italic, bold, subscript, code };

struct Span {
  std::string text;
  Style style = Style::plain;
};

/// Words with emphasis. There is no markup in them, so a user's text needs no care until it is rendered.
struct Text {
  Text() = default;
  Text(std::string text, Style style = Style::plain);
  Text(const char* text) : Text{std::string{text}} {}

  Text& operator+=(const Text& more);
  bool empty() const { return spans.empty(); }

  std::vector<Span> spans;
};

Text operator+(Text text, const Text& more);
Text italic(std::string text);
Text bold(std::string text);
Text code(std::string text);

/// Leaves out the parts that are empty.
Text joined(const std::vector<Text>& parts, const Text& separator);

/// "a", "a and b", "a, b and c"
std::string listed(const std::vector<std::string>& names);

/// Likewise, but only the first few of a long list: "a, b, c and 20 more"
std::string listed_briefly(std::vector<std::string> names);

/// "no_partner" as "No partner"
std::string as_words(std::string id);

/// Without emphasis; a subscript follows an underscore.
std::string to_string(const Text& text);

}  // namespace tandem::analysis
