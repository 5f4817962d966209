#include "tasks/text/sentences.hpp"

#include <span>
#include <utility>

#include "support/text.hpp"
#include "tasks/text/runs.hpp"
#include "tasks/text/sequence.hpp"

namespace tandem::prose {
namespace {

/// For each run, the edit that wrote each of its characters.
using EditsByRun = std::map<EntityId, std::vector<std::int64_t>>;

EditsByRun edits_by_run(const std::map<std::int64_t, Changes>& edits) {
  EditsByRun by_run;
  for (const auto& [number, changes] : edits) {
    for (const Change& change : changes) {
      if (change.entity.is(kind::run) && change.field == key::text)
        by_run[change.entity].resize(character_count(std::get<std::string>(change.after.value)), number);
    }
  }
  return by_run;
}

/// One author's letters in order, with a space and a null wherever others come between.
struct OwnLetters {
  Text text;
  std::vector<const Sequence::Letter*> letters;

  void add(const Sequence::Letter& letter) {
    if (!letters.empty() && letters.back() + 1 != &letter) {
      text += U' ';
      letters.push_back(nullptr);
    }
    text += letter.value;
    letters.push_back(&letter);
  }
};

Sentence sentence_from(std::span<const Sequence::Letter* const> letters, const Sequence& sequence,
                       const EditsByRun& edits) {
  Sentence sentence;
  Text marked;
  Text standing;
  Text all;
  bool deleted = false;
  for (const Sequence::Letter* letter : letters) {
    if (letter == nullptr) {
      marked += U' ';
      continue;
    }
    if (std::exchange(deleted, !letter->shown()) == letter->shown()) marked += deleted ? U'[' : U']';
    marked += letter->value;
    all += letter->value;
    if (!deleted) standing += letter->value;
    const Sequence::Run& run = sequence.run_of(*letter);
    sentence.author = run.author;
    sentence.edits.insert(edits.at(run.id).at(letter->offset));
    sentence.characters[run.id].push_back(letter->offset);
  }
  if (deleted) marked += U']';
  sentence.text = trimmed(encoded(marked));
  sentence.readings = {encoded(standing), encoded(all)};
  return sentence;
}

}  // namespace

std::vector<Sentence> sentences_by_author(const Document& document, const std::map<std::int64_t, Changes>& edits) {
  const Sequence sequence{document};
  const EditsByRun by_run = edits_by_run(edits);
  std::map<Author, OwnLetters> authors;
  for (const Sequence::Letter& letter : sequence.letters()) {
    const Sequence::Run& run = sequence.run_of(letter);
    if (letter.value != blot && by_run.contains(run.id)) authors[run.author].add(letter);
  }
  std::vector<Sentence> sentences;
  for (const auto& [author, own] : authors) {
    for (std::size_t done = 0; const TextView passage : passages_of(own.text, is_code(document))) {
      Sentence one = sentence_from(std::span{own.letters}.subspan(done, passage.size()), sequence, by_run);
      if (!one.text.empty()) sentences.push_back(std::move(one));
      done += passage.size();
    }
  }
  return sentences;
}

bool blot_out_sentence(Write& write, const Sentence& sentence) {
  const auto found = sentence.characters.find(write.entity);
  if (found == sentence.characters.end() || write.field != key::text) return false;
  auto& written = std::get<std::string>(write.value);
  Text text = decoded(written);
  for (const std::size_t offset : found->second) {
    if (offset < text.size()) text[offset] = blot;
  }
  const std::string before = std::exchange(written, encoded(text));
  return written != before;
}

}  // namespace tandem::prose
