#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/study/events/rating_events.hpp"
#include "support/result.hpp"

namespace tandem {

/// A judge or a coder.
struct Rater {
  std::string label;
  std::string token_hash;  ///< Empty once their link is ended.
};

/// One judge's rating of one work.
struct Judgement {
  TeamId team = 0;
  event::WorkShown work;
  Time shown;
  Answers answers;
  std::size_t page = 0;
  bool outdated = false;  ///< The questions have since been scored otherwise, so it counts for nothing.

  bool finished() const { return page == work.arrangement.pages.size(); }
};

/// The part of a study's state that is about judges and coders. Each `apply` throws std::out_of_range for an event
/// that cannot follow from those before it.
class Raters {
 public:
  void apply(const event::RaterInvited& invited);
  void apply(const event::WorkShown& shown, TeamId team, Time time);
  void apply(const event::WorkRated& rated) { latest_of(rated.judge).answers[rated.item] = rated.answer; }
  void apply(const event::RatingPageTurned& turned);
  void apply(const event::CodeDefined& defined);
  /// For each version of the study that has judges. If more than its wording has changed, the judging starts again.
  void ask(const Questionnaire& questionnaire);

  /// By id, from 1.
  const std::vector<Rater>& of_kind(RaterKind kind) const { return raters_.at(static_cast<std::size_t>(kind)); }
  /// 0 if none of that kind has the link.
  RaterId holder_of(RaterKind kind, const std::string& token_hash) const;

  /// Oldest first.
  const std::vector<Judgement>& judgements() const { return judgements_; }
  /// Null if they have been shown nothing.
  const Judgement* latest(RaterId judge) const;
  std::size_t finished_by(RaterId judge) const;
  /// Of what someone handed in at a position, finished or not.
  std::vector<const Judgement*> of_work(ParticipantId author, std::size_t position) const;

  const CodeBook& code_book() const { return code_book_; }
  std::optional<Refusal> why_not_code(const std::string& code) const;

 private:
  Judgement& latest_of(RaterId judge) { return judgements_.at(latest_.at(judge)); }

  std::array<std::vector<Rater>, 2> raters_;
  std::vector<Judgement> judgements_;
  std::map<RaterId, std::size_t> latest_;
  std::multimap<std::pair<ParticipantId, std::size_t>, std::size_t> by_work_;
  CodeBook code_book_;
  std::string scoring_;  ///< Of the questionnaire that is asked.
};

}  // namespace tandem
