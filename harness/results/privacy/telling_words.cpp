#include "harness/results/privacy/telling_words.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <locale>
#include <string_view>
#include <vector>

namespace tandem::results {
namespace {

using boost::locale::conv::utf_to_utf;

/// In bytes. A shorter word is inside too many others, so it must be found whole.
constexpr std::size_t shortest_inner_word = 4;

/// Short words that are in nearly every sentence, and are hardly ever names.
constexpr std::string_view common_words =
    " all am an and any are as at be but by can did do for get got had has he her hey hi him his how if in is it its "
    "let ll me my new no not now of off oh ok on one or our out put re say see she so the to too try two up us use ve "
    "was way we who why yes yet you です ます した して ませ せん でし まし ない こと 我们 你们 这个 什么 可以 ";

/// In a script that does not set its words apart, every stretch of so many characters counts as one. Otherwise 0.
std::size_t word_length_in_script_of(wchar_t letter) {
  const auto within = [&](wchar_t first, wchar_t last) { return letter >= first && letter <= last; };
  const bool kana_or_han = within(0x3005, 0x3007) || within(0x3041, 0x30FF) || within(0x3400, 0x9FFF) ||
                           within(0xF900, 0xFAFF) || within(0xFF66, 0xFF9F) || within(0x20000, 0x323AF);
  const bool hangul = within(0xAC00, 0xD7A3);
  const bool thai_lao_burmese_or_khmer = within(0xE00, 0xEFF) || within(0x1000, 0x109F) || within(0x1780, 0x17FF);
  if (kana_or_han || hangul) return 2;
  return thai_lao_burmese_or_khmer ? 4 : 0;
}

/// In lower case, and cut at spaces, at punctuation and where such a script begins or ends. Some are empty.
std::vector<std::wstring> letter_stretches(const std::string& text) {
  static const std::locale unicode{"C.UTF-8"};
  const auto& letters = std::use_facet<std::ctype<wchar_t>>(unicode);
  std::vector<std::wstring> stretches(1);
  std::size_t script_before = 0;
  for (const wchar_t letter : utf_to_utf<wchar_t>(text)) {
    const std::size_t script = word_length_in_script_of(letter);
    const bool counts = script != 0 || letters.is(std::ctype_base::alnum, letter);
    if (!counts || script != script_before) stretches.emplace_back();
    if (counts) stretches.back() += letters.tolower(letter);
    script_before = script;
  }
  return stretches;
}

std::vector<std::string> sought_for(const std::wstring& stretch) {
  if (stretch.empty()) return {};
  const std::size_t length = std::min(word_length_in_script_of(stretch.front()), stretch.size());
  if (length == 0) {
    const std::string word = utf_to_utf<char>(stretch);
    if (word.size() >= shortest_inner_word) return {word};
    if (stretch.size() == 1 || stretch.front() <= L'9') return {};  // An initial or a small number.
    return {" " + word + " "};
  }
  std::vector<std::string> words;
  for (std::size_t begin = 0; begin + length <= stretch.size(); ++begin)
    words.push_back(utf_to_utf<char>(stretch.substr(begin, length)));
  return words;
}

}  // namespace

void TellingWords::learn(const std::string& text) {
  for (const std::wstring& stretch : letter_stretches(text)) {
    for (const std::string& word : sought_for(stretch)) {
      if (common_words.find(word.starts_with(' ') ? word : " " + word + " ") == std::string_view::npos)
        words_.insert(word);
    }
  }
}

bool TellingWords::found_in(const std::string& text) const {
  std::string bare = " ";
  for (const std::wstring& stretch : letter_stretches(text)) bare += utf_to_utf<char>(stretch) + " ";
  return std::ranges::any_of(words_, [&](const std::string& word) { return bare.find(word) != std::string::npos; });
}

}  // namespace tandem::results
