#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "support/fields.hpp"

namespace tandem {

constexpr double max_magnitude = 1e9;
constexpr std::size_t max_options = 300;  ///< Room for a list of countries.
constexpr std::size_t max_likert_points = 101;

/// An item's keys in its file, falling back on its page's "each".
struct ItemFields {
  Field own;
  Field each;
  const std::set<std::string>* earlier_ids = nullptr;  ///< Of the questionnaire's items.

  Field operator[](std::string_view key) const { return own[key] || !each[key] ? own[key] : each[key]; }
  Field required(std::string_view key) const { return each[key] ? (*this)[key] : own.required(key); }
};

/// An item's and an option's text is plain, but for media. This gives its words, which are the first description if it
/// has no others, and the media as Markdown.
std::pair<std::string, std::string> split_media(std::string text);

}  // namespace tandem
