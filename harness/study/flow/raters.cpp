#include "harness/study/flow/raters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tandem {

void Raters::apply(const event::RaterInvited& invited) {
  std::vector<Rater>& raters = raters_.at(static_cast<std::size_t>(invited.role));
  if (invited.rater == raters.size() + 1) raters.emplace_back();
  raters.at(invited.rater - 1) = {.label = invited.label, .token_hash = invited.token_hash};
}

void Raters::apply(const event::WorkShown& shown, TeamId team, Time time) {
  latest_[shown.judge] = judgements_.size();
  for (const ParticipantId author : shown.authors)
    by_work_.emplace(std::pair{author, shown.position}, judgements_.size());
  judgements_.push_back({.team = team, .work = shown, .shown = time});
}

void Raters::apply(const event::RatingPageTurned& turned) {
  std::size_t& page = latest_of(turned.judge).page;
  page = turned.to_first ? 0 : page + 1;
}

void Raters::ask(const Questionnaire& questionnaire) {
  std::set<std::string> parts;
  for (const Item& item : questionnaire.items())
    parts.insert(fmt::format("{} {} {} {} {}", item.id, item.min, item.max, item.step, item.reversed));
  for (const Scale& scale : questionnaire.scales) {
    parts.insert(fmt::format("{}: {} {} {} {} {}", scale.id, static_cast<int>(scale.rule), scale.multiplier,
                             scale.offset, scale.minimum, fmt::join(scale.items, " ")));
  }
  const std::string scoring = fmt::to_string(fmt::join(parts, "\n"));
  if (std::exchange(scoring_, scoring) == scoring) return;
  for (Judgement& one : judgements_) one.outdated = true;
  latest_.clear();
  by_work_.clear();
}

void Raters::apply(const event::CodeDefined& defined) {
  code_book_[defined.code] = defined.meaning;
  if (defined.removed) code_book_.erase(defined.code);
}

RaterId Raters::holder_of(RaterKind kind, const std::string& token_hash) const {
  const std::vector<Rater>& raters = of_kind(kind);
  const auto found = std::ranges::find(raters, token_hash, &Rater::token_hash);
  return token_hash.empty() || found == raters.end() ? 0 : static_cast<RaterId>(found - raters.begin() + 1);
}

const Judgement* Raters::latest(RaterId judge) const {
  const auto found = latest_.find(judge);
  return found == latest_.end() ? nullptr : &judgements_[found->second];
}

std::size_t Raters::finished_by(RaterId judge) const {
  return static_cast<std::size_t>(std::ranges::count_if(
      judgements_, [&](const Judgement& one) { return one.work.judge == judge && one.finished() && !one.outdated; }));
}

std::vector<const Judgement*> Raters::of_work(ParticipantId author, std::size_t position) const {
  std::vector<const Judgement*> found;
  for (auto [next, end] = by_work_.equal_range({author, position}); next != end; ++next)
    found.push_back(&judgements_[next->second]);
  return found;
}

std::optional<Refusal> Raters::why_not_code(const std::string& code) const {
  if (code_book_.contains(code)) return std::nullopt;
  return Refusal{"“" + code + "” is not in the code book. Choose one of its codes, or have the researcher add it."};
}

}  // namespace tandem
