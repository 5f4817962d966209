#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "support/translation.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem::prose {

/// Of a text that is shown. About 35,000 words.
constexpr std::size_t most_characters = 200'000;

namespace kind {
constexpr Kind text{'m'};
constexpr Kind run{'x'};      ///< Characters that one author put in one place.
constexpr Kind comment{'k'};  ///< On a range.
constexpr Kind clash{'z'};    ///< A passage that two authors changed before either had the other's change.
}  // namespace kind

namespace key {
constexpr auto language = "language";
// Of a run.
constexpr auto origin = "origin";
constexpr auto text = "text";  ///< It only grows.
constexpr auto how = "how";
constexpr auto strikes = "strikes";
// Of a comment and a clash.
constexpr auto first = "first";
constexpr auto last = "last";
constexpr auto closings =
    "closings";  ///< How often it has been closed or opened again, so that an odd count closes it.
constexpr auto words = "words";
/// Each side of a clash: its author's seat, and then the marks of the first and last character of each stretch it had.
inline constexpr std::array sides{"one", "other"};
}  // namespace key

namespace right {
constexpr Right text{.name = "text", .part = translatable("the text")};
constexpr Right comments{.name = "comments", .part = translatable("the comments"), .feature = "notes"};
}  // namespace right

/// How characters came into a text.
enum class How : std::uint8_t { typed, pasted, suggested };
inline constexpr std::array how_names{"typed", "pasted", "suggested"};

/// All but the first are code.
inline constexpr std::array languages{"prose", "c",      "cpp", "csharp", "java", "javascript",
                                      "lua",   "python", "r",   "sql",    "code"};

inline EntityId whole_text() { return EntityId::named(kind::text, "main"); }
inline const std::string& language_of(const Document& document) {
  return document.get<std::string>(whole_text(), key::language);
}
inline bool is_code(const Document& document) { return language_of(document) != languages.front(); }

std::vector<EntityKind> text_kinds();

}  // namespace tandem::prose
