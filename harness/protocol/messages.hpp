#pragma once

// The WebSocket at "ws", beside the participants' page, carries JSON text. A client sends one message a frame. The
// server sends a list a frame, and only after the events behind it are on disk. An empty list is a heartbeat.

#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "harness/protocol/console.hpp"
#include "harness/protocol/keepsake.hpp"
#include "harness/protocol/screen.hpp"
#include "harness/study/events/events.hpp"
#include "support/markdown.hpp"
#include "support/translation.hpp"

namespace tandem {

/// Changes when an old client could misread a new server, or the reverse.
constexpr int protocol_version = 1;
constexpr std::size_t max_message_bytes = std::size_t{4} << 20U;
/// In one message.
constexpr std::size_t max_observations = 200;
/// A token is this many hexadecimal digits, drawn by the client from a source fit for secrets.
constexpr std::size_t token_digits = 32;

/// The server sends every connection something at least this often, so a longer silence means a dead line.
constexpr std::chrono::seconds heartbeat_interval{10};

namespace message {

/// The first message on every connection.
struct Hello {
  static constexpr auto kind = "hello";
  int protocol = 0;
  std::string token;
  Writer writer = 0;  ///< The one that this client has from an earlier connection.
  Arrival arrival;
};

/// Nothing about a person is stored before this.
struct Consent {
  static constexpr auto kind = "consent";
};

/// It is numbered among the requests, and is acknowledged once a commit has happened to store it, within a second.
struct Observed {
  static constexpr auto kind = "observed";
  Origin origin;
  std::vector<Observation> observations;
};

/// In a preview: takes this person and their team to one of its places.
struct Jump {
  static constexpr auto kind = "jump";
  std::size_t place = 0;  ///< The first is the very start.
};

/// What only a researcher who is trying the study is told.
struct Preview {
  std::vector<std::string> places;
  std::vector<std::string> mistakes;  ///< In the files as they are now. The study runs as it last was without any.
};

/// Comes before a connection's first screen, unless the study is in English and has no media.
struct Setting {
  static constexpr auto kind = "setting";
  std::string language = "en";
  Catalogue words;
  std::size_t version = 0;         ///< Of the study, for the addresses of its media.
  std::set<std::string> captions;  ///< The paths of the files that hold some.
  std::optional<Preview> preview;
};

/// Says that the token belongs to a participant. The client then sends its outbox again.
struct Welcome {
  static constexpr auto kind = "welcome";
  Writer writer = 0;
  Time now;
  std::string consent;  ///< Markdown: their copy of what they agreed to, and when.
};

/// Begins, or begins again, a task's room. All that has happened in it follows in the same frame, or in its pieces.
struct RoomOpened {
  static constexpr auto kind = "room_opened";
  Sharing sharing;
  Author seat = nobody;
  BranchId home = 0;
  Writes start;
};

/// A transaction on a branch that I write. A branch that is new to me begins as the starting tree.
struct Applied {
  static constexpr auto kind = "applied";
  Transaction transaction;
};

/// News of a branch that I may only see. The first for a branch holds all its cells.
struct Published {
  static constexpr auto kind = "published";
  BranchId branch = 0;
  Author owner = nobody;
  Writes cells;
  bool held_back = false;
};

/// Takes a request out of the outbox. What it brought about comes before this in the frame.
struct Acknowledged {
  static constexpr auto kind = "acknowledged";
  Origin origin;
  std::string notice;  ///< Why it was refused, or fell short; empty if all is well.
};

/// Ends a piece of a frame that is too long to send whole. The client acts on none of it until the last piece is there.
struct More {
  static constexpr auto kind = "more";
  Writes cells;  ///< Some of those of the next message, if that is too long itself. It then comes with none.
};

/// The server will close this connection, and the client must not open another by itself.
struct Dismissed {
  static constexpr auto kind = "dismissed";
  std::string reason;  ///< In English, for the client to translate.
};

}  // namespace message

using ToServer = std::variant<message::Hello, message::Consent, Submission, Presence, message::Observed, message::Jump,
                              console::Hello, console::Command, console::FetchRecording, console::SetTag,
                              console::FetchTexts, console::CodeText>;
using ToClient = std::variant<message::Welcome, message::Setting, Screen, message::RoomOpened, message::Applied,
                              message::Published, ChatMessage, VersionComment, WorkspaceView, Presence,
                              message::Acknowledged, message::More, message::Dismissed>;

void append_json(std::string& text, const ToClient& message);
std::string encode(const ToServer& message);
std::string encode(const Keepsake& keepsake);
Result<ToServer> decode_to_server(std::string_view text);
Result<std::vector<ToClient>> decode_to_client(std::string_view text);
Result<Keepsake> decode_keepsake(std::string_view text);

/// Where a page finds the media of that setting's version.
MediaFinder media_finder(const message::Setting& setting);

}  // namespace tandem
