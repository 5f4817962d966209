#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "conditions/heads.hpp"
#include "harness/study/flow/flow.hpp"
#include "logging/store.hpp"
#include "tasks/craft.hpp"

namespace tandem::results {

/// All that was written in one trial, on any branch, put together from its keystrokes.
class Composition {
 public:
  explicit Composition(Document start) : work_{std::move(start)} {}

  /// Call with each transaction in order.
  void add(std::int64_t sequence, Transaction transaction);
  const Craft& craft() const { return craft_of(work_); }
  /// Their edits are numbered by sequence.
  std::vector<Sentence> sentences() const { return craft().sentences(work_, edits_); }

 private:
  Document work_;
  std::map<std::int64_t, Changes> edits_;
};

/// The sentences of all of one team's trials.
class TeamSentences {
 public:
  explicit TeamSentences(const Study& study) : study_{study} {}

  /// Call with each of the team's records in order.
  void see(const Record& record);
  /// Call once, after the last.
  std::vector<Sentence> take();

 private:
  void finish_trial();

  const Study& study_;
  std::optional<Composition> trial_;
  std::vector<Sentence> sentences_;
};

}  // namespace tandem::results
