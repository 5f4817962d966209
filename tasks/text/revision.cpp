#include "tasks/text/revision.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "support/text.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/writes.hpp"
#include "tasks/text/alignment.hpp"

namespace tandem::prose {
namespace {

struct Replacement {
  std::size_t position = 0;  ///< In the text as it was.
  Text old_words;
  Text new_words;
};

/// Joins what lies only a space apart, so that a new phrase is not strung on the spaces of the old one.
void add_replacement(std::vector<Replacement>& all, TextView text, Replacement next) {
  const std::size_t end = all.empty() ? 0 : all.back().position + all.back().old_words.size();
  const TextView gap = text.substr(end, next.position - end);
  if (all.empty() || (!gap.empty() && gap != U" ")) {
    all.push_back(std::move(next));
    return;
  }
  all.back().old_words.append(gap).append(next.old_words);
  all.back().new_words.append(gap).append(next.new_words);
}

std::vector<Replacement> replacements(TextView text, TextView wanted) {
  const std::vector<TextView> old_tokens = tokens_of(text);
  const std::vector<TextView> new_tokens = tokens_of(wanted);
  auto matches = align(old_tokens, new_tokens);
  matches.emplace_back(old_tokens.size(), new_tokens.size());
  std::vector<Replacement> all;
  for (std::size_t position = 0, x = 0, y = 0; const auto& [next_x, next_y] : matches) {
    Replacement between{.position = position};
    while (x < next_x) between.old_words += old_tokens[x++];
    while (y < next_y) between.new_words += new_tokens[y++];
    position += between.old_words.size() + (x < old_tokens.size() ? old_tokens[x].size() : 0);
    if (between.old_words != between.new_words) add_replacement(all, text, std::move(between));
    ++x;
    ++y;
  }
  return all;
}

/// By the letters that come and go, since a comparison of the two texts can match words that have nothing to do with
/// each other.
std::vector<Replacement> replacements_between(const Sequence& before, const Sequence& after) {
  const Text text = before.text();
  std::vector<Replacement> all;
  for (std::size_t position = 0; const Sequence::Letter& letter : after.letters()) {
    const std::optional<std::size_t> index = before.index_of(after.mark_of(letter));
    const bool was_shown = index && before.letters()[*index].shown();
    if (was_shown != letter.shown()) {
      Replacement one{.position = position};
      (was_shown ? one.old_words : one.new_words) += letter.value;
      add_replacement(all, text, std::move(one));
    }
    position += was_shown ? 1 : 0;
  }
  return all;
}

}  // namespace

Writes revise(Sequence sequence, TextView wanted, const Pen& pen) {
  std::vector<Replacement> all = replacements(sequence.text(), wanted);
  std::ranges::reverse(all);
  Writes writes;
  for (const auto& [position, old_words, new_words] : all)
    writes = std::move(writes) + sequence.splice(position, old_words.size(), new_words, pen);
  return writes;
}

std::vector<std::string> revision_in_words(const Document& document, std::span<const Write> writes) {
  Document after = document;
  apply(after, writes, {});
  std::vector<std::string> lines;
  for (const Replacement& one : replacements_between(Sequence{document}, Sequence{after})) {
    const std::string going{trimmed(encoded(one.old_words))};
    const std::string coming{trimmed(encoded(one.new_words))};
    if (going == coming) continue;
    lines.push_back(going.empty()    ? tr("Add “{}”", coming)
                    : coming.empty() ? tr("Delete “{}”", going)
                                     : tr("Replace “{}” with “{}”", going, coming));
  }
  return lines;
}

}  // namespace tandem::prose
