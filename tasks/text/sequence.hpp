#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "tasks/craft/builder.hpp"
#include "tasks/text/characters.hpp"
#include "tasks/text/kinds.hpp"
#include "tasks/text/marks.hpp"

namespace tandem::prose {

/// What new characters are written with.
struct Pen {
  NewId new_id;
  How how = How::typed;
  std::optional<Writer> writer;  ///< Typing lengthens this writer's run, where it goes on from one.
};

/// All the characters that a text has ever had, in order. Each run hangs before or after the character at which it was
/// put, so the order is the same whenever the runs arrive, and passages that are typed in one place at once do not
/// mix. This is Fugue: Weidner and Kleppmann (2023), The Art of the Fugue, arXiv:2305.00583.
///
/// An index counts all letters, and a position only those that are shown.
class Sequence {
 public:
  struct Run {
    EntityId id;
    Text text;
    Author author = nobody;
    How how = How::typed;
  };
  struct Letter {
    char32_t value = 0;
    std::uint32_t run = 0;
    std::uint32_t strikes = 0;
    std::uint16_t offset = 0;
    bool followed = false;  ///< Something hangs after it, if only the rest of its run.

    bool shown() const { return strikes % 2 == 0; }
  };

  Sequence() = default;
  explicit Sequence(const Document& document);

  const std::vector<Letter>& letters() const { return letters_; }
  const Run& run_of(const Letter& letter) const { return runs_[letter.run]; }
  Mark mark_of(const Letter& letter) const { return {run_of(letter).id, letter.offset}; }
  /// What is shown.
  Text text() const;

  /// The index of the letter at a position; past the end, the number of letters.
  std::size_t index_at(std::size_t position) const;
  std::size_t position_of(std::size_t index) const;
  /// The indexes of a run's letters, by offset. Empty if it is not here.
  std::span<const std::uint32_t> indexes_of(const EntityId& run) const;
  std::optional<std::size_t> index_of(const Mark& mark) const;

  // These change the sequence, and return the writes that change its document likewise. Their authors stay unknown.

  Writes splice(std::size_t position, std::size_t removed, TextView inserted, const Pen& pen);
  /// Hides those of these letters that are shown, and shows the others.
  Writes turn(std::span<const std::size_t> indexes);

 private:
  /// The run that typing here lengthens, if any.
  std::optional<std::uint32_t> run_to_lengthen(std::size_t index, std::size_t more, const Pen& pen) const;
  Origin origin_at(std::size_t index) const;
  Writes insert(std::size_t index, TextView text, const Pen& pen);

  std::vector<Run> runs_;
  std::vector<Letter> letters_;
  /// An index and its position, near which the next edit is likely to be.
  mutable std::size_t near_index_ = 0;
  mutable std::size_t near_position_ = 0;
  mutable std::unordered_map<EntityId, std::vector<std::uint32_t>> indexes_;  ///< Made when it is first wanted.
};

}  // namespace tandem::prose
