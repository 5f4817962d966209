#include "harness/pilot/simulated_participant.hpp"

#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "harness/client/forms/answer_drafts.hpp"
#include "harness/pilot/partners/partner_seats.hpp"
#include "support/json.hpp"
#include "support/overloaded.hpp"
#include "tasks/craft.hpp"

namespace tandem::pilot {
namespace {

using namespace std::chrono_literals;

constexpr Duration reading_time = 20s;
constexpr Duration answering_time = 3s;
constexpr Duration practice_time = 60s;
/// Building takes this share of a task's time, which leaves some for waiting on a partner.
constexpr double building_share = 0.5;

constexpr double accepted_share = 0.75;  ///< Of suggestions.
/// A lock or a role can refuse every one.
constexpr std::size_t most_deletions = 20;
constexpr std::array chat_lines{"(Simulated) Let's share the work.", "(Simulated) My part is in."};

}  // namespace

void SimulatedParticipant::act() {
  const Model& model = client_.model();
  if (!model.online || model.unsaved > 0) return;
  if (model.screen.answer_by) client_.dispatch(intent::StillHere{});
  if (client_.now() < busy_until_) return;
  const auto go_on = [&](const Intent& intent) {
    if (must_hold_back()) return;
    client_.dispatch(intent);
    pause(reading_time);
  };
  std::visit(Overloaded{[&](const screen::Consent&) { go_on(intent::GiveConsent{}); },
                        [&](const screen::Page&) { go_on(intent::Continue{}); },
                        [&](const screen::GetReady& get_ready) {
                          if (!get_ready.members.at(get_ready.seat - 1).ready) client_.dispatch(intent::Continue{});
                        },
                        [&](const screen::Questions& questions) { answer(questions); },
                        [&](const screen::Moderated&) { go_on(intent::Skip{}); },
                        [&](const screen::Work& task) { model.editor ? work(task, *model.editor) : use_tool(task); },
                        [](const auto&) {}},
             model.screen.content);
}

void SimulatedParticipant::answer(const screen::Questions& questions) {
  pause(answering_time);
  const Recruitment& rules = flow_.study_of(flow_.participant(id_)).recruitment;
  const bool may_answer = questions.tries == 0 || questions.marks < questions.tries;
  for (const Item& item : as_answered(questions.content, questions.answers).items) {
    const bool to_correct = questions.wrong.contains(item.id) && corrected_.insert(item.id).second;
    if (!may_answer || (questions.answers.contains(item.id) && !to_correct)) continue;
    Answer answer = respondent().answer(item);
    if (!part_.casting.answer.empty() && item.id == rules.matching_item &&
        flow_.participant(id_).sittings.back().questionnaire == rules.matching_questionnaire) {
      answer = {.state = AnswerState::answered, .choices = {part_.casting.answer}};
      if (writes_in(item, answer.choices)) answer.text = "Simulated";
    }
    if (!answer.text.empty()) type(item, answer);
    client_.dispatch(intent::SetAnswer{.item = item.id, .answer = answer});
    return;
  }
  if (must_hold_back()) return;
  corrected_.clear();
  client_.dispatch(intent::Continue{});
}

void SimulatedParticipant::type(const Item& item, const Answer& answer) {
  client_.dispatch(intent::DraftAnswer{.item = item.id, .draft = as_draft(answer), .keystrokes = answer.text.size()});
}

bool SimulatedParticipant::must_hold_back() const {
  if (flow_.teams().size() >= part_.casting.earlier_teams) return false;
  const Study& study = flow_.study(flow_.latest_version());
  const Screen& screen = client_.model().screen;
  const auto* questions = std::get_if<screen::Questions>(&screen.content);
  const auto is_certain = [](const QuestionnairePage& page) { return !page.when && !page.items.front().when; };
  if (questions != nullptr && questions->pages_before + 1 < questions->page_count &&
      is_certain(study.questionnaires.at(study.steps.at(screen.step).name).pages.back()))
    return false;
  const std::span<const Step> before = steps_before_pairing(study);
  return screen.step < before.size() && std::ranges::all_of(
                                            before.subspan(screen.step + 1),
                                            [](const Step& step) { return step.when || step.offer() == Offer::rest; });
}

void SimulatedParticipant::begin(const screen::Work& work, const Editor& editor) {
  intention_.emplace(intend(work, editor));
  if (work.practice()) return;
  use_features(editor);
  if (work.embed.empty()) return;
  for (const event::ToolReported& one : respondent().tool_events())
    client_.dispatch(intent::ToolReport{.name = one.name, .details = one.details});
}

void SimulatedParticipant::work(const screen::Work& work, const Editor& editor) {
  if (work.done || !flow_.participant(id_).room || client_.model().screen.step != flow_.participant(id_).step) return;
  if (!intention_ || intention_->step != client_.model().screen.step) begin(work, editor);
  if (say(editor, 0)) return;
  if (work.suggestion && part_.builds == Builds::its_share) {
    client_.dispatch(
        intent::AnswerSuggestion{.number = work.suggestion->number, .accepted = random_.chance(accepted_share)});
    return;
  }

  if ((intention_->errs && intention_->built) || is_complete(editor)) {
    intention_->built = true;
    if (say(editor, 1) || add_afterthought(editor) || client_.now() < intention_->finish || spoil(editor)) return;
    if (work.practice() && must_hold_back()) return;
    client_.dispatch(work.practice() ? Intent{intent::Continue{}} : Intent{intent::SetDone{true}});
    return;
  }
  pause(intention_->pace);
  if (take(intention_->builder->next(editor.document(), new_ids()))) return;
  if (editor.desk.sharing().mode != Mode::async) return;
  for (const auto& [branch, seen] : editor.desk.seen()) client_.dispatch(EditorIntent{intent::Sync{branch}});
}

/// A finished work is looked at every second until its time is up, and seldom changes.
bool SimulatedParticipant::is_complete(const Editor& editor) {
  const Intention::Edition now{editor.desks, editor.branch, editor.desk.own().at(editor.branch).edition};
  if (intention_->complete_at != now && intention_->builder->complete(editor.document())) intention_->complete_at = now;
  return intention_->complete_at == now;
}

void SimulatedParticipant::use_tool(const screen::Work& work) {
  if (work.done || client_.model().screen.step != flow_.participant(id_).step) return;
  if (!intention_ || intention_->step != client_.model().screen.step) {
    intention_ = {.step = client_.model().screen.step, .finish = work.started.value() + respondent().finishing_time()};
    const std::string_view address = std::string_view{work.tool}.substr(0, work.tool.find('#'));
    Json body{{"token", address.substr(address.rfind('=') + 1)}, {"events", Json::array()}};
    for (const event::ToolReported& one : respondent().tool_events())
      body["events"].push_back({{"name", one.name}, {"details", Json::parse(one.details)}});
    if (part_.post) part_.post(body.dump());
  }
  if (client_.now() >= intention_->finish) client_.dispatch(intent::SetDone{true});
}

void SimulatedParticipant::use_features(const Editor& editor) {
  const auto uses = [&](std::string_view feature) {
    return respondent().uses(feature, *flow_.condition_of(flow_.participant(id_))) == true;
  };
  const auto act = [&](const ViewIntent& intent) { client_.dispatch(EditorIntent{intent}); };
  if (uses("preview"))
    act(intent::Preview{.branch = editor.desk.seen().empty() ? editor.branch : editor.desk.seen().begin()->first});
  if (uses("conflicts")) act(intent::Reveal{.entity = craft_of(editor.head()).anchor(), .ping = true});
  if (uses("history")) {
    act(intent::ViewVersion{0});
    act(intent::ViewVersion{});
  }
}

bool SimulatedParticipant::spoil(const Editor& editor) {
  const Document& work = editor.document();
  if (!intention_->errs || !flow_.participant(id_).room->task->checks->all_pass(work)) return false;
  std::vector<EntityId> parts;
  for (const auto& [id, entity] : work.entities()) {
    if (id.is(part_kind(work)) && work.living(id) && editor.desk.workspace().rights.overlap(rights_over(work, id)))
      parts.push_back(id);
  }
  if (parts.empty() || ++intention_->deletions > most_deletions) return false;
  client_.dispatch(EditorIntent{intent::Delete{{random_.pick(parts)}}});
  return true;
}

SimulatedParticipant::Intention SimulatedParticipant::intend(const screen::Work& work, const Editor& editor) const {
  const bool alone = work.partners.empty() || part_.builds == Builds::everything;
  const Room& room = *flow_.participant(id_).room;
  const Document& solution = room.task->solution;
  const Partner* partner = work.practice() ? nullptr : flow_.partner_of(flow_.team(flow_.participant(id_).team));
  const std::vector<Rights> team =
      alone ? std::vector{room.workspace.rights(editor.desk.seat())} : pilot_shares(room, partner, part_.real_models);
  const Craft& craft = craft_of(room.task->start);
  const std::shared_ptr<const Builder> builder = craft.builder(solution, alone ? 0 : editor.desk.seat() - 1, team);
  const Duration length = work.practice() ? practice_time : respondent().finishing_time();
  // A member with little to build keeps the pace of one with a fair share, or would hold the others up.
  const std::size_t gestures = std::max(builder->gestures(), solution.count(craft.part)) + 1;
  return {.step = client_.model().screen.step,
          .builder = builder,
          .finish = work.started.value_or(client_.now()) + length,
          .pace = std::chrono::round<Duration>(length * building_share / gestures),
          .errs = !work.practice() && room.task->checks->count() > 0 &&
                  !editor.desk.sharing().features.done_needs_checks && respondent().errs()};
}

bool SimulatedParticipant::say(const Editor& editor, std::size_t line) {
  if (!editor.desk.sharing().features.chat || intention_->said > line) return false;
  const Condition* condition = flow_.condition_of(flow_.participant(id_));
  if (respondent().uses("chat", *condition) == false) return false;
  intention_->said = line + 1;
  client_.dispatch(EditorIntent{intent::Report{telemetry::PanelsShown{.names = {logged_panel::chat}}}});
  client_.dispatch(EditorIntent{intent::SendChat{chat_lines.at(line)}});
  return true;
}

bool SimulatedParticipant::take(const std::optional<BuildStep>& step) {
  if (!step) return false;
  const auto work = [step = *step](const Editor&, IdSource&) {
    return Proposal{.writes = step.writes,
                    .selects = step.selects.empty() ? std::nullopt : std::optional{step.selects}};
  };
  client_.dispatch(EditorIntent{intent::CraftEdit{step->name, step->subject, work}});
  return true;
}

NewId SimulatedParticipant::new_ids() {
  return [this](Kind kind) { return client_.new_id(kind); };
}

bool SimulatedParticipant::add_afterthought(const Editor& editor) {
  return std::exchange(intention_->has_afterthought, false) &&
         take(intention_->builder->afterthought(editor.document(), new_ids(), random_));
}

void SimulatedParticipant::pause(Duration typical) {
  busy_until_ = client_.now() + std::chrono::round<Duration>(typical * random_.between(0.5, 1.5));
}

}  // namespace tandem::pilot
