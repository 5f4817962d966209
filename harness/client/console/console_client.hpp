#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "harness/client/console/console_link.hpp"
#include "harness/client/console/console_notes.hpp"
#include "harness/client/console/console_roster.hpp"
#include "harness/client/participant/client.hpp"
#include "harness/client/replay/recording.hpp"
#include "support/by_id.hpp"

namespace tandem::console {

/// The researcher has copied the oldest of the new links.
struct ForgetLinks {};
struct ForgetProblems {};
/// With 0, goes back from the replay to the console.
struct OpenReplay {
  TeamId team = 0;
};

/// Goes to where a team's texts are coded and its replay is opened. With no team, goes back to the console.
struct OpenCoding {
  std::optional<TeamId> team;  ///< 0 while none is chosen.
};

/// `action::Watch` also selects that person, and `action::TakeNotes` may come with every key that is pressed.
using Intent = std::variant<Action, Filter, ForgetLinks, ForgetProblems, OpenReplay, SetTag, OpenCoding, CodeText>;

struct NewLinks {
  std::string title;
  std::vector<std::string> addresses;
};

struct MemberTree {
  ParticipantId participant = 0;
  Author seat = nobody;
  Author owner = nobody;  ///< Of the branch; nobody if the team shares it.
  Document document;
};

struct WatchedRoom {
  std::vector<MemberTree> trees;  ///< None while the selected person is not at a task.
  std::vector<ChatMessage> chat;
  std::vector<Quote> quotes;
};

/// All that the researcher sees.
struct Model {
  ConsoleLink link;
  bool online = false;
  std::string refused;  ///< Why the server sent this console away; it then stays offline.
  Overview overview;    ///< Its version is 0 until the first has come.
  Filter filter;
  Roster roster;
  ParticipantId selected = 0;
  WatchedRoom room;
  std::uint64_t room_generation = 0;   ///< Changes whenever the room does.
  std::optional<Recording> recording;  ///< While a replay is open, or on its way.
  std::optional<TeamTexts> coding;     ///< While that view is open. Its team is 0 until one is chosen.
  bool texts_awaited = false;
  UnsavedNotes unsaved_notes;
  std::deque<NewLinks> new_links;
  std::vector<std::string> problems;  ///< What was not done, or may not have been.
  std::optional<Notice> notice;       ///< What was done.

  bool is_coder() const { return overview.coding.coder != 0; }
  const Person& person(ParticipantId id) const { return with_id(overview.people, id); }
  const std::string& notes_on(ParticipantId id) const;
};

/// The researcher's side of the study, with no window and no socket. Like a participant's `Client`, it needs its
/// host to open the connection, and another when that drops, unless the model says `refused`.
class Client {
 public:
  Client(Host& host, const Clock& clock, ConsoleLink link);

  void connected();
  void received(std::string_view frame);
  void disconnected();

  void dispatch(const Intent& intent);
  /// Call several times a second: sends the notes that are due.
  void tick();

  const Model& model() const { return model_; }
  /// The server's time, as near as this client knows it.
  Time now() const { return clock_.now() + offset_; }

 private:
  void receive(const Welcome& welcome);
  void receive(const Overview& overview);
  void receive(const Watched& watched);
  void receive(const Answered& answer);
  void receive(const Refused& refused) { model_.refused = refused.reason; }
  void receive(const RecordingPart& part);
  void receive(const TagAnswered& answer);
  void receive(const TeamTexts& texts);
  void receive(const CodeAnswered& answer);
  void open_coding(std::optional<TeamId> team);
  void fetch_texts();
  void code_text(const CodeText& asked);
  void open_replay(TeamId team);
  void fetch_recording();
  void set_tag(const SetTag& asked);
  void act(const Action& action);
  void select(ParticipantId id);
  void ask(const Action& action);
  void keep_notes();
  std::string notes_key() const;

  Host& host_;
  const Clock& clock_;
  Model model_;
  std::deque<Action> unanswered_;  ///< The server answers in this order.
  std::size_t codes_unanswered_ = 0;
  Duration offset_{};
};

}  // namespace tandem::console
