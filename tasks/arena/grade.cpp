#include <algorithm>
#include <map>
#include <utility>

#include "tasks/arena/arena_craft.hpp"
#include "tasks/arena/match.hpp"

namespace tandem::arena {

std::size_t Grade::passed() const {
  return static_cast<std::size_t>(std::ranges::count_if(verdicts, &Verdict::passed));
}

namespace {

/// Judges one document by any number of checks.
class Judge {
 public:
  Judge(const Arena& arena, const Document& document)
      : arena_{arena}, program_{std::make_shared<const Program>(compile(document))}, document_{document} {}

  Verdict verdict_on(const Check& check) {
    if (check.judge != nullptr) {
      ArenaCraft::Referee& referee = referees_[check.judge];
      if (!referee) referee = check.judge->referee(document_);
      return referee(check);
    }
    if (known_ == nullptr) return play(check);
    return known_->on(check, conduct_, [&] { return play(check); });
  }

  /// Reasons are translated, so each language's are kept apart.
  void remember_in(KnownVerdicts& known) {
    known_ = &known;
    conduct_ = tr("Passed.") + conduct_of(*program_);
  }

 private:
  Verdict play(const Check& check) const {
    std::optional<Verdict> first;
    for (std::uint64_t seed = 1; seed <= check.runs; ++seed) {
      Game game{program_, arena_.level, arena_.character, seed};
      Scenario scenario{check, game};
      while (!scenario.verdict()) scenario.advance(game);
      Verdict verdict = *scenario.verdict();
      verdict.seed = seed;
      if (!verdict.passed || !game.drew()) return verdict;
      if (!first) first = std::move(verdict);
    }
    return first.value();
  }

  const Arena& arena_;
  std::shared_ptr<const Program> program_;
  const Document& document_;
  std::map<const ArenaCraft*, ArenaCraft::Referee> referees_;
  KnownVerdicts* known_ = nullptr;
  std::string conduct_;
};

}  // namespace

const std::vector<const ArenaCraft*>& arena_crafts() {
  static const auto all = [] {
    std::vector<const ArenaCraft*> found;
    for (const Craft* craft : crafts()) {
      if (const auto* one = dynamic_cast<const ArenaCraft*>(craft)) found.push_back(one);
    }
    return found;
  }();
  return all;
}

Program compile(const Document& document) {
  for (const ArenaCraft* craft : arena_crafts()) {
    if (!document.living(craft->anchor())) continue;
    if (std::optional<Program> program = craft->program(document)) return *std::move(program);
  }
  return {};
}

std::optional<Level> own_level(const Document& document) {
  const auto* craft = dynamic_cast<const ArenaCraft*>(&craft_of(document));
  return craft != nullptr ? craft->level(document) : std::nullopt;
}

Grade grade(const Arena& arena, const Document& document) {
  Judge judge{arena, document};
  Grade result;
  for (const Check& check : arena.checks) result.verdicts.push_back(judge.verdict_on(check));
  return result;
}

Verdict verdict_on(const Arena& arena, const Check& check, const Document& document) {
  return Judge{arena, document}.verdict_on(check);
}

bool passes_every_check(const Arena& arena, const Document& document) {
  Judge judge{arena, document};
  return std::ranges::all_of(arena.checks, [&](const Check& check) { return judge.verdict_on(check).passed; });
}

bool ArenaChecks::all_pass(const Document& work) const {
  Judge judge{arena_, work};
  judge.remember_in(known_);
  return std::ranges::all_of(arena_.checks, [&](const Check& check) { return judge.verdict_on(check).passed; });
}

std::vector<CheckResult> ArenaChecks::run(const Document& work) const {
  Judge judge{arena_, work};
  judge.remember_in(known_);
  std::vector<CheckResult> results;
  for (const Check& check : arena_.checks) {
    const Verdict verdict = judge.verdict_on(check);
    results.push_back({.id = check.id,
                       .title = check.title,
                       .passed = verdict.passed,
                       .reason = verdict.reason,
                       .trace = verdict.trace});
  }
  return results;
}

std::unique_ptr<Playthrough> ArenaChecks::play(const Document& work, std::optional<std::size_t> check) const {
  return std::make_unique<Match>(arena_, work, check ? &arena_.checks.at(*check) : nullptr);
}

NearMisses ArenaChecks::near_misses(const Document& solution) const {
  NearMisses misses;
  for (const ArenaCraft* craft : arena_crafts()) {
    if (solution.living(craft->anchor())) craft->add_near_misses(solution, arena_.level, misses);
  }
  return misses;
}

}  // namespace tandem::arena
