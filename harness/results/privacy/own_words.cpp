#include "harness/results/privacy/own_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace tandem::results {
namespace {

/// Anything shorter turns up in other people's sentences by chance.
constexpr std::size_t shortest_quotation = 6;

bool share_a_stretch(std::string_view a, std::string_view b) {
  const std::size_t length = std::min(a.size(), shortest_quotation);
  for (std::size_t at = 0; at + length <= a.size(); ++at) {
    if (b.find(a.substr(at, length)) != std::string_view::npos) return true;
  }
  return false;
}

}  // namespace

void OwnWords::learn(const Event& event) {
  const bool theirs = event.participant == person_;
  if (const auto* transacted = std::get_if<event::Transacted>(&event.fact)) {
    learn_writes(transacted->transaction.writes, theirs);
  } else if (theirs) {
    Fact fact = event.fact;
    censor_fact(fact, [&](const std::string& text, Typed sort) {
      if (sort == Typed::prose && text.size() >= shortest_quotation && !others_.contains(text)) quotable_.insert(text);
    });
  }
}

void OwnWords::learn_writes(const Writes& writes, bool theirs) {
  for (const Write& write : writes) {
    Writes one{write};
    censor_writes(one, [&](const std::string& text, Typed sort) {
      if (others_.contains(text)) return;
      const auto earlier = cells_.find({write.entity, write.field});
      const bool derived = sort == Typed::value && earlier != cells_.end() && share_a_stretch(earlier->second, text);
      if (!theirs && !derived && !in_trees_.contains(text)) {
        others_.insert(text);
        return;
      }
      claim(text);
      if (sort == Typed::value) cells_[{write.entity, write.field}] = text;
    });
  }
}

void OwnWords::claim(const std::string& text) {
  in_trees_.emplace(text, fmt::format("erased_{}_{}", person_, in_trees_.size() + 1));
  if (text.size() >= shortest_quotation) quotable_.insert(text);
}

void OwnWords::replace_in(std::string& text) const {
  if (const auto whole = in_trees_.find(text); whole != in_trees_.end()) {
    text = whole->second;
    return;
  }
  if (public_.contains(text)) return;
  // Longer texts sort after those that they begin with, and must go first.
  for (const std::string& quoted : std::views::reverse(quotable_)) {
    const auto named = in_trees_.find(quoted);
    const std::string blank = named == in_trees_.end() ? "erased" : named->second;
    for (auto at = text.find(quoted); at != std::string::npos; at = text.find(quoted, at + blank.size())) {
      text.replace(at, quoted.size(), blank);
    }
  }
}

}  // namespace tandem::results
