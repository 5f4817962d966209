#include "harness/study/rules/judging.hpp"

#include <algorithm>
#include <chrono>

#include "harness/study/measures/judged_columns.hpp"
#include "support/random.hpp"
#include "support/translation.hpp"

namespace tandem {
namespace {

/// A work that a judge has open is kept for them while they are connected, for this long at most. After that another
/// may take it, and it may get one rating more.
constexpr std::chrono::hours work_kept_for{1};

Random judges_random(const Flow& flow, RaterId judge, const WorkPlace& place) {
  constexpr std::uint64_t of_judges = 0x6a75646765;
  return Random{flow.study(flow.latest_version()).seed}
      .branch(of_judges)
      .branch(judge)
      .branch(place.author)
      .branch(place.position);
}

bool needs(const Flow& flow, const WorkPlace& place, RaterId judge, const std::set<RaterId>& present, Time now) {
  std::size_t taken = 0;
  for (const Judgement* one : flow.raters().of_work(place.author, place.position)) {
    if (one->work.judge == judge && one->finished()) return false;
    const bool kept = one->work.judge != judge && present.contains(one->work.judge) && now - one->shown < work_kept_for;
    if (one->finished() || kept) ++taken;
  }
  return taken < flow.study(flow.latest_version()).judging.judges_per_work;
}

}  // namespace

bool is_judged(const Flow& flow, const Team& team) {
  const auto has_trial_ahead = [&](ParticipantId id) { return flow.has_trial_ahead(flow.participant(id)); };
  return !team.short_handed && std::ranges::none_of(team.members, has_trial_ahead) && flow.counts(team);
}

std::vector<WorkPlace> work_places(const Flow& flow) {
  std::vector<WorkPlace> places;
  for (const Team& team : flow.teams()) {
    if (!is_judged(flow, team)) continue;
    for (std::size_t position = 1; position <= team.trials.size(); ++position) {
      const Condition& condition = flow.study(team.version).condition(team.trials[position - 1].trial.condition);
      const std::size_t works = !leaves_a_work(condition)              ? 0
                                : condition.sharing.mode == Mode::live ? 1
                                                                       : team.members.size();
      for (std::size_t seat = 0; seat < works; ++seat)
        places.push_back({.team = team.id, .position = position, .author = team.members[seat]});
    }
  }
  return places;
}

std::size_t judges_of(const Flow& flow, const WorkPlace& place) {
  return static_cast<std::size_t>(
      std::ranges::count_if(flow.raters().of_work(place.author, place.position), &Judgement::finished));
}

std::vector<WorkPlace> places_due(const Flow& flow, RaterId judge, const std::set<RaterId>& present, Time now) {
  if (flow.study(flow.latest_version()).judges_questionnaire() == nullptr) return {};
  std::vector<WorkPlace> places = work_places(flow);
  std::erase_if(places, [&](const WorkPlace& place) { return !needs(flow, place, judge, present, now); });
  std::ranges::sort(places, {}, [&](const WorkPlace& place) { return judges_random(flow, judge, place).next(); });
  return places;
}

const Judgement* open_judgement(const Flow& flow, RaterId judge) {
  const Judgement* latest = flow.raters().latest(judge);
  return latest != nullptr && !latest->finished() && is_judged(flow, flow.team(latest->team)) ? latest : nullptr;
}

void show_work(Course& course, RaterId judge, const WorkPlace& place, std::set<ParticipantId> authors) {
  const Flow& flow = course.flow();
  const Questionnaire& questionnaire = *flow.study(flow.latest_version()).judges_questionnaire();
  course.record(
      0, place.team,
      event::WorkShown{.judge = judge,
                       .position = place.position,
                       .authors = std::move(authors),
                       .version = flow.latest_version(),
                       .arrangement = arrange(questionnaire, nullptr, judges_random(flow, judge, place).branch(1))});
}

QuestionnairePage page_of(const Flow& flow, const Judgement& judgement) {
  return page_as_shown(*flow.study(judgement.work.version).judges_questionnaire(), judgement.work.arrangement,
                       judgement.page);
}

std::optional<Refusal> rate(Course& course, const Judgement& open, const request::SetAnswer& asked) {
  const QuestionnairePage page = page_of(course.flow(), open);
  const auto item = std::ranges::find(page.items, asked.item, &Item::id);
  if (item == page.items.end()) return std::nullopt;  // It was sent again after its page was left.
  if (auto refusal = unacceptable(*item, asked.answer)) return refusal;
  const auto given = open.answers.find(asked.item);
  if (given == open.answers.end() || given->second != asked.answer)
    course.record(0, open.team, event::WorkRated{.judge = open.work.judge, .item = asked.item, .answer = asked.answer});
  return std::nullopt;
}

std::optional<Refusal> turn_page(Course& course, const Judgement& open, const request::Continue& asked) {
  if (asked.page != open.page) return std::nullopt;
  if (!missing_items(page_of(course.flow(), open), open.answers).empty())
    return Refusal{tr("Please answer this question.")};
  course.record(0, open.team, event::RatingPageTurned{.judge = open.work.judge});
  return std::nullopt;
}

}  // namespace tandem
