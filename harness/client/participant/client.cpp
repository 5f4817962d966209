#include "harness/client/participant/client.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/client/forms/answer_drafts.hpp"
#include "harness/client/participant/intent_log.hpp"
#include "harness/client/participant/interruptions.hpp"
#include "harness/client/participant/outbox.hpp"
#include "harness/client/team/news.hpp"
#include "harness/study/definition/language.hpp"
#include "support/overloaded.hpp"
#include "support/translation.hpp"
#include "support/web_text.hpp"
#include "tasks/craft/task_json.hpp"

namespace tandem {
namespace {

/// A moving cursor, with what it drags, is sent ten times a second at most.
constexpr Duration cursor_interval{100};
/// So that a keystroke is on its way within a second, though an idle window looks only now and then.
constexpr Duration typing_interval{700};

/// Tells one page of the study from every other.
std::pair<std::size_t, std::size_t> page_in(const Screen& screen) {
  const auto* questions = std::get_if<screen::Questions>(&screen.content);
  return {screen.step, questions == nullptr ? 0 : questions->page};
}

Arrival arrival_of(Host& host) {
  const std::string prolific_id = host.parameter("PROLIFIC_PID");
  return {.device = host.device(),
          .outside_id = {.participant = prolific_id.empty() ? host.parameter("survey_code") : prolific_id,
                         .study = host.parameter("STUDY_ID"),
                         .session = host.parameter("SESSION_ID")},
          .personal_link = !host.parameter("link").empty()};
}

bool is_recorded(const Screen& screen) {
  return screen.enrolled && !std::holds_alternative<screen::End>(screen.content);
}

std::optional<std::size_t> versions_at_home(const Model& model) {
  if (!model.editor) return std::nullopt;
  const Desk& desk = model.editor->desk;
  return desk.own().at(desk.home()).history.versions().size();
}

}  // namespace

std::size_t letters_from_researcher(const Screen& screen) {
  return static_cast<std::size_t>(std::ranges::count(screen.letters, true, &Letter::from_researcher));
}

bool has_work_at_stake(const Model& model) {
  return model.dismissed.empty() && (model.withdrawing || (model.unsaved > 0 && (!model.online || !model.kept)));
}

std::string identity_in_link(const std::function<std::string(const std::string&)>& parameter) {
  for (const std::string name : {"link", "PROLIFIC_PID", "survey_code"}) {
    if (const std::string value = parameter(name); !value.empty()) return name + "=" + percent_encoded(value);
  }
  return {};
}

Client::Client(Host& host, const Clock& clock) : host_{host}, clock_{clock} {
  const Result<Keepsake> recalled = decode_keepsake(host_.recall());
  kept_ = recalled ? *recalled : Keepsake{.token = host_.new_token()};
  if (std::string link = host_.parameter("link"); !link.empty()) {
    // One that was cut short then gets the page for a wrong link, as any other unknown token does.
    link.resize(token_digits, '0');
    kept_.token = link;
  }
  save();
}

void Client::connected() {
  greet(message::Hello{
      .protocol = protocol_version, .token = kept_.token, .writer = ids_.writer, .arrival = arrival_of(host_)});
}

void Client::greet(const ToServer& message) {
  greeted_ = clock_.now();
  host_.send(encode(message));
}

void Client::disconnected() {
  if (model_.online) model_.offline_since = now();
  model_.online = welcomed_ = false;
  pieces_ = {};
}

void Client::received(std::string_view frame) {
  Result<std::vector<ToClient>> piece = decode_to_client(frame);
  if (!piece) {
    model_.dismissed = translatable("This page is older than the study's server. Please reload it.");
    return;
  }
  const std::vector<ToClient> messages = pieces_.add(*std::move(piece));
  if (messages.empty() || declined_) {
    tick();
    return;
  }
  model_.online = true;
  if (model_.editor) model_.editor->desk.retract();
  const std::optional<std::size_t> versions_known = versions_at_home(model_);
  const std::pair unconfirmed{kept_.outbox.size(), kept_.telemetry.size()};
  for (const ToClient& message : messages) receive(message);
  if (unconfirmed != std::pair{kept_.outbox.size(), kept_.telemetry.size()}) save();

  const bool first = std::holds_alternative<screen::Connecting>(model_.screen.content);
  model_.screen = confirmed_;
  model_.leaving.reset();
  model_.withdrawing = false;
  for (const Submission& submission : kept_.outbox) foresee(submission);
  mark_news();
  update_editor();
  if (versions_known && model_.editor) {
    if (std::string news = news_of_restoring(*model_.editor, *versions_known); !news.empty()) notify(std::move(news));
  }
  if (first) restore_drafts();
  tick();
}

void Client::restore_drafts() {
  give_drafts();
  if (!model_.editor) return;
  model_.editor->drafts = kept_.drafts.texts;
  if (const std::optional<Write> typed = kept_.drafts.typing) {
    const BranchId shown = std::exchange(model_.editor->branch, kept_.drafts.branch);
    if (model_.editor->desk.own().contains(kept_.drafts.branch))
      edit(intent::SetField{typed->entity, typed->field, typed->value});
    model_.editor->branch = shown;
  }
}

void Client::mark_news() {
  const Screen& screen = model_.screen;
  model_.unread_letter = letters_from_researcher(screen) > kept_.letters_read;
  model_.newly_short_handed =
      screen.short_handed && !kept_.knows_short_handed && !std::holds_alternative<screen::End>(screen.content);
}

void Client::receive(const ToClient& message) {
  std::visit(
      Overloaded{[&](const message::Welcome& welcome) {
                   ids_.writer = welcome.writer;
                   const Duration round_trip = clock_.now() - greeted_;
                   offset_ = welcome.now + (round_trip / 2) - clock_.now();
                   recorder_.note(telemetry::ClockSet{round_trip}, stamp());
                   model_.consent = welcome.consent;
                   welcomed_ = true;
                   shared_ = {};
                   send_again(kept_, [&](const std::string& frame) { host_.send(frame); });
                 },
                 [&](const message::Setting& setting) { adopt(setting); }, [&](const Screen& screen) { show(screen); },
                 [&](const message::RoomOpened& opened) {
                   if (model_.editor) {
                     model_.editor->desk = Desk{opened};
                     ++model_.editor->generation;
                     ++model_.editor->desks;
                   } else {
                     model_.editor.emplace(Editor{.desk = Desk{opened}});
                   }
                 },
                 [&](const message::Acknowledged& acknowledged) {
                   forget_acknowledged(kept_, acknowledged.origin);
                   if (!acknowledged.notice.empty()) notify(acknowledged.notice);
                 },
                 [&](const message::Dismissed& dismissed) { model_.dismissed = dismissed.reason; },
                 [](const message::More&) {}, [&](const auto& news) { model_.editor.value().desk.receive(news); }},
      message);
}

void Client::adopt(const message::Setting& setting) {
  model_.setting = setting;
  model_.drawable_words = setting.words;
  std::erase_if(model_.drawable_words, [](const auto& entry) { return !script_beyond_imgui(entry.second).empty(); });
}

void Client::show(const Screen& screen) {
  if (screen.visit != confirmed_.visit && confirmed_.visit != 0) {  // In a preview they have become someone new.
    confirmed_ = {};
    kept_.drafts = {};
    if (!screen.enrolled) model_.consent.clear();
  }
  if (screen.step != confirmed_.step || !std::holds_alternative<screen::Work>(screen.content)) {
    model_.editor.reset();
    model_.play.reset();
  }
  if (screen.step != confirmed_.step || screen.content.index() != confirmed_.content.index()) recorder_.forget_states();
  if (page_in(screen) != page_in(confirmed_)) model_.show_missing = false;
  // The server does not know this token, so anything kept belongs to a study that was since started afresh.
  if (!screen.enrolled && !screen.of_judge && !screen.of_partner) kept_ = {.token = kept_.token};
  const auto [step, page] = page_in(screen);
  const auto* end = std::get_if<screen::End>(&screen.content);
  if (end != nullptr && end->ending == Ending::withdrew) kept_.letter.clear();
  if (end != nullptr || step != kept_.drafts.step || page != kept_.drafts.page) {
    kept_.drafts = {.step = step, .page = page};
    drafted_.reset();
    save();
  }
  confirmed_ = screen;
}

void Client::dispatch(const Intent& intent) {
  if (!model_.dismissed.empty()) return;
  const auto* report = std::get_if<intent::Report>(std::get_if<ViewIntent>(std::get_if<EditorIntent>(&intent)));
  if (const auto* attended = std::get_if<telemetry::Attended>(report == nullptr ? nullptr : &report->what)) {
    attention_ = *attended;
  }
  if (is_recorded(model_.screen)) log_intent(recorder_, intent, stamp());
  std::visit(Overloaded{[&](const intent::GiveConsent&) {
                          if (model_.online && !declined_) greet(message::Consent{});
                        },
                        [&](const intent::DeclineConsent&) { decline(); },
                        [&](const intent::Continue&) { leave_page(); }, [&](const EditorIntent& one) { edit(one); },
                        [&](const PlayIntent& one) {
                          if (model_.play && !halted_at(model_, now())) model_.play->act(one, *model_.editor, now());
                        },
                        [&](const intent::ReadLetters&) {
                          kept_.letters_read = letters_from_researcher(model_.screen);
                          save();
                        },
                        [&](const intent::AcceptShortHanded&) {
                          kept_.knows_short_handed = true;
                          save();
                        },
                        [&](const intent::DraftAnswer& drafted) { draft_answer(drafted); },
                        [&](const intent::Notify& one) { notify(one.text); },
                        [&](const intent::Jump& jump) {
                          declined_ = false;
                          if (model_.online) host_.send(encode(jump));
                        },
                        [&](const intent::DraftLetter& letter) {
                          kept_.letter = letter.text;
                          save();
                        },
                        [&](const intent::SetAnswer& set) {
                          if (model_.leaving) return;
                          kept_.drafts.answers.erase(set.item);
                          log_typing();
                          submit(set);
                        },
                        [&](const intent::SetDone& set) { set_done(set); },
                        [&](const intent::LookAgain& again) {
                          give_drafts();
                          submit(again);
                        },
                        [&](const auto& request) { submit(request); }},
             intent);
  if (model_.play) model_.play->follow(*model_.editor);
  mark_news();
  share_presence();
  tick();
}

void Client::tick() {
  if (!model_.dismissed.empty()) return;
  const bool recorded = is_recorded(model_.screen);
  if (recorded) {
    recorder_.follow(attention_, stamp());
    log_states(recorder_, model_, stamp());
  }
  // A hidden page gets no frames, so there may be no later chance.
  if (drafted_ && (clock_.now() - *drafted_ >= typing_interval || attention_.hidden)) give_drafts();
  if (recorded && (recorder_.due(clock_.now()) || attention_.hidden) && send_telemetry()) save();
}

bool Client::send_telemetry() {
  for (bool any = false;; any = true) {
    std::vector<Observation> observations = recorder_.take();
    if (observations.empty()) return any;
    const Origin origin = next_origin();
    std::string frame = encode(message::Observed{.origin = origin, .observations = std::move(observations)});
    if (frame.size() > max_message_bytes) continue;
    if (welcomed_) host_.send(frame);
    keep_telemetry(kept_, {.origin = origin, .frame = std::move(frame)});
  }
}

void Client::share_presence() {
  if (!welcomed_ || !model_.editor || !model_.editor->desk.sharing().features.cursors) return;
  const Editor& editor = *model_.editor;
  const Presence presence{.branch = editor.branch,
                          .selection = editor.selection,
                          .editing = editor.hover.editing,
                          .cursor = editor.hover.cursor,
                          .dragging = editor.hover.dragging};
  const bool only_moved = presence.selection == shared_.selection && presence.editing == shared_.editing &&
                          presence.dragging.empty() == shared_.dragging.empty();
  if (presence == shared_ || (only_moved && now() - shared_at_ < cursor_interval)) return;
  shared_ = presence;
  shared_at_ = now();
  host_.send(encode(presence));
}

void Client::decline() {
  const auto* consent = std::get_if<screen::Consent>(&confirmed_.content);
  if (consent == nullptr) return;
  declined_ = true;
  model_.screen.content = consent->if_declined;
}

void Client::leave_page() {
  give_drafts();
  const auto* questions = std::get_if<screen::Questions>(&model_.screen.content);
  if (questions != nullptr) {
    const QuestionnairePage page = as_answered(questions->content, questions->answers);
    const auto is_amiss = [&](const Item& item) {
      const auto draft = kept_.drafts.answers.find(item.id);
      return draft != kept_.drafts.answers.end() && !problem_in(item, draft->second).empty();
    };
    if (!missing_items(page, questions->answers).empty() || std::ranges::any_of(page.items, is_amiss)) {
      model_.show_missing = true;
      return;
    }
  }
  submit(
      request::Continue{.page = page_in(model_.screen).second, .marks = questions == nullptr ? 0 : questions->marks});
}

void Client::draft_answer(const intent::DraftAnswer& drafted) {
  const auto* questions = std::get_if<screen::Questions>(&model_.screen.content);
  if (model_.leaving || questions == nullptr) return;
  const auto item = std::ranges::find(questions->content.items, drafted.item, &Item::id);
  if (item == questions->content.items.end()) return;
  typing_.see(model_.screen.step, item->id, drafted.keystrokes, field_of(*item, *questions, kept_.drafts).typed,
              drafted.draft.typed, clock_.now());
  kept_.drafts.answers[drafted.item] = drafted.draft;
  drafted_ = drafted_.value_or(clock_.now());
  save();
}

void Client::log_typing() {
  for (telemetry::Typed& typed : typing_.take()) recorder_.note(std::move(typed), stamp());
}

/// A draft stays only if its field would read differently without it.
void Client::give_drafts() {
  const auto* questions = std::get_if<screen::Questions>(&model_.screen.content);
  if (questions == nullptr) return;
  drafted_.reset();
  log_typing();
  for (const Item& item : questions->content.items) {
    const auto draft = kept_.drafts.answers.find(item.id);
    if (draft == kept_.drafts.answers.end()) continue;
    const intent::SetAnswer set{.item = item.id, .answer = answer_from(item, draft->second)};
    if (as_draft(set.answer) == draft->second) kept_.drafts.answers.erase(draft);
    const auto given = questions->answers.find(item.id);
    if (set.answer == (given == questions->answers.end() ? Answer{} : given->second)) continue;
    log_intent(recorder_, set, stamp());
    submit(set);
  }
  save();
}

void Client::edit(const EditorIntent& intent) {
  if (!model_.editor) return;
  if (model_.leaving && !std::holds_alternative<ViewIntent>(intent)) {
    notify(tr("You have finished this practice, so it takes no more changes."));
    return;
  }
  const Editor& editor = *model_.editor;
  const Acted asked = act(*model_.editor, intent, ids_);
  if (!asked) notify(asked.refusal().what());
  if (asked && *asked) submit(**asked);
  if (kept_.drafts.texts == editor.drafts && kept_.drafts.typing == editor.hover.typing) return;
  kept_.drafts.texts = editor.drafts;
  kept_.drafts.typing = editor.hover.typing;
  kept_.drafts.branch = editor.branch;
  save();
}

void Client::submit(Request request) {
  send_telemetry();  // First, so that the log has what led to a request before the request.
  const Submission submission{
      .origin = next_origin(), .step = model_.screen.step, .request = std::move(request), .at = stamp()};
  const std::string frame = encode(submission);
  // The server would close the connection, and the outbox would send it again for ever.
  if (frame.size() > max_message_bytes) {
    notify(tr("That change is larger than the limit of 4 MiB. Make it in parts."));
    return;
  }
  kept_.outbox.push_back(submission);
  save();
  foresee(submission);
  update_editor();
  if (welcomed_) host_.send(frame);
}

void Client::foresee(const Submission& submission) {
  model_.withdrawing = model_.withdrawing || std::holds_alternative<request::Withdraw>(submission.request);
  if (submission.step != model_.screen.step) return;
  auto* questions = std::get_if<screen::Questions>(&model_.screen.content);
  auto* work = std::get_if<screen::Work>(&model_.screen.content);
  std::visit(Overloaded{[&](const request::SetAnswer& set) {
                          if (questions != nullptr) questions->answers[set.item] = set.answer;
                        },
                        [&](const request::Continue& onward) {
                          const bool takes_input = questions != nullptr || (work != nullptr && work->practice());
                          if (takes_input && onward.page == page_in(model_.screen).second && !model_.leaving)
                            model_.leaving = submission.at.corrected();
                        },
                        [&](const request::SetDone& set) {
                          if (work != nullptr) work->done = set.done;
                        },
                        [&](const request::Edit& edit) {
                          if (model_.editor) model_.editor->desk.foresee(edit, now());
                        },
                        [&](const request::AnswerSuggestion& answer) {
                          if (work != nullptr && work->suggestion && work->suggestion->number == answer.number)
                            work->suggestion.reset();
                        },
                        [&](const request::StillHere&) { model_.screen.answer_by.reset(); },
                        [&](const request::WriteToResearcher& letter) {
                          model_.screen.letters.push_back({.time = now(), .text = letter.text});
                        },
                        [](const auto&) {}},
             submission.request);
}

void Client::update_editor() {
  const auto* work = std::get_if<screen::Work>(&model_.screen.content);
  if (work == nullptr || !model_.editor) return;
  model_.editor->marked_done = work->done;
  model_.editor->team_size = work->partners.size() + 1;
  refresh(*model_.editor);
  if (!model_.play && !work->arena.empty()) {
    std::vector<Mistake> none;  // The server has checked the file.
    model_.play.emplace(read_task_json(work->arena, "task.json", none).checks);
  }
  if (model_.play) model_.play->follow(*model_.editor);
}

void Client::set_done(const intent::SetDone& set) {
  const bool gated = set.done && model_.play && model_.editor->desk.sharing().features.done_needs_checks;
  if (gated && !model_.play->all_pass()) {
    notify(model_.editor->worded(
        translatable("Your {work} must pass every check first. The Checks panel says what is missing.")));
  } else {
    submit(set);
  }
}

void Client::notify(std::string text) { model_.notice = Notice{.text = std::move(text), .time = now()}; }

void Client::keep_layout(std::string text) {
  if (!model_.screen.enrolled || !model_.dismissed.empty() || text == kept_.layout) return;
  kept_.layout = std::move(text);
  save();
}

void Client::save() {
  model_.unsaved = kept_.outbox.size() + (drafted_ ? 1 : 0);
  model_.drafts = kept_.drafts;
  model_.letter = kept_.letter;
  model_.kept = host_.remember(encode(kept_));
}

}  // namespace tandem
