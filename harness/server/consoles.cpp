#include "harness/server/consoles.hpp"

#include <utility>

#include "harness/archive/recordings.hpp"
#include "harness/archive/texts.hpp"
#include "harness/results/privacy/quotations.hpp"
#include "harness/server/console_views.hpp"
#include "harness/server/secrets.hpp"
#include "harness/study/rules/moderation.hpp"
#include "support/overloaded.hpp"

namespace tandem {
namespace {

/// Among thousands of people someone changes every second, and all of them would fill megabytes.
std::optional<console::Overview> changes_since(const console::Overview& before, const console::Overview& now) {
  if (before == now) return std::nullopt;
  console::Overview news = now;
  std::erase_if(news.people, [&](const console::Person& person) {
    const console::Person* earlier = find_by_id(before.people, person.id);
    return earlier != nullptr && *earlier == person;
  });
  return news;
}

/// Answers at once, because it tells only of what is stored.
void send_recording(Peer& peer, Course& course, const Store& store, const console::FetchRecording& asked,
                    RaterId coder) {
  RecordingPart part = recording_part(course.flow(), store, asked.team, asked.after, coder);
  for (const ParticipantId id : part.setting.members) course.record(course.flow().participant(id), event::Watched{});
  peer.send(console::encode({std::move(part)}));
}

}  // namespace

void Consoles::admit(Peer& peer, Time now, std::string coders_link) {
  open_[&peer] = {.coders_link = std::move(coders_link), .unsent = {console::Welcome{now}}};
  refresh();
}

bool Consoles::answer(Peer& peer, Course& course, const Store& store, const Asked& asked) {
  const auto found = open_.find(&peer);
  if (found == open_.end()) return false;
  Console& one = found->second;
  const RaterId coder = course.flow().raters().holder_of(RaterKind::coder, one.coders_link);
  if (!one.coders_link.empty() && (coder == 0 || std::holds_alternative<console::Command>(asked))) return false;
  std::visit(
      Overloaded{[&](const console::Command& given) { command(one, course, given.action); },
                 [&](const console::FetchRecording& fetch) { send_recording(peer, course, store, fetch, coder); },
                 [&](const console::SetTag& tag) { set_tag(one, course, tag, coder); },
                 [&](const console::FetchTexts& fetch) {
                   one.texts_wanted = fetch.team;
                   refresh();
                 },
                 [&](const console::CodeText& coded) { code_text(one, course, coded, coder); }},
      asked);
  return true;
}

void Consoles::command(Console& one, Course& course, const Action& action) {
  console::Answered answered;
  const auto refusal = moderate(course, action, [&] { return hash_of(answered.tokens.emplace_back(new_secret())); });
  if (refusal) answered.refusal = refusal->what();
  if (const auto* watch = std::get_if<action::Watch>(&action); watch != nullptr && !refusal) {
    one.watching = watch->participant;
    one.shown.reset();
  }
  one.unsent.emplace_back(std::move(answered));
  refresh();
}

void Consoles::set_tag(Console& one, Course& course, const console::SetTag& asked, RaterId coder) {
  event::Tagged tag = asked.tag;
  tag.coder = coder;
  const std::optional<Refusal> refusal = why_not_tag(course.flow(), asked.team, tag);
  if (!refusal) course.record(0, asked.team, tag);
  one.unsent.emplace_back(console::TagAnswered{.asked = asked, .refusal = refusal ? refusal->what() : ""});
  refresh();
}

void Consoles::code_text(Console& one, Course& course, const console::CodeText& asked, RaterId coder) {
  const event::TextCoded coded{.coder = coder, .text = asked.text, .codes = asked.codes};
  const std::optional<Refusal> refusal = why_not_code(course.flow(), asked.team, coded);
  if (!refusal) course.record(coded.text.author, asked.team, coded);
  one.unsent.emplace_back(console::CodeAnswered{.asked = asked, .refusal = refusal ? refusal->what() : ""});
  refresh();
}

void Consoles::update_coder(Console& one, const Flow& flow) const {
  console::Coding coding = overview_.coding;
  coding.coder = flow.raters().holder_of(RaterKind::coder, one.coders_link);
  if (std::exchange(one.coding, coding) == coding) return;
  if (coding.coder == 0) {
    one.unsent.emplace_back(console::Refused{"This link no longer works. Please ask the researcher for a new one."});
  } else {
    one.unsent.emplace_back(console::Overview{
        .study = overview_.study, .version = overview_.version, .preview = overview_.preview, .coding = coding});
  }
}

void Consoles::start_afresh() {
  for (auto& [peer, one] : open_) one.shown.reset();
  refresh();
}

void Consoles::deliver(const Flow& flow, const Store& store, Time now, const std::vector<std::string>& warnings) {
  stale_ = false;
  const console::Overview before = std::exchange(overview_, overview_of(flow, now));
  overview_.warnings.insert(overview_.warnings.end(), warnings.begin(), warnings.end());
  const std::optional<console::Overview> news = changes_since(before, overview_);
  for (auto& [peer, one] : open_) {
    if (!one.coders_link.empty()) {
      update_coder(one, flow);
    } else if (!std::exchange(one.has_overview, true)) {
      one.unsent.emplace_back(overview_);
    } else if (news) {
      one.unsent.emplace_back(*news);
    }
    if (const TeamId team = std::exchange(one.texts_wanted, 0); team != 0)
      one.unsent.emplace_back(texts_of(flow, store, team, flow.raters().holder_of(RaterKind::coder, one.coders_link)));
    if (one.watching != 0) show_room(one, flow, store, flow.participant(one.watching));
    if (!one.unsent.empty()) peer->send(console::encode(std::exchange(one.unsent, {})));
  }
}

void Consoles::show_room(Console& one, const Flow& flow, const Store& store, const Participant& person) {
  const RoomState state = person.room
                              ? RoomState{person.step, person.room->workspace.ledger().size(), person.room->chat.size()}
                              : RoomState{};
  if (std::exchange(one.shown, state) == state) return;
  console::Watched watched = watched_room(person);
  for (const results::Quotation& found : results::listed_quotations(flow, store, person))
    watched.quotes.push_back({.sequence = found.sequence, .whose = found.whose, .text = found.text});
  one.unsent.emplace_back(std::move(watched));
}

}  // namespace tandem
