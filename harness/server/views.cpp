#include "harness/server/views.hpp"

#include <fmt/format.h>

#include "harness/server/outside_tool.hpp"
#include "harness/study/flow/matching.hpp"
#include "harness/study/flow/waits.hpp"
#include "support/media.hpp"
#include "support/one_of.hpp"
#include "tasks/craft/task_json.hpp"

namespace tandem {
namespace {

using Content = decltype(Screen::content);

std::string role_label(const Flow& flow, const Participant& person, std::size_t position) {
  const TeamRole* role = flow.role_at(person, position);
  return role != nullptr && !flow.team(person.team).short_handed ? role->label : "";
}

/// Someone with no role plays every part, and so reads every brief.
std::string brief_for(const Flow& flow, const Participant& person, const Task& task) {
  const std::string mine = role_label(flow, person, flow.step_of(person).position);
  std::string brief = task.brief;
  for (const TeamRole& role : flow.study_of(person).roles) {
    const auto own = task.role_briefs.find(role.id);
    if (own != task.role_briefs.end() && (mine.empty() || mine == role.label)) brief += "\n\n" + own->second;
  }
  return brief;
}

/// A program is always there and ready, as far as anyone need know, until it fails.
Member partner_beside(const Flow& flow, const Participant& person) {
  const Team& team = flow.team(person.team);
  const bool down = team.in_trial() && team.trials.back().partner_down;
  const bool here = flow.has_wizard(team) ? team.partner.connected : !down;
  return {.seat = team.partner.seat,
          .connected = here,
          .ready = here,
          .done = flow.done(team.partner),
          .role = role_label(flow, team.partner, flow.step_of(person).position)};
}

std::vector<Member> members_beside(const Flow& flow, const Participant& person) {
  std::vector<Member> members;
  for (const ParticipantId id : flow.team(person.team).members) {
    const Participant& one = flow.participant(id);
    members.push_back({.seat = one.seat,
                       .connected = one.connected,
                       .ready = one.ready && one.step == person.step,
                       .done = flow.done(one),
                       .left = one.ending.has_value(),
                       .role = role_label(flow, one, flow.step_of(person).position)});
  }
  if (flow.condition_of(person)->partner) members.push_back(partner_beside(flow, person));
  return members;
}

std::string about_partner(const Study& study, const Condition& condition) {
  const Speaking speaking{study.words};
  const std::size_t seats = study.seats_in(condition);
  return condition.partner ? partner_introduction(condition.partner->told, seats > 2 ? seats : 0) : "";
}

std::optional<screen::Suggestion> suggestion_for(const Study& study, const Participant& person) {
  if (!person.room || !person.room->suggestion) return std::nullopt;
  const Speaking speaking{study.words};
  const Room& room = *person.room;
  const Document& work = room.workspace.branch(room.workspace.home(person.seat)).head();
  return screen::Suggestion{.number = room.suggestions_made,
                            .from = room.suggestion->stamp.author,
                            .changes = craft_of(work).changes_in_words(work, room.suggestion->writes)};
}

std::string arena_of(const Room& room) {
  const Features& features = room.workspace.sharing().features;
  if (!features.game && !features.checks) return {};
  return features.checks ? room.task->file : without_checks(room.task->file);
}

screen::Questions questions(const Flow& flow, const Participant& person) {
  const Sitting& sitting = person.sittings.back();
  const Questionnaire& questionnaire = flow.study_of(person).questionnaires.at(sitting.questionnaire);
  screen::Questions shown{.title = questionnaire.title,
                          .page = person.page,
                          .content = without_scoring(flow.page_of(person)),
                          .answers = sitting.answers,
                          .tries = flow.step_of(person).feedback ? flow.step_of(person).tries : 0,
                          .marks = sitting.tries_at(person.page)};
  for (std::size_t page = 0; page < sitting.arrangement.pages.size(); ++page) {
    if (sitting.arrangement.pages[page].items.empty()) continue;
    ++shown.page_count;
    if (page < person.page) ++shown.pages_before;
  }
  if (shown.marks == 0) return shown;
  for (const std::string& item : sitting.marks.at(person.page).back())
    shown.wrong[item] = questionnaire.find(item)->feedback;
  return shown;
}

Content trial(const Flow& flow, const Participant& person) {
  const Study& study = flow.study_of(person);
  const Step& step = flow.step_of(person);
  const Task& task = study.tasks.at(flow.trial_of(person)->task);
  const bool alone = flow.condition_of(person)->sharing.mode == Mode::none;
  std::vector<Member> members = members_beside(flow, person);
  const TrialRun* run = flow.run_of(person);
  if (run == nullptr) {
    const Duration added = flow.team(person.team).time_added;
    return screen::GetReady{.title = task.title,
                            .position = step.position,
                            .trial_count = study.order(flow.team(person.team).order).trials.size(),
                            .alone = alone,
                            .limit_ms = step.limit ? std::optional{*step.limit + added} : std::nullopt,
                            .seat = person.seat,
                            .members = members,
                            .about_partner = about_partner(study, *flow.condition_of(person))};
  }
  std::erase_if(members, [&](const Member& member) { return alone || member.left || member.seat == person.seat; });
  return screen::Work{.title = task.title,
                      .brief = brief_for(flow, person, task),
                      .arena = person.room ? arena_of(*person.room) : "",
                      .started = run->started + run->paused,
                      .paused = run->paused_at,
                      .limit_ms = run->limit,
                      .done = flow.done(person),
                      .partners = members,
                      .role = role_label(flow, person, step.position),
                      .suggestion = suggestion_for(study, person)};
}

screen::End farewell_for(const Study& study, Ending ending, const OutsideId& id) {
  const Farewell& farewell = study.recruitment.farewells.at(ending);
  return {.ending = ending, .text = farewell.text, .code = farewell.code, .url = return_url(farewell, id.participant)};
}

Screen framed(const Flow& flow, const Study& study, Content content) {
  return {.study = study.title,
          .step_count = study.steps.size(),
          .content = std::move(content),
          .contact = study.contact,
          .preview = flow.simulated()};
}

Content content_for(const Flow& flow, const Participant& person, const Arrival& arrival) {
  const Study& study = flow.study_of(person);
  const Step& step = flow.step_of(person);
  const auto text = [&] {
    return study.pages.at(step.type->page != nullptr ? step.type->page(flow, person) : step.name);
  };
  switch (person.ending ? Offer::farewell : step.offer()) {
    case Offer::page: return screen::Page{text()};
    case Offer::questions: return questions(flow, person);
    case Offer::practice:
      return screen::Work{.title = person.room->task->title,
                          .brief = brief_for(flow, person, *person.room->task),
                          .arena = arena_of(*person.room)};
    case Offer::lobby:
      return screen::Lobby{.missing = missing_members(flow, person), .passed_over = person.passed_over};
    case Offer::call: return screen::Moderated{.text = text(), .url = step.url};
    case Offer::rest: return screen::Break{step.name.empty() ? "" : text()};
    case Offer::trial: return trial(flow, person);
    case Offer::farewell: break;
  }
  // Once the log has lost their outside id, only their link can lead them back to where they were recruited.
  screen::End end = farewell_for(study, person.ending.value_or(Ending::finished),
                                 person.erased ? arrival.outside_id : person.outside_id);
  end.erased = person.erased;
  return end;
}

/// Between trials only a wizard reads it, so it is in the language of the manual.
Screen partner_screen(const Flow& flow, const Participant& partner) {
  const std::string waiting =
      fmt::format(fmt::runtime(flow.has_wizard(flow.team(partner.team))
                                   ? "# You are the wizard of {}\n\nThe task opens here once they are ready."
                                   : "# {} needs no wizard now\n\nThe console says if they need one again."),
                  team_name(partner.team));
  return {.study = flow.study_of(partner).title,
          .step = partner.step,
          .content = partner.room ? trial(flow, partner) : screen::Break{waiting},
          .of_partner = true};
}

message::Published published(const Workspace& workspace, BranchId id, Writes cells) {
  return {.branch = id,
          .owner = workspace.owner(id),
          .cells = std::move(cells),
          .held_back = workspace.branch(id).held_back()};
}

}  // namespace

Screen consent_screen(const Flow& flow, const Arrival& arrival) {
  const Study& study = flow.study(flow.latest_version());
  return framed(flow, study,
                screen::Consent{.text = study.pages.at(study.steps.front().name),
                                .if_declined = farewell_for(study, Ending::no_consent, arrival.outside_id)});
}

Screen turned_away_screen(const Flow& flow, const TurnedAway& away, const Arrival& arrival) {
  const Study& study = flow.study(flow.latest_version());
  screen::End end = farewell_for(study, away.ending, arrival.outside_id);
  if (!away.detail.empty()) end.text += "\n\n" + away.detail;
  return framed(flow, study, end);
}

Screen screen_for(const Flow& flow, const Participant& person, const Arrival& arrival, std::string_view secret) {
  if (is_partner(person.id)) return partner_screen(flow, person);
  Screen screen = framed(flow, flow.study_of(person), content_for(flow, person, arrival));
  if (auto* work = std::get_if<screen::Work>(&screen.content); work != nullptr) {
    if (!work->practice()) work->tool = tool_address(flow, person, secret);
    work->embed = embed_address(flow, person, secret);
  }
  screen.step = person.step;
  screen.letters = person.letters;
  screen.wait = wait_of(flow, person);
  screen.answer_by = answer_by(flow, person);
  screen.enrolled = true;
  if (flow.simulated()) screen.visit = person.id;
  screen.short_handed = person.team != 0 && flow.team(person.team).short_handed;
  return screen;
}

std::string consent_record(const Flow& flow, const Participant& person) {
  if (is_partner(person.id)) return {};
  const Study& study = flow.study_of(person);
  const Speaking speaking{study.words};
  const std::string agreed = tr("Participant {} agreed to version {} of this study, with the text below, at {}.",
                                participant_name(person.id), person.version, iso_8601(person.consented));
  return fmt::format("{}\n\n---\n\n{}\n\n{}\n", agreed, study.pages.at(study.steps.front().name), study.contact);
}

message::Setting setting_of(const Flow& flow, std::size_t version) {
  const Study& study = flow.study(version);
  message::Setting setting{.language = study.language, .words = study.words, .version = version};
  for (const auto& [path, digest] : study.media) {
    if (media_type_of(path)->kind == MediaKind::captions && !digest.empty()) setting.captions.insert(path);
  }
  return setting;
}

void room_so_far(const Room& room, Author seat, const std::function<void(const ToClient&)>& tell) {
  const Workspace& workspace = room.workspace;
  tell(message::RoomOpened{
      .sharing = workspace.sharing(), .seat = seat, .home = workspace.home(seat), .start = contents(room.task->start)});
  workspace.ledger().each([&](Transaction transaction) {
    if (workspace.may_write(seat, transaction.branch)) tell(message::Applied{std::move(transaction)});
  });
  for (BranchId id = 1; id <= workspace.branch_count(); ++id) {
    if (workspace.may_see(seat, id) && !workspace.may_write(seat, id))
      tell(published(workspace, id, contents(workspace.branch(id).published())));
  }
  for (const VersionComment& comment : workspace.comments()) {
    if (workspace.may_write(seat, comment.branch)) tell(comment);
  }
  for (const ChatMessage& message : room.chat) tell(message);
}

bool is_news(const Fact& fact) {
  return is_one_of<event::Transacted, event::ChatSent, event::VersionCommented, Presence>(fact);
}

std::optional<ToClient> news_of(const Room& room, Author seat, const Fact& fact, const Branch::Outcome& outcome) {
  if (std::holds_alternative<event::ChatSent>(fact)) return room.chat.back();
  if (const auto* commented = std::get_if<event::VersionCommented>(&fact)) {
    if (!room.workspace.may_write(seat, commented->branch)) return std::nullopt;
    return room.workspace.comments().back();
  }
  if (const auto* presence = std::get_if<Presence>(&fact)) {
    const bool shown = presence->author != seat && room.workspace.may_see(seat, presence->branch);
    return shown ? std::optional<ToClient>{*presence} : std::nullopt;
  }
  const Transaction& transaction = std::get<event::Transacted>(fact).transaction;
  if (room.workspace.may_write(seat, transaction.branch)) return message::Applied{transaction};
  if (!room.workspace.may_see(seat, transaction.branch)) return std::nullopt;
  const bool first = transaction.cause == Cause::fork;
  return published(room.workspace, transaction.branch,
                   first ? contents(room.workspace.branch(transaction.branch).published()) : outcome.published);
}

QuestionnairePage without_scoring(QuestionnairePage page) {
  page.when.reset();
  for (Item& item : page.items) {
    const bool follows_page = item.when && std::ranges::count(page.items, item.when->item, &Item::id) > 0;
    item = Item{.id = item.id,
                .type = item.type,
                .text = item.text,
                .min = item.min,
                .max = item.max,
                .step = item.step,
                .labels = item.labels,
                .options = item.options,
                .optional = item.optional,
                .decline = item.decline,
                .not_applicable = item.not_applicable,
                .when = follows_page ? item.when : std::nullopt,
                .media = item.media,
                .description = item.description,
                .ticks = item.ticks};
  }
  return page;
}

}  // namespace tandem
