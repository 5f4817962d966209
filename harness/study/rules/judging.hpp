#pragma once

#include <optional>
#include <vector>

#include "harness/study/events/requests.hpp"
#include "harness/study/flow/course.hpp"

namespace tandem {

/// What one person handed in. Partners who handed in the same thing turn out to have one work once it is opened.
struct WorkPlace {
  TeamId team = 0;
  std::size_t position = 0;
  ParticipantId author = 0;
};

/// Whether all its members have done every trial together, and none has withdrawn or been excluded.
bool is_judged(const Flow& flow, const Team& team);

/// Those of such teams. A shared work has one place.
std::vector<WorkPlace> work_places(const Flow& flow);

/// How many judges have finished with it.
std::size_t judges_of(const Flow& flow, const WorkPlace& place);

/// Those that still need this judge, in the judge's own random order.
std::vector<WorkPlace> places_due(const Flow& flow, RaterId judge, const std::set<RaterId>& present, Time now);

/// Null unless they have one to finish.
const Judgement* open_judgement(const Flow& flow, RaterId judge);

void show_work(Course& course, RaterId judge, const WorkPlace& place, std::set<ParticipantId> authors);

/// The page that the judge is on.
QuestionnairePage page_of(const Flow& flow, const Judgement& judgement);

/// Each returns why not, in words for the judge.
std::optional<Refusal> rate(Course& course, const Judgement& open, const request::SetAnswer& asked);
std::optional<Refusal> turn_page(Course& course, const Judgement& open, const request::Continue& asked);

}  // namespace tandem
