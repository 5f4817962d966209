#include "tasks/text/text_measures.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <numeric>

#include "support/evenness.hpp"
#include "support/text.hpp"
#include "tasks/text/runs.hpp"
#include "tasks/text/sequence.hpp"

namespace tandem::prose {
namespace {

/// The usual threshold in keystroke logging: Wengelin (2006), in Computer Keystroke Logging and Writing, 107-130.
constexpr std::chrono::seconds shortest_pause{2};

bool partner_edited(const Authoring& trial, Time from, Time to) {
  for (std::size_t seat = 1; seat <= trial.edits.size(); ++seat) {
    const std::vector<Time>& edits = trial.edits[seat - 1];
    const auto next = std::ranges::upper_bound(edits, from);
    if (seat != trial.seat && next != edits.end() && *next <= to) return true;
  }
  return false;
}

void measure_rhythm(const Authoring& trial, Measured& values) {
  const std::vector<Time>& edits = trial.edits.at(trial.seat - 1);
  double& pauses = values["writing_pauses"];
  double& turns = values["writing_turns"] = edits.empty() ? 0 : 1;
  for (std::size_t next = 1; next < edits.size(); ++next) {
    if (edits[next] - edits[next - 1] < shortest_pause) continue;
    ++pauses;
    turns += partner_edited(trial, edits[next - 1], edits[next]) ? 1 : 0;
  }
}

void measure_shares(const Authoring& trial, const Sequence& sequence, Measured& values) {
  std::vector<double> by_seat(trial.edits.size());
  double pasted = 0;
  double suggested = 0;
  for (const Sequence::Letter& letter : sequence.letters()) {
    const Sequence::Run& run = sequence.run_of(letter);
    if (!letter.shown() || run.author == nobody) continue;
    ++by_seat.at(run.author - 1);
    suggested += run.how == How::suggested ? 1 : 0;
    pasted += run.how == How::pasted && run.author == trial.seat ? 1 : 0;
  }
  const double all = std::accumulate(by_seat.begin(), by_seat.end(), 0.0);
  const double own = values["characters_written"] = by_seat.at(trial.seat - 1);
  if (own > 0) values["pasted_share"] = pasted / own;
  if (all == 0) return;
  values["text_share"] = own / all;
  values["suggested_share"] = suggested / all;
  if (const std::optional<double> even = evenness(by_seat)) values["text_evenness"] = *even;
}

}  // namespace

std::vector<CraftMeasure> text_measures() {
  using enum CraftMeasure::Sort;
  return {
      {"text_words", "Words in the text", "The words in their final text, with any that it started with.", of_work},
      {"characters_written", "Characters written", "The characters in their final text that they typed or pasted."},
      {"pasted_share", "Share that was pasted",
       "Of those characters, the share that they pasted. Empty if there are none."},
      {"writing_pauses", "Pauses in writing", "Gaps of 2 s or more between two of their edits."},
      {"text_share", "Share of the final text",
       "Of the characters that were added to their final text, the share that they typed or pasted. Empty if none were "
       "added.",
       share},
      {"text_evenness", "Evenness of the final text",
       "As edit_evenness, for who wrote those characters. An accepted suggestion counts for the partner that made it.",
       of_team},
      {"suggested_share", "Share from suggestions",
       "Of those characters, the share that came from accepted suggestions.", of_team},
      {"partner_revisions", "Revisions of a partner's text",
       "The characters that they deleted or replaced, of those that a partner wrote or suggested. Undos do not count.",
       teamwork},
      {"writing_turns", "Turns at writing",
       "Their first edit, and each that ended a pause of theirs in which a partner had edited.", teamwork}};
}

Measured measure_text(const Authoring& trial) {
  const Sequence sequence{trial.work};
  Measured values{{"text_words", static_cast<double>(count_words(sequence.text()))}, {"partner_revisions", 0}};
  measure_rhythm(trial, values);
  measure_shares(trial, sequence, values);
  return values;
}

std::vector<std::string> counted_in_text(const Document& after, const Changes& changes) {
  std::vector<std::string> columns;
  for (const Change& change : changes) {
    if (makes(change) && change.entity.is(kind::comment)) columns.emplace_back("notes_added");
    if (change.field != key::strikes) continue;
    const Author author = author_of(after, change.entity);
    if (author != nobody && author != change.after.stamp.author)
      columns.insert(columns.end(), turned_by(change).hidden.size(), "partner_revisions");
  }
  return columns;
}

std::vector<Passage> passages_by_author(const Document& document) {
  const Sequence sequence{document};
  const Text text = sequence.text();
  std::vector<Passage> passages;
  for (std::size_t position = 0; const TextView words : passages_of(text, is_code(document))) {
    std::map<Author, std::size_t> counts;
    for (const std::size_t end = position + words.size(); position < end; ++position)
      ++counts[sequence.run_of(sequence.letters()[sequence.index_at(position)]).author];
    const Author author = std::ranges::max_element(counts, {}, [](const auto& one) { return one.second; })->first;
    const std::string line = encoded(words);
    if (!is_blank(line)) passages.push_back({.words = std::string{trimmed(line)}, .author = author});
  }
  return passages;
}

}  // namespace tandem::prose
