#include "harness/client/console/console_client.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "support/one_of.hpp"
#include "support/overloaded.hpp"

namespace tandem::console {
namespace {

/// Names an action in a message about what became of it.
struct Description {
  const Overview& overview;

  std::string label_of(BookingId id) const {
    return id == 0 || id > overview.bookings.size() ? "" : overview.bookings[id - 1].label;
  }
  static std::string of(std::string_view what, ParticipantId id) { return std::string{what} + participant_name(id); }

  std::string operator()(const action::SendMessage& send) const {
    return fmt::format("Message to {}{}, “{}”", participant_name(send.participant), send.whole_team ? "’s team" : "",
                       send.text);
  }
  std::string operator()(const action::Extend& extend) const { return of("More time for ", extend.participant); }
  std::string operator()(const action::Advance& advance) const { return of("Advancing ", advance.participant); }
  std::string operator()(const action::EndSession& end) const { return of("Ending the session of ", end.participant); }
  std::string operator()(const action::Exclude& exclude) const {
    return of(exclude.reason.empty() ? "Taking back the exclusion of " : "Excluding ", exclude.participant);
  }
  std::string operator()(const action::Erase& erase) const {
    return of(erase.quotes.empty() ? "Erasing " : "Erasing quotations of ", erase.participant);
  }
  std::string operator()(const action::TakeNotes& notes) const { return of("Notes on ", notes.participant); }
  std::string operator()(const action::Book& book) const { return fmt::format("Personal links for “{}”", book.label); }
  std::string operator()(const action::ReissueBooking& reissue) const {
    return fmt::format("New links for “{}”", label_of(reissue.booking));
  }
  std::string operator()(const action::CancelBooking& cancel) const {
    return fmt::format("Cancelling “{}”", label_of(cancel.booking));
  }
  std::string operator()(const action::IssueLink& issue) const {
    if (is_partner(issue.participant))
      return "The wizard’s link for " + team_name(issue.participant - first_partner_id);
    return of("A new link for ", issue.participant);
  }
  std::string operator()(const action::InviteRater& invite) const {
    return fmt::format("A link for the {} “{}”", invite.role == RaterKind::judge ? "judge" : "coder", invite.label);
  }
  std::string operator()(const action::RelinkRater& relink) const {
    return (relink.ended ? "Ending the link of " : "A new link for ") + rater_name(relink.role, relink.rater);
  }
  std::string operator()(const action::DefineCode& define) const {
    return fmt::format("{} the code “{}”", define.removed ? "Removing" : "Saving", define.code);
  }
  std::string operator()(const action::SetRecruiting& set) const {
    return set.recruiting ? "Resuming recruitment" : "Pausing recruitment";
  }
  std::string operator()(const action::Watch& watch) const { return of("Watching ", watch.participant); }
};

std::string description_of(const Action& action, const Model& model) {
  return std::visit(Description{model.overview}, action);
}

/// Doing these twice does no harm, so they need no word from the researcher after a dropped line.
bool is_sent_again(const Action& action) {
  return std::holds_alternative<action::TakeNotes>(action) || std::holds_alternative<action::Watch>(action);
}

bool is_for_coder(const Action& action) {
  if (const auto* invite = std::get_if<action::InviteRater>(&action)) return invite->role == RaterKind::coder;
  const auto* relink = std::get_if<action::RelinkRater>(&action);
  return relink != nullptr && relink->role == RaterKind::coder;
}

}  // namespace

const std::string& Model::notes_on(ParticipantId id) const {
  const std::string* unsaved = unsaved_notes.of(id);
  return unsaved == nullptr ? person(id).notes : *unsaved;
}

Client::Client(Host& host, const Clock& clock, ConsoleLink link)
    : host_{host}, clock_{clock}, model_{.link = std::move(link)} {
  model_.unsaved_notes.restore(host_.recall(), notes_key());
}

void Client::connected() {
  host_.send(tandem::encode(Hello{.protocol = protocol_version, .secret = model_.link.secret}));
}

void Client::received(std::string_view frame) {
  const Result<std::vector<ToConsole>> messages = decode_to_console(frame);
  if (!messages) {
    model_.refused = "This page is older than the study's server. Please reload it.";
    return;
  }
  for (const ToConsole& message : *messages) std::visit([this](const auto& one) { receive(one); }, message);
  tick();
}

void Client::disconnected() {
  model_.online = false;
  if (std::exchange(codes_unanswered_, 0) > 0)
    model_.problems.emplace_back(
        "The connection dropped while your latest codes were being saved. Check them once it is back.");
  for (const Action& action : std::exchange(unanswered_, {})) {
    if (is_sent_again(action)) continue;
    model_.problems.push_back(description_of(action, model_) +
                              ": the connection dropped before the answer came. Check whether it was done.");
  }
}

void Client::receive(const Welcome& welcome) {
  offset_ = welcome.now - clock_.now();
  model_.online = true;
  model_.overview.people.clear();  // All of them follow in this frame.
  model_.unsaved_notes.send_again();
  if (model_.selected != 0) ask(action::Watch{model_.selected});
  fetch_recording();
  fetch_texts();
}

void Client::receive(const Overview& overview) {
  std::vector<Person> people = std::move(model_.overview.people);
  for (const Person& changed : overview.people) {
    Person* known = find_by_id(people, changed.id);
    (known == nullptr ? people.emplace_back() : *known) = changed;
  }
  model_.overview = overview;
  model_.overview.people = std::move(people);
  model_.roster = roster_of(model_.overview.people, model_.filter);
  if (model_.is_coder() && !model_.coding) model_.coding.emplace();
  // The study was restored from a backup.
  if (model_.selected != 0 && find_by_id(model_.overview.people, model_.selected) == nullptr) select(0);
}

void Client::receive(const Watched& watched) {
  if (watched.participant != model_.selected) return;
  model_.room = {.chat = watched.chat, .quotes = watched.quotes};
  for (const Canvas& canvas : watched.canvases) {
    model_.room.trees.push_back({.participant = canvas.participant, .seat = canvas.seat, .owner = canvas.owner});
    copy_into(model_.room.trees.back().document, canvas.cells);
  }
  ++model_.room_generation;
}

void Client::receive(const Answered& answer) {
  const Action action = std::move(unanswered_.at(0));
  unanswered_.pop_front();
  const auto* notes = std::get_if<action::TakeNotes>(&action);
  if (!answer.refusal.empty()) {
    if (notes != nullptr) model_.unsaved_notes.refused(*notes);
    model_.problems.push_back(fmt::format("{}: not done. {}", description_of(action, model_), answer.refusal));
  } else if (notes != nullptr) {
    model_.unsaved_notes.stored(*notes);
    keep_notes();
  } else if (!answer.tokens.empty()) {
    model_.new_links.push_back({.title = description_of(action, model_)});
    for (const std::string& token : answer.tokens) {
      model_.new_links.back().addresses.push_back(is_for_coder(action) ? model_.link.coders(token)
                                                                       : model_.link.personal(token));
    }
  } else if (!is_one_of<action::Watch, action::SendMessage, action::Erase>(action)) {  // These show by themselves.
    model_.notice = Notice{.text = description_of(action, model_) + ": done.", .time = now()};
  }
}

void Client::receive(const RecordingPart& part) {
  std::optional<Recording>& recording = model_.recording;
  if (!recording || recording->team() != part.team || recording->wanted() != part.after) return;
  try {
    if (!part.refusal.empty()) throw Refusal{part.refusal};
    recording->add(part);
    fetch_recording();
  } catch (const std::runtime_error& error) {
    model_.problems.emplace_back(error.what());
    recording.reset();
  }
}

void Client::receive(const TagAnswered& answer) {
  if (!answer.refusal.empty()) {
    model_.problems.push_back("The tag was not saved. " + answer.refusal);
  } else if (model_.recording && model_.recording->team() == answer.asked.team) {
    model_.recording->take_tag(answer.asked.tag);
  }
}

void Client::open_coding(std::optional<TeamId> team) {
  model_.coding.reset();
  if (team) model_.coding = TeamTexts{.team = *team};
  fetch_texts();
}

/// Also after a dropped line, so that what is shown is what was stored.
void Client::fetch_texts() {
  model_.texts_awaited = model_.coding && model_.coding->team != 0;
  if (model_.texts_awaited && model_.online) host_.send(tandem::encode(FetchTexts{model_.coding->team}));
}

void Client::receive(const TeamTexts& texts) {
  if (!model_.coding || model_.coding->team != texts.team) return;
  model_.coding = texts;
  model_.texts_awaited = false;
}

/// It shows at once, since the next click may build on it.
void Client::code_text(const CodeText& asked) {
  if (!model_.online || !model_.coding) {
    model_.problems.emplace_back("The code was not saved, because this page is offline. Try again once it is back.");
    return;
  }
  for (CodableText& text : model_.coding->texts) {
    if (text.id == asked.text) text.codes = asked.codes;
  }
  ++codes_unanswered_;
  host_.send(tandem::encode(asked));
}

void Client::receive(const CodeAnswered& answer) {
  --codes_unanswered_;
  if (answer.refusal.empty()) return;
  model_.problems.push_back("The code was not saved. " + answer.refusal);
  fetch_texts();
}

void Client::open_replay(TeamId team) {
  model_.recording.reset();
  if (team != 0) model_.recording.emplace(team);
  fetch_recording();
}

/// One part at a time, so that they cannot pile up in the server's queue.
void Client::fetch_recording() {
  if (!model_.online || !model_.recording) return;
  if (const std::optional<Bookmark> after = model_.recording->wanted()) {
    host_.send(tandem::encode(FetchRecording{.team = model_.recording->team(), .after = *after}));
  }
}

void Client::set_tag(const SetTag& asked) {
  if (model_.online) {
    host_.send(tandem::encode(asked));
  } else {
    model_.problems.emplace_back("The tag was not saved, because the console is offline. Try again once it is back.");
  }
}

void Client::dispatch(const Intent& intent) {
  std::visit(
      Overloaded{[&](const Action& action) { act(action); },
                 [&](const Filter& filter) {
                   model_.filter = filter;
                   model_.roster = roster_of(model_.overview.people, filter);
                 },
                 [&](const ForgetLinks&) {
                   if (!model_.new_links.empty()) model_.new_links.pop_front();
                 },
                 [&](const ForgetProblems&) { model_.problems.clear(); },
                 [&](const OpenReplay& open) { open_replay(open.team); }, [&](const SetTag& asked) { set_tag(asked); },
                 [&](const OpenCoding& open) { open_coding(open.team); },
                 [&](const CodeText& asked) { code_text(asked); }},
      intent);
}

void Client::act(const Action& action) {
  if (const auto* notes = std::get_if<action::TakeNotes>(&action)) {
    model_.unsaved_notes.type(*notes, model_.notes_on(notes->participant), clock_.now());
    keep_notes();
  } else if (const auto* watch = std::get_if<action::Watch>(&action)) {
    select(watch->participant);
  } else if (model_.online) {
    ask(action);
  } else {
    model_.problems.push_back(description_of(action, model_) + ": not done, because the console is offline.");
  }
}

void Client::select(ParticipantId id) {
  if (std::exchange(model_.selected, id) == id) return;
  if (std::ranges::count(model_.room.trees, id, &MemberTree::participant) == 0) model_.room = {};
  if (model_.online) ask(action::Watch{id});
}

void Client::tick() {
  if (!model_.online) return;
  for (const action::TakeNotes& notes : model_.unsaved_notes.take_due(clock_.now())) ask(notes);
}

void Client::ask(const Action& action) {
  unanswered_.push_back(action);
  host_.send(tandem::encode(Command{action}));
}

void Client::keep_notes() { host_.remember(model_.unsaved_notes.keepsake(notes_key())); }

/// Tells this study from another that was once served at the same address, without storing the secret.
std::string Client::notes_key() const { return std::to_string(std::hash<std::string>{}(model_.link.secret)); }

}  // namespace tandem::console
