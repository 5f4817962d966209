#include "tasks/text/text_builder.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <ranges>

#include "tasks/document/writes.hpp"
#include "tasks/text/sequence.hpp"
#include "tasks/text/text_file.hpp"

namespace tandem::prose {
namespace {

/// The index after the first place from `from` on where someone has written this piece, whatever runs it is in.
std::optional<std::size_t> end_of(TextView piece, const Sequence& sequence, TextView text, std::size_t from) {
  const std::size_t found = text.find(piece, sequence.position_of(from));
  if (found == TextView::npos) return std::nullopt;
  const std::size_t last = sequence.index_at(found + piece.size() - 1);
  return sequence.run_of(sequence.letters()[last]).author != nobody ? std::optional{last + 1} : std::nullopt;
}

class TextBuilder final : public Builder {
 public:
  TextBuilder(const Document& solution, std::size_t member, const std::vector<Rights>& team)
      : pieces_{pieces_of(Sequence{solution}.text(), is_code(solution))}, may_write_{team.at(member).has(right::text)} {
    for (std::size_t other = 0; other < team.size(); ++other) {
      if (!team[other].has(right::text)) continue;
      turn_ += other < member ? 1 : 0;
      ++writers_;
    }
  }

  std::size_t gestures() const override { return may_write_ ? (pieces_.size() / writers_) + 1 : 0; }

  std::optional<BuildStep> next(const Document& mine, const NewId& new_id) const override {
    if (!may_write_) return std::nullopt;
    Sequence sequence{mine};
    const Progress progress = progress_in(sequence);
    if (!progress.unwanted.empty() && turn_ == 0)
      return BuildStep{.name = "delete_text", .writes = sequence.turn(progress.unwanted)};
    if (progress.done == pieces_.size() || progress.done % writers_ != turn_) return std::nullopt;
    return BuildStep{
        .name = "type_text",
        .writes = sequence.splice(sequence.position_of(progress.end), 0, pieces_[progress.done], {.new_id = new_id})};
  }

  bool complete(const Document& mine) const override {
    const Progress progress = progress_in(Sequence{mine});
    return writers_ == 0 || (progress.done == pieces_.size() && progress.unwanted.empty());
  }

  /// So that a task with no solution is not handed in as it began.
  std::optional<BuildStep> afterthought(const Document& mine, const NewId& new_id, Random& random) const override {
    Sequence sequence{mine};
    const auto is_given = [&](const Sequence::Letter& letter) { return sequence.run_of(letter).author == nobody; };
    const Progress progress = progress_in(sequence);
    if (!may_write_ || !std::ranges::all_of(std::span{sequence.letters()}.first(progress.end), is_given))
      return std::nullopt;
    Text line = sequence.letters().empty() ? U"(Simulated)" : U"\n(Simulated)";
    constexpr double most_words = 30;
    for (auto words = static_cast<int>(random.between(1, most_words)); words > 0; --words) line += U" word";
    return BuildStep{.name = "type_text",
                     .writes = sequence.splice(sequence.text().size(), 0, line, {.new_id = new_id})};
  }

 private:
  struct Progress {
    std::size_t done = 0;               ///< How many of the first pieces are there.
    std::size_t end = 0;                ///< The index after the last of those.
    std::vector<std::size_t> unwanted;  ///< Letters of the start that are shown, and that the solution lacks.
  };

  /// A piece is there if it is a run of its own, even a hidden one, or if the text has it next.
  Progress progress_in(const Sequence& sequence) const {
    std::map<TextView, std::vector<const Sequence::Run*>> by_text;
    for (auto letter = sequence.letters().rbegin(); letter != sequence.letters().rend(); ++letter) {
      if (letter->offset == 0) by_text[sequence.run_of(*letter).text].push_back(&sequence.run_of(*letter));
    }
    const Text text = sequence.text();
    Progress progress;
    for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
      std::vector<const Sequence::Run*>& runs = by_text[pieces_[piece]];
      std::optional<std::size_t> end;
      if (!runs.empty()) {
        end = sequence.indexes_of(runs.back()->id).back() + 1;
        runs.pop_back();
      } else if (progress.done == piece) {
        end = end_of(pieces_[piece], sequence, text, progress.end);
      }
      if (end && progress.done == piece) progress = {.done = piece + 1, .end = *end};
    }
    for (const auto& runs : std::views::values(by_text)) {
      for (const Sequence::Run* run : runs) {
        const auto is_shown = [&](std::size_t index) { return sequence.letters()[index].shown(); };
        if (run->author == nobody)
          std::ranges::copy_if(sequence.indexes_of(run->id), std::back_inserter(progress.unwanted), is_shown);
      }
    }
    return progress;
  }

  std::vector<Text> pieces_;
  bool may_write_;
  std::size_t writers_ = 0;
  std::size_t turn_ = 0;  ///< This member's place among the writers.
};

}  // namespace

std::unique_ptr<Builder> text_builder(const Document& solution, std::size_t member, const std::vector<Rights>& team) {
  return std::make_unique<TextBuilder>(solution, member, team);
}

}  // namespace tandem::prose
