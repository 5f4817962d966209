#include "harness/pilot/simulated_judges.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/pilot/memory_link.hpp"
#include "harness/pilot/respondent.hpp"
#include "harness/server/secrets.hpp"
#include "harness/study/rules/director.hpp"
#include "harness/study/rules/judging.hpp"

namespace tandem::pilot {
namespace {

/// Of the first author, at the task of that trial.
Situation situation_of_work(const Flow& flow, const Judgement& open) {
  Situation at = situation_of(flow, flow.participant(*open.work.authors.begin()));
  const auto is_its_task = [&](const Step& step) {
    return step.offer() == Offer::trial && step.position == open.work.position;
  };
  at.step = static_cast<std::size_t>(std::ranges::find_if(at.study->steps, is_its_task) - at.study->steps.begin());
  return at;
}

void exchange_frames(MemoryLink& link, Hub& hub) {
  while (link.carry_up()) {
  }
  if (const auto failure = hub.flush()) throw Failure{*failure};
  while (link.carry_down()) {
  }
}

void rate_every_work(Hub& hub, MemoryLink& link, RaterId judge, Random seed) {
  link.connect(hub);
  for (exchange_frames(link, hub); !std::holds_alternative<screen::End>(link.model().screen.content);
       exchange_frames(link, hub)) {
    if (const auto* questions = std::get_if<screen::Questions>(&link.model().screen.content)) {
      const Respondent respondent{situation_of_work(hub.flow(), *open_judgement(hub.flow(), judge)), seed};
      for (const Item& item : std::vector{questions->content.items})
        link.client().dispatch(intent::SetAnswer{.item = item.id, .answer = respondent.rating(item, judge)});
    }
    link.client().dispatch(intent::Continue{});
    if (link.outgoing().empty() || !link.connected())
      throw Failure{"A simulated judge could not answer the questions."};
  }
}

}  // namespace

void judge_works(Hub& hub, const StudyFiles& files, const Clock& clock, Random seed) {
  const Study& study = hub.flow().study(hub.flow().latest_version());
  const std::size_t judges = study.judges_questionnaire() == nullptr ? 0 : study.judging.judges_per_work;
  for (RaterId judge = 1; judge <= judges; ++judge) {
    // Nobody can open it: a pilot is never served.
    const std::string token = fmt::format("{:0{}}", judge, token_digits);
    hub.start_over(files, [&](Director& director) {
      director.course().record(
          0, 0, event::RaterInvited{.rater = judge, .label = "Simulated judge", .token_hash = hash_of(token)});
    });
    MemoryLink link{clock, seed.branch(judge), {{"link", token}}};
    rate_every_work(hub, link, judge, seed);
  }
}

}  // namespace tandem::pilot
