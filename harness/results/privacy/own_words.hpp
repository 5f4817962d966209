#pragma once

#include <map>
#include <set>
#include <string>

#include "harness/results/privacy/censor.hpp"

namespace tandem::results {

/// What one person typed, and what takes its place wherever it has been copied to.
class OwnWords {
 public:
  OwnWords(ParticipantId person, std::set<std::string> public_words)
      : person_{person}, public_{std::move(public_words)}, others_{public_} {}

  /// Call with each event of the person and their team, in order. A text is theirs if they were the first to write it,
  /// or if a partner made it by changing one of theirs.
  void learn(const Event& event);

  /// Replaces those texts, and quotations of them.
  void replace_in(std::string& text) const;

 private:
  void learn_writes(const Writes& writes, bool theirs);
  void claim(const std::string& text);

  ParticipantId person_;
  std::set<std::string> public_;
  std::set<std::string> others_;                 ///< Those, and what partners wrote first.
  std::map<std::string, std::string> in_trees_;  ///< With what replaces each.
  std::set<std::string> quotable_;
  /// Their latest text in each cell.
  std::map<std::pair<EntityId, std::string>, std::string> cells_;
};

}  // namespace tandem::results
