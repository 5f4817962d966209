#include "harness/study/director.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "conditions/counterbalancing.hpp"
#include "harness/study/transactions.hpp"
#include "support/text.hpp"

namespace tandem {
namespace {

/// A request that was granted, or that asked for what is so already.
Result<std::string> granted() { return std::string{}; }

Refusal out_of_place() { return Refusal{"That cannot be done at this step."}; }

/// Keeps the draws for different purposes independent of one another.
enum Draw : std::uint8_t { order_tie, shuffle };

}  // namespace

Branch::Outcome Director::record(ParticipantId participant, TeamId team, Fact fact) {
  const Event event{.time = now_, .participant = participant, .team = team, .origin = origin_, .fact = std::move(fact)};
  Branch::Outcome outcome = flow_.apply(event);
  listener_(event, outcome);
  return outcome;
}

void Director::start_server(const StudyFiles& files, bool simulated, Duration downtime) {
  if (files != flow_.latest_files()) record(0, 0, event::StudyDefined{.files = files, .simulated = simulated});
  record(0, 0, event::ServerStarted{downtime});
}

ParticipantId Director::consent(const std::string& token_hash, const Device& device) {
  const auto id = static_cast<ParticipantId>(flow_.participants().size() + 1);
  record(id, 0, event::Consented{.token_hash = token_hash, .version = flow_.latest_version(), .device = device});
  advance(flow_.participant(id));
  return id;
}

Writer Director::connect(ParticipantId id, Writer wanted) {
  const Participant& person = flow_.participant(id);
  const Writer writer = flow_.issued_to(wanted, id) ? wanted : flow_.next_writer();
  record(person, event::Connected{writer});
  if (flow_.step_of(person).type == StepType::pairing) form_team(person.version);
  return writer;
}

void Director::disconnect(ParticipantId id) { record(flow_.participant(id), event::Disconnected{}); }

std::string Director::submit(ParticipantId id, const Submission& submission) {
  if (!flow_.issued_to(submission.origin.writer, id)) return "A change from an unknown session was not saved.";
  if (flow_.has(submission.origin)) return {};
  const Participant& person = flow_.participant(id);
  end_if_out_of_time(person.team);
  if (submission.step != person.step && std::holds_alternative<request::Continue>(submission.request)) return {};

  origin_ = submission.origin;
  const Result<std::string> answer =
      submission.step == person.step
          ? std::visit([&](const auto& asked) { return grant(person, asked); }, submission.request)
          : Refusal{"That step had ended before your last change reached the server."};
  if (answer) return *answer;
  record(person, event::Rejected{answer.refusal().what()});
  return answer.refusal().what();
}

void Director::watch_clock() {
  for (const TeamId id : std::vector(flow_.running().begin(), flow_.running().end())) end_if_out_of_time(id);
}

Result<std::string> Director::grant(const Participant& person, const request::Continue& asked) {
  if (asked.page != person.page) return granted();
  switch (flow_.step_of(person).type) {
    case StepType::page:
    case StepType::tutorial:
    case StepType::practice: advance(person); return granted();
    case StepType::questionnaire: return turn_page(person);
    case StepType::task: get_ready(person); return granted();
    default: return out_of_place();
  }
}

Result<std::string> Director::grant(const Participant& person, const request::SetAnswer& asked) {
  if (flow_.step_of(person).type != StepType::questionnaire) return out_of_place();
  const QuestionnairePage page = flow_.page_of(person);
  const auto item = std::ranges::find(page.items, asked.item, &Item::id);
  if (item == page.items.end()) return Refusal{"That question is not on this page."};
  if (auto refusal = unacceptable(*item, asked.answer)) return *refusal;
  record(person, event::Answered{.item = asked.item, .answer = asked.answer});
  return granted();
}

Result<std::string> Director::grant(const Participant& person, const request::SetDone& asked) {
  const TrialRun* run = flow_.run_of(person);
  if (run == nullptr) return out_of_place();
  if (asked.done == flow_.done(person)) return granted();
  const Duration elapsed = run->elapsed(now_);
  record(person, asked.done ? Fact{event::MarkedDone{elapsed}} : Fact{event::DoneTakenBack{}});
  if (std::ranges::all_of(run->done, [](const auto& done) { return done.has_value(); })) {
    end_trial(flow_.team(person.team), Outcome::completed, elapsed);
  }
  return granted();
}

Result<std::string> Director::grant(const Participant& person, const request::Chat& asked) {
  if (!person.room || !person.room->workspace.sharing().features.chat) return out_of_place();
  if (asked.text.empty() || character_count(asked.text) > max_text_characters) {
    return Refusal{fmt::format("A message must have from 1 to {} characters.", max_text_characters)};
  }
  record(person, event::ChatSent{asked.text});
  return granted();
}

template <typename Change>
Result<std::string> Director::grant(const Participant& person, const Change& asked) {
  if (!person.room) return out_of_place();
  if (flow_.done(person)) return Refusal{"You are marked as done. Take that back to change your tree."};
  Workspace& workspace = person.room->workspace;
  const Asker asker{.stamp = {.author = person.room->seat_of(person.id), .time = now_}, .writer = origin_.writer};
  const Result<Transaction> transaction = transaction_for(workspace, asker, asked);
  if (!transaction) return transaction.refusal();

  record(person, event::Transacted{*transaction});
  std::string notice = shortfall(workspace.branch(transaction->branch).head(), *transaction);
  while (auto pulled = workspace.next_pull(now_)) record(0, person.team, event::Transacted{std::move(*pulled)});
  return notice;
}

void Director::advance(const Participant& person) {
  record(person, event::StepEntered{person.step + 1});
  const Study& study = flow_.study_of(person);
  const Step& step = flow_.step_of(person);
  if (step.type == StepType::pairing) form_team(person.version);
  if (step.type != StepType::questionnaire) return;

  const Random random = Random{study.seed}.branch(Draw::shuffle).branch(person.id).branch(person.step);
  const Arrangement arrangement = arrange(study.questionnaires.at(step.name), flow_.condition_of(person), random);
  record(person, event::QuestionnaireShown{.questionnaire = step.name, .arrangement = arrangement});
  if (arrangement.pages.empty()) advance(person);
}

Result<std::string> Director::turn_page(const Participant& person) {
  const Sitting& sitting = person.sittings.back();
  if (!missing_items(flow_.page_of(person), sitting.answers).empty()) {
    return Refusal{"Some questions on this page still need an answer."};
  }
  if (person.page + 1 < sitting.arrangement.pages.size()) {
    record(person, event::PageTurned{person.page + 1});
  } else {
    advance(person);
  }
  return granted();
}

void Director::form_team(std::size_t version) {
  const Study& study = flow_.study(version);
  std::vector<ParticipantId> members = flow_.waiting(version);
  if (members.size() < study.team_size) return;
  members.resize(study.team_size);

  std::vector<std::size_t> teams_by_order;
  teams_by_order.reserve(study.orders.size());
  for (const Order& order : study.orders) teams_by_order.push_back(flow_.teams_in(order.id));
  const auto id = static_cast<TeamId>(flow_.teams().size() + 1);
  const std::size_t order = least_filled(teams_by_order, Random{study.seed}.branch(Draw::order_tie).branch(id));
  record(0, id, event::TeamFormed{.members = members, .order = study.orders[order].id});
  for (const ParticipantId member : members) advance(flow_.participant(member));
}

void Director::get_ready(const Participant& person) {
  if (person.ready) return;
  record(person, event::Ready{});
  const bool all_ready = std::ranges::all_of(flow_.team(person.team).members, [&](ParticipantId id) {
    return flow_.participant(id).step == person.step && flow_.participant(id).ready;
  });
  const Trial& trial = *flow_.trial_of(person);
  if (all_ready) record(0, person.team, event::TrialStarted{.condition = trial.condition, .task = trial.task});
}

void Director::end_trial(const Team& team, Outcome outcome, Duration elapsed) {
  record(0, team.id, event::TrialEnded{.outcome = outcome, .elapsed_ms = elapsed});
  for (const ParticipantId member : team.members) advance(flow_.participant(member));
}

void Director::end_if_out_of_time(TeamId id) {
  if (!flow_.running().contains(id)) return;
  const Team& team = flow_.team(id);
  const std::optional<Duration> limit = flow_.step_of(flow_.participant(team.members.front())).limit;
  if (limit && team.trials.back().elapsed(now_) >= *limit) end_trial(team, Outcome::timeout, *limit);
}

}  // namespace tandem
