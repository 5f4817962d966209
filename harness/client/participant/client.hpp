#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "harness/client/game/play.hpp"
#include "harness/client/participant/recorder.hpp"
#include "harness/client/participant/typing.hpp"
#include "harness/protocol/frames.hpp"

namespace tandem {

namespace intent {
struct GiveConsent {};
/// Stays in this client: the server learns nothing.
struct DeclineConsent {};
/// Leaves a page or a practice task, or says "I am ready". A page with missing answers stays, and marks them.
struct Continue {};
using SetAnswer = request::SetAnswer;
/// Each keystroke in a typed answer, and each click in a ranking. The answer follows within a second.
struct DraftAnswer {
  std::string item;
  AnswerDraft draft;
  std::size_t keystrokes = 0;  ///< That changed its text. With none, that was pasted.
};
struct DraftLetter {
  std::string text;
};
using SetDone = request::SetDone;
using StillHere = request::StillHere;
using StopWaiting = request::StopWaiting;
using Withdraw = request::Withdraw;
using WriteToResearcher = request::WriteToResearcher;
using Skip = request::Skip;
using LookAgain = request::LookAgain;
using ToolReport = request::ToolReport;
using Jump = message::Jump;
using Suggest = request::Suggest;
using AnswerSuggestion = request::AnswerSuggestion;
/// Shows a notice.
struct Notify {
  std::string text;
};
/// These two stay in this client, which then does not tell the person again.
struct ReadLetters {};
struct AcceptShortHanded {};
}  // namespace intent

using Intent =
    std::variant<intent::GiveConsent, intent::DeclineConsent, intent::Continue, intent::SetAnswer, intent::DraftAnswer,
                 intent::DraftLetter, intent::SetDone, intent::StillHere, intent::StopWaiting, intent::Withdraw,
                 intent::WriteToResearcher, intent::Skip, intent::LookAgain, intent::ToolReport, intent::Jump,
                 intent::Suggest, intent::AnswerSuggestion, intent::Notify, intent::ReadLetters,
                 intent::AcceptShortHanded, EditorIntent, PlayIntent>;

/// A short message, shown for a few seconds.
struct Notice {
  std::string text;
  Time time;  ///< By `Client::now`.
};

/// All that a participant sees. Answers and edits that the server has yet to confirm are already in it.
struct Model {
  message::Setting setting;
  Catalogue drawable_words;  ///< Those of the setting that Dear ImGui can draw.
  Screen screen;
  std::optional<Editor> editor;  ///< There while the screen is Work, unless that has a tool.
  std::optional<Play> play;      ///< There with the editor, if the condition has a game.
  bool online = false;
  Time offline_since;       ///< By `Client::now`, unless it is online.
  std::size_t unsaved = 0;  ///< Requests that the server has not confirmed, and answers that are about to be.
  bool kept = true;         ///< Whether those would outlast a reload. A full disk or browser refuses them.
  Drafts drafts;
  std::string letter;  ///< To the researcher, while it is being written.
  /// When they asked to leave this page, until the server answers. The page takes no changes meanwhile, since those
  /// would arrive too late.
  std::optional<Time> leaving;
  bool withdrawing = false;         ///< They have withdrawn, and the server has yet to confirm it.
  std::string consent;              ///< Markdown: their copy of what they agreed to, once they have.
  std::string dismissed;            ///< Why the server sent this client away; it then stays offline.
  bool show_missing = false;        ///< The person tried to leave this page with answers missing.
  bool unread_letter = false;       ///< From the researcher.
  bool newly_short_handed = false;  ///< They carry on without a partner, and have yet to be told.
  std::optional<Notice> notice;
};

std::size_t letters_from_researcher(const Screen& screen);

/// Whether closing the page now would keep something from the study until it is opened again, or for good.
bool has_work_at_stake(const Model& model);

/// What a client needs from the browser, the desktop or a simulation.
class Host {
 public:
  virtual ~Host() = default;
  /// Sends a frame. It is only called between `connected` and `disconnected`.
  virtual void send(const std::string& frame) = 0;
  /// Keeps text across a reload or a restart; `recall` gives the latest, or nothing. False if there is no room.
  virtual bool remember(const std::string& text) = 0;
  virtual std::string recall() = 0;
  /// `token_digits` hexadecimal digits that nobody can guess.
  virtual std::string new_token() = 0;
  virtual Device device() = 0;
  /// A value in the query of the link that was opened, or nothing.
  virtual std::string parameter(const std::string& name) = 0;
};

/// Whom a link names, from the values in its query. A host keeps a separate memory for each, so that two people can
/// use one computer. It is fit for a file's name, and empty for an open link.
std::string identity_in_link(const std::function<std::string(const std::string&)>& parameter);

/// A participant's side of the study, with no window and no socket. The host opens the connection, and opens another
/// when it drops, unless the model says `dismissed`.
class Client {
 public:
  Client(Host& host, const Clock& clock);

  void connected();
  void received(std::string_view frame);
  void disconnected();

  void dispatch(const Intent& intent);
  /// For an entity that an intent is about to create.
  EntityId new_id(Kind kind) { return ids_.next(kind); }
  /// Sends the typed answers and the telemetry that are due. Intents and frames do so too, so this is only for when
  /// there are none.
  void tick();
  void notify(std::string text);
  /// Keeps how the person has set up their window, once they have consented. It never leaves their device.
  void keep_layout(std::string text);
  const std::string& layout() const { return kept_.layout; }

  const Model& model() const { return model_; }
  /// The server's time, as near as this client knows it.
  Time now() const { return clock_.now() + offset_; }

 private:
  void receive(const ToClient& message);
  void show(const Screen& screen);
  void decline();
  void leave_page();
  void draft_answer(const intent::DraftAnswer& drafted);
  void give_drafts();
  void restore_drafts();
  void log_typing();
  void adopt(const message::Setting& setting);
  void edit(const EditorIntent& intent);
  void submit(Request request);
  void foresee(const Submission& submission);
  void mark_news();
  void update_editor();
  void set_done(const intent::SetDone& set);
  void share_presence();
  void greet(const ToServer& message);
  /// Returns whether there was any. It is then still to be saved.
  bool send_telemetry();
  Origin next_origin() { return {.writer = ids_.writer, .number = ++last_number_}; }
  ClientTime stamp() const { return {.time = clock_.now(), .offset_ms = offset_}; }
  void save();

  Host& host_;
  const Clock& clock_;
  Model model_;
  Screen confirmed_;
  Keepsake kept_;
  Pieces pieces_;
  std::optional<Time> drafted_;  ///< The first keystroke that is in no answer yet.
  IdSource ids_;
  std::uint32_t last_number_ = 0;
  bool declined_ = false;
  bool welcomed_ = false;  ///< On this connection.
  Duration offset_{};
  Time greeted_;  ///< When the message that a welcome answers was sent.
  Recorder recorder_;
  TypingMeter typing_;
  telemetry::Attended attention_;
  Presence shared_;  ///< What partners were last told.
  Time shared_at_;
};

}  // namespace tandem
