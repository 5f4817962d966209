#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace tandem::prose {

/// A character is a Unicode code point.
using Text = std::u32string;
using TextView = std::u32string_view;

Text decoded(std::string_view utf8);
std::string encoded(TextView text);

bool is_space(char32_t character);

/// A word is what stands between spaces, if it has a letter or a digit. Each Chinese or Japanese character is one.
std::size_t count_words(TextView text);
/// Whether the text has these words, whole, in any case and with any spaces between them.
bool has_words(TextView text, TextView words);

/// The sentences of prose, or the lines of code, each with the spaces before it. Together they are the text.
std::vector<TextView> passages_of(TextView text, bool code);
/// Each word, each mark of punctuation and each stretch of spaces. Together they are the text.
std::vector<TextView> tokens_of(TextView text);

}  // namespace tandem::prose
