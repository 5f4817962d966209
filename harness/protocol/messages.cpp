#include "harness/protocol/messages.hpp"

#include <nlohmann/json.hpp>

#include "harness/study/events/study_json.hpp"
#include "support/json_enum.hpp"

namespace tandem {

TANDEM_JSON_ENUM(ItemType, likert, slider, single, multiple, ranking, pair, number, short_text, long_text)
TANDEM_JSON_ENUM(Mode, none, async, sync, live)

TANDEM_JSON_FIELDS(Features, chat, preview, conflicts, differences, history, alternatives, cursors, locks, game,
                   liveness, checks, done_needs_checks, stubs, board, notes, pausing)
TANDEM_JSON_FIELDS(Rights, bits)
TANDEM_JSON_FIELDS(Sharing, mode, features)
TANDEM_JSON_FIELDS(ChatMessage, stamp, text)
TANDEM_JSON_FIELDS(BranchLabel, id, owner, name)
TANDEM_JSON_FIELDS(VersionComment, branch, version, stamp, text)
TANDEM_JSON_FIELDS(WorkspaceView, branches, locks, dismissals, rights)
TANDEM_JSON_FIELDS(Member, seat, connected, ready, done, left, role)
TANDEM_JSON_FIELDS(Arrival, device, outside_id, personal_link)
TANDEM_JSON_FIELDS(Letter, from_researcher, time, text, to_team)
TANDEM_JSON_ENUM(Awaited, team, absent_partner, busy_partner, researcher)
TANDEM_JSON_FIELDS(Wait, awaited, since, until, patience_ms, then_alone)
TANDEM_JSON_FIELDS(Option, id, text)
// How an item is scored, and where it is asked, stay on the server.
TANDEM_JSON_FIELDS(Item, id, type, text, min, max, step, labels, options, optional, decline, not_applicable)
TANDEM_JSON_FIELDS(QuestionnairePage, text, matrix, items)

namespace screen {
TANDEM_JSON_FIELDS(End, ending, text, code, url, erased)
TANDEM_JSON_FIELDS(Consent, text, if_declined)
TANDEM_JSON_FIELDS(Page, text)
TANDEM_JSON_FIELDS(Questions, title, page, page_count, content, answers)
TANDEM_JSON_FIELDS(Lobby, missing, passed_over)
TANDEM_JSON_FIELDS(GetReady, title, position, trial_count, alone, limit_ms, seat, members)
TANDEM_JSON_FIELDS(Work, title, brief, arena, started, paused, limit_ms, tool, done, partners, role)
TANDEM_JSON_FIELDS(Moderated, text, url)
}  // namespace screen

TANDEM_JSON_FIELDS(Screen, study, step, step_count, content, contact, letters, wait, answer_by, enrolled, short_handed,
                   preview)

namespace message {
TANDEM_JSON_FIELDS(Hello, protocol, token, writer, arrival)
TANDEM_JSON_FIELDS(Observed, origin, observations)
TANDEM_JSON_FIELDS(Welcome, writer, now, consent)
TANDEM_JSON_FIELDS(RoomOpened, sharing, seat, home, start)
TANDEM_JSON_FIELDS(Applied, transaction)
TANDEM_JSON_FIELDS(Published, branch, owner, cells, held_back)
TANDEM_JSON_FIELDS(Acknowledged, origin, notice)
TANDEM_JSON_FIELDS(More, cells)
TANDEM_JSON_FIELDS(Dismissed, reason)
}  // namespace message

namespace action {
TANDEM_JSON_FIELDS(SendMessage, participant, whole_team, text)
TANDEM_JSON_FIELDS(Extend, participant, by_ms)
TANDEM_JSON_FIELDS(Advance, participant)
TANDEM_JSON_FIELDS(EndSession, participant)
TANDEM_JSON_FIELDS(Exclude, participant, reason)
TANDEM_JSON_FIELDS(Erase, participant, quotes)
TANDEM_JSON_FIELDS(TakeNotes, participant, text, before)
TANDEM_JSON_FIELDS(Book, label, levels)
TANDEM_JSON_FIELDS(ReissueBooking, booking)
TANDEM_JSON_FIELDS(CancelBooking, booking)
TANDEM_JSON_FIELDS(IssueLink, participant)
TANDEM_JSON_FIELDS(SetRecruiting, recruiting)
TANDEM_JSON_FIELDS(Watch, participant)
}  // namespace action

TANDEM_JSON_FIELDS(TrialSetting, title, mode, outside, start, started)
TANDEM_JSON_FIELDS(TeamSetting, study, simulated, members, trials)
TANDEM_JSON_FIELDS(LogLine, time, participant, kind, details)
TANDEM_JSON_FIELDS(RecordingPart, team, after, refusal, setting, lines, more_after)

namespace console {
TANDEM_JSON_FIELDS(Hello, protocol, secret)
TANDEM_JSON_FIELDS(Command, action)
TANDEM_JSON_FIELDS(Person, id, team, order, outside_id, booking, step, step_number, step_count, since, connected, held,
                   in_lobby, in_trial, until, ending, exclusion, notes, failed_checks, letters, alerts, erased)
TANDEM_JSON_FIELDS(OrderFill, id, conditions, complete, under_way)
TANDEM_JSON_FIELDS(Choice, factor, levels)
TANDEM_JSON_FIELDS(BookingState, label, levels, arrived, paired, cancelled, short_of_links)
TANDEM_JSON_FIELDS(Overview, study, version, preview, recruiting, full, target_teams, team_size, warnings, orders,
                   choices, bookings, people)
TANDEM_JSON_FIELDS(Canvas, participant, seat, cells)
TANDEM_JSON_FIELDS(Quote, sequence, whose, text)
TANDEM_JSON_FIELDS(Watched, participant, canvases, chat, quotes)
TANDEM_JSON_FIELDS(Welcome, now)
TANDEM_JSON_FIELDS(Answered, refusal, tokens)
TANDEM_JSON_FIELDS(Refused, reason)
TANDEM_JSON_FIELDS(FetchRecording, team, after)
TANDEM_JSON_FIELDS(SetTag, team, tag)
TANDEM_JSON_FIELDS(TagAnswered, asked, refusal)
}  // namespace console

TANDEM_JSON_FIELDS(AnswerDraft, typed, ranked)
TANDEM_JSON_FIELDS(Drafts, step, page, answers, texts, typing, branch)
TANDEM_JSON_FIELDS(TelemetryBatch, origin, frame)
TANDEM_JSON_FIELDS(Keepsake, token, outbox, telemetry, drafts, letter, letters_read, knows_short_handed)

namespace {

std::string text_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

// The three messages of every edit are written directly.

void append_message(std::string& text, const message::Applied& applied) {
  append_json(text += R"({"kind":"applied","transaction":)", applied.transaction);
  text += '}';
}

void append_message(std::string& text, const message::Published& published) {
  append_json(text += R"({"kind":"published","branch":)", published.branch);
  append_json(text += R"(,"owner":)", published.owner);
  text += published.held_back ? R"(,"held_back":true)" : R"(,"held_back":false)";
  append_json(text += R"(,"cells":)", published.cells);
  text += '}';
}

void append_message(std::string& text, const message::Acknowledged& answer) {
  append_json(text += R"({"kind":"acknowledged","origin":{"writer":)", answer.origin.writer);
  append_json(text += R"(,"number":)", answer.origin.number);
  append_json(text += R"(},"notice":)", answer.notice);
  text += '}';
}

void append_message(std::string& text, const auto& message) { text += text_of(ToClient{message}); }

template <typename T>
Result<T> decode(std::string_view text) {
  try {
    return (*parse_json(text)).get<T>();
  } catch (const Json::exception& error) {
    return Refusal{error.what()};
  } catch (const Refusal& refusal) {
    return refusal;
  }
}

}  // namespace

void append_json(std::string& text, const ToClient& message) {
  std::visit([&](const auto& one) { append_message(text, one); }, message);
}

std::string encode(const ToServer& message) { return text_of(message); }

std::string encode(const Keepsake& keepsake) { return text_of(keepsake); }

Result<ToServer> decode_to_server(std::string_view text) { return decode<ToServer>(text); }
Result<std::vector<ToClient>> decode_to_client(std::string_view text) { return decode<std::vector<ToClient>>(text); }
Result<Keepsake> decode_keepsake(std::string_view text) { return decode<Keepsake>(text); }

std::string console::encode(const std::vector<ToConsole>& frame) { return text_of(frame); }
Result<std::vector<console::ToConsole>> console::decode_to_console(std::string_view text) {
  return decode<std::vector<ToConsole>>(text);
}

}  // namespace tandem
