#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/mistake.hpp"
#include "tasks/arena/check.hpp"
#include "tasks/arena/known_verdicts.hpp"
#include "tasks/arena/playthrough.hpp"

namespace tandem::arena {

/// Where a task's work runs, and what it must do there.
struct Arena {
  Level level = usual_level();
  Role character = Role::slime;
  std::vector<Check> checks;
};

/// For a work that is a level, and so is played in place of its arena's.
std::optional<Level> own_level(const Document& document);

struct Grade {
  std::vector<Verdict> verdicts;  ///< In the order of the checks.
  std::size_t passed() const;
};

Grade grade(const Arena& arena, const Document& document);

Verdict verdict_on(const Arena& arena, const Check& check, const Document& document);

/// Quicker than `grade` for a tree that does not, since it stops at the first failure.
bool passes_every_check(const Arena& arena, const Document& document);

/// An arena's checks, for those who know only the interface of crafts.
class ArenaChecks final : public PlayedChecks {
 public:
  explicit ArenaChecks(Arena arena) : arena_{std::move(arena)} {}
  const Arena& arena() const { return arena_; }

  std::size_t count() const override { return arena_.checks.size(); }
  std::vector<CheckResult> run(const Document& work) const override;
  bool all_pass(const Document& work) const override;
  NearMisses near_misses(const Document& solution) const override;
  std::unique_ptr<Playthrough> play(const Document& work, std::optional<std::size_t> check) const override;

 private:
  Arena arena_;
  mutable KnownVerdicts known_;
};

/// What a `task.json` holds for playing. A task whose craft has no arena gets the usual one.
struct TaskFile {
  std::string title;
  Arena arena;
};

/// Adds all that is wrong with the text to `mistakes`.
TaskFile read_task_file(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes);

}  // namespace tandem::arena
