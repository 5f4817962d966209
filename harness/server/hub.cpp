#include "harness/server/hub.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "harness/results/records.hpp"
#include "harness/server/consoles.hpp"
#include "harness/server/grader.hpp"
#include "harness/server/outside_tool.hpp"
#include "harness/server/secrets.hpp"
#include "harness/server/views.hpp"
#include "harness/study/director.hpp"
#include "harness/study/timekeeping.hpp"

namespace tandem {
namespace {

/// Room for any browser's name and version, and for any platform's ids.
constexpr std::size_t max_label_bytes = 200;

bool is_plausible(const message::Hello& hello) {
  const auto& [participant, study, session] = hello.arrival.outside_id;
  return hello.token.size() == token_digits && std::max({hello.arrival.device.browser.size(), participant.size(),
                                                         study.size(), session.size()}) <= max_label_bytes;
}

constexpr auto other_version = "This client and the study's server are different versions. Please reload or update.";

struct Connection {
  Peer* peer = nullptr;
  std::string token_hash;  ///< Empty until Hello.
  Arrival arrival;
  ParticipantId participant = 0;
  Screen screen;                         ///< The latest that it was sent.
  Board board;                           ///< Likewise.
  std::optional<std::size_t> room_step;  ///< The step whose room it has been sent.
  std::vector<ToClient> unsent;          ///< Waiting for the commit.
  bool closing = false;
};

}  // namespace

struct Hub::Parts {
  Store& store;
  StudyFiles files;
  const Clock& clock;
  HubOptions options;

  Flow flow;
  Grader grader{options.simulated};
  Consoles consoles;
  std::unordered_map<Peer*, Connection> connections;
  std::unordered_map<ParticipantId, Connection*> present;
  std::vector<Record> batch;
  bool commit_due = false;  ///< Telemetry alone waits for the next tick.
  Time heartbeat_sent;
  std::vector<Peer*> to_flush;
  std::set<ParticipantId> stale;  ///< Whose screens may have changed.
  std::optional<Refusal> stall;   ///< Why the log cannot be written.

  Director director() {
    return {flow, clock.now(), [this](const Event& event, const Branch::Outcome& outcome) { heard(event, outcome); }};
  }

  void load() {
    grader.abandon();
    flow = {};
    store.read([&](const Record& record) { flow.apply(event_from(record)); }, {.without_kinds = stateless_kinds()});
    batch.clear();
    stale.clear();
    if (!options.accept_changes && !flow.participants().empty() && files != flow.latest_files()) {
      throw Refusal{
          fmt::format("The study has changed since people took part in version {}:\n  {}\nUndo that, or go on with "
                      "--accept-changes. "
                      "Those who have begun then keep their version, and newcomers get the new one.",
                      flow.latest_version(), fmt::join(changes_between(flow.latest_files(), files), "\n  "))};
    }
    director().start_server(files, options.simulated, clock.now() - store.last_alive().value_or(clock.now()));
  }

  void tell(Connection& connection, ToClient message) {
    if (connection.unsent.empty()) to_flush.push_back(connection.peer);
    connection.unsent.push_back(std::move(message));
  }

  Connection* connection_of(ParticipantId id) {
    const auto found = present.find(id);
    return found == present.end() ? nullptr : found->second;
  }

  void heard(const Event& event, const Branch::Outcome& outcome) {
    batch.push_back(record_of(event));
    if (std::holds_alternative<Telemetry>(event.fact)) return;
    commit_due = commit_due || !std::holds_alternative<Presence>(event.fact);
    if (!is_news(event.fact)) {
      mark_stale(event);
      return;
    }

    const Room& room = flow.room_of(event);
    for (const ParticipantId id : room.members) {
      Connection* connection = flow.participant(id).ending ? nullptr : connection_of(id);
      const auto news = connection == nullptr ? std::nullopt : news_of(room, room.seat_of(id), event.fact, outcome);
      if (!news) continue;
      // A cursor promises nothing, so it waits for the commit only if it would overtake something that does.
      const bool at_once = std::holds_alternative<Presence>(*news) && connection->unsent.empty();
      at_once ? connection->peer->send(encode(std::vector{*news})) : tell(*connection, *news);
    }
  }

  void mark_stale(const Event& event) {
    if (event.participant != 0) stale.insert(event.participant);
    if (event.team != 0) stale.insert(flow.team(event.team).members.begin(), flow.team(event.team).members.end());
    if (event.team == 0 || std::holds_alternative<event::TeamFormed>(event.fact)) {
      stale.insert(flow.lobby().begin(), flow.lobby().end());
    }
  }

  void update_screens() {
    for (const ParticipantId id : std::exchange(stale, {})) {
      Connection* connection = connection_of(id);
      if (connection == nullptr) continue;
      const Participant& person = flow.participant(id);
      if (connection->token_hash != person.token_hash) {
        dismiss(*connection, "The researcher has made you a new link. Please carry on there.");
        continue;
      }
      if (Screen screen = screen_for(flow, person, options.secret); screen != connection->screen) {
        tell(*connection, connection->screen = std::move(screen));
      }
      if (person.room) update_room(*connection, person);
    }
  }

  void update_room(Connection& connection, const Participant& person) {
    const Author seat = person.room->seat_of(person.id);
    const bool entering = std::exchange(connection.room_step, person.step) != person.step;
    if (entering) {
      for (ToClient& message : room_so_far(*person.room, seat)) tell(connection, std::move(message));
    }
    if (Board board = person.room->workspace.board_for(seat); entering || board != connection.board) {
      tell(connection, connection.board = std::move(board));
    }
  }

  /// The participant, if any, is no longer behind this connection.
  void detach(Connection& connection) {
    const ParticipantId id = std::exchange(connection.participant, 0);
    if (id == 0) return;
    present.erase(id);
    director().disconnect(id);
  }

  void drop(Connection& connection) {
    detach(connection);
    consoles.forget(*connection.peer);
    connection.closing = true;
    to_flush.push_back(connection.peer);
  }

  void dismiss(Connection& connection, std::string reason) {
    tell(connection, message::Dismissed{std::move(reason)});
    drop(connection);
  }

  void attach(Connection& connection, ParticipantId id, Writer wanted) {
    if (Connection* earlier = connection_of(id)) {
      dismiss(*earlier, "You opened the study in another tab or window. Carry on there, or reload to come back here.");
    }
    connection.participant = id;
    present[id] = &connection;
    const Writer writer = director().connect(id, wanted);
    tell(connection,
         message::Welcome{.writer = writer, .now = clock.now(), .consent = consent_record(flow, flow.participant(id))});
  }

  /// Shows why, if the person may not begin.
  bool turn_away(Connection& connection) {
    const std::optional<TurnedAway> away = turned_away(flow, connection.token_hash, connection.arrival);
    if (away) tell(connection, turned_away_screen(flow, *away, connection.arrival));
    return away.has_value();
  }

  void handle(Connection& connection, const message::Hello& hello) {
    if (hello.protocol != protocol_version) {
      dismiss(connection, other_version);
      return;
    }
    if (!connection.token_hash.empty() || !is_plausible(hello)) {
      drop(connection);
      return;
    }
    connection.token_hash = hash_of(hello.token);
    connection.arrival = hello.arrival;
    if (const ParticipantId id = flow.holder_of(connection.token_hash); id != 0) {
      attach(connection, id, hello.writer);
    } else if (!turn_away(connection)) {
      tell(connection, consent_screen(flow, hello.arrival));
    }
  }

  void handle(Connection& connection, const message::Consent&) {
    if (connection.token_hash.empty()) {
      drop(connection);
      return;
    }
    if (connection.participant != 0) return;
    const ParticipantId known = flow.holder_of(connection.token_hash);
    if (known == 0 && turn_away(connection)) return;
    attach(connection, known != 0 ? known : director().consent(connection.token_hash, connection.arrival), 0);
  }

  void handle(Connection& connection, const console::Hello& hello) {
    const bool right = !options.secret.empty() && equal_in_constant_time(hello.secret, options.secret);
    if (right && hello.protocol == protocol_version && connection.token_hash.empty()) {
      consoles.admit(*connection.peer, clock.now());
      return;
    }
    connection.peer->send(
        console::encode({console::Refused{right ? other_version : "This is not the console's link."}}));
    drop(connection);
  }

  void handle(Connection& connection, const console::Command& command) {
    consoles.has(*connection.peer) ? consoles.command(*connection.peer, director().course(), command.action)
                                   : drop(connection);
  }

  void handle(Connection& connection, const console::FetchRecording& asked) {
    consoles.has(*connection.peer) ? Consoles::send_recording(*connection.peer, director().course(), store, asked)
                                   : drop(connection);
  }

  void handle(Connection& connection, const console::SetTag& asked) {
    consoles.has(*connection.peer) ? consoles.set_tag(*connection.peer, director().course(), asked) : drop(connection);
  }

  void handle(Connection& connection, const Submission& submission) {
    if (connection.participant == 0) {
      drop(connection);
      return;
    }
    std::string notice = director().submit(connection.participant, submission);
    update_screens();
    tell(connection, message::Acknowledged{.origin = submission.origin, .notice = std::move(notice)});
  }

  void handle(Connection& connection, const Presence& presence) {
    if (connection.participant == 0 || presence.selection.size() > max_nodes) {
      drop(connection);
      return;
    }
    director().observe(connection.participant, presence);
  }

  void handle(Connection& connection, const message::Observed& observed) {
    if (connection.participant == 0 || observed.observations.size() > max_observations) {
      drop(connection);
      return;
    }
    for (const Observation& one : observed.observations) director().observe(connection.participant, one);
  }

  void deliver() {
    for (Peer* peer : std::exchange(to_flush, {})) {
      const auto found = connections.find(peer);
      if (found == connections.end()) continue;
      Connection& connection = found->second;
      if (!connection.unsent.empty()) peer->send(encode(std::exchange(connection.unsent, {})));
      if (!connection.closing) continue;
      connections.erase(found);
      peer->close();
    }
  }

  /// Lets a client tell a quiet study from a dead line.
  void beat_heart() {
    if (clock.now() - heartbeat_sent < heartbeat_interval) return;
    heartbeat_sent = clock.now();
    for (const auto& [peer, connection] : connections) peer->send("[]");
  }

  void stop_for(const Refusal& cause) {
    stall = cause;
    consoles = {};
    for (const auto& [peer, connection] : std::exchange(connections, {})) peer->close();
    present.clear();
    to_flush.clear();
  }

  /// Reading the log is slow, so it waits until writing is likely to succeed.
  void try_to_resume() {
    if (!store.has_room()) return;
    try {
      load();
      stall.reset();
    } catch (const Refusal& refusal) {
      stall = refusal;
    }
  }
};

Hub::Hub(Store& store, const StudyFiles& files, const Clock& clock, HubOptions options)
    : parts_{std::make_unique<Parts>(Parts{.store = store,
                                           .files = files,
                                           .clock = clock,
                                           .options = std::move(options),
                                           .heartbeat_sent = clock.now()})} {
  parts_->load();
  store.append(std::exchange(parts_->batch, {}), clock.now());
}

Hub::~Hub() = default;

void Hub::opened(Peer& peer) {
  if (stalled()) {
    peer.close();
  } else {
    parts_->connections[&peer] = {.peer = &peer};
  }
}

void Hub::received(Peer& peer, std::string_view text) {
  const auto found = parts_->connections.find(&peer);
  if (found == parts_->connections.end() || found->second.closing) return;
  Connection& connection = found->second;
  const Result<ToServer> message = text.size() > max_message_bytes ? Refusal{"Too large."} : decode_to_server(text);
  if (message) {
    std::visit([&](const auto& one) { parts_->handle(connection, one); }, *message);
  } else {
    parts_->drop(connection);
  }
  parts_->update_screens();
}

void Hub::closed(Peer& peer) {
  const auto found = parts_->connections.find(&peer);
  if (found == parts_->connections.end()) return;
  parts_->detach(found->second);
  parts_->consoles.forget(peer);
  parts_->connections.erase(found);
  parts_->update_screens();
}

std::optional<Refusal> Hub::posted(std::string_view body) {
  const Result<ToolPost> post = read_tool_post(parts_->flow, body, parts_->options.secret);
  if (!post) return post.refusal();
  for (const event::ToolReported& reported : post->events) parts_->director().report(post->participant, reported);
  parts_->update_screens();
  return std::nullopt;
}

void Hub::downloaded(std::string file) { parts_->director().course().record(0, 0, event::Downloaded{std::move(file)}); }

void Hub::tick() {
  if (stalled()) {
    parts_->try_to_resume();
    return;
  }
  keep_time(parts_->director().course());
  for (const event::Graded& grade : parts_->grader.poll(parts_->flow.ungraded())) parts_->director().award(grade);
  parts_->update_screens();
  parts_->consoles.refresh();
  parts_->beat_heart();
  parts_->commit_due = !parts_->flow.under_way().empty() || !parts_->batch.empty();
}

std::optional<Refusal> Hub::flush() {
  if (stalled()) return parts_->stall;
  try {
    if (std::exchange(parts_->commit_due, false)) {
      parts_->store.append(std::exchange(parts_->batch, {}), parts_->clock.now());
    }
  } catch (const Refusal& refusal) {
    parts_->stop_for(refusal);
    return refusal;
  }
  parts_->deliver();
  parts_->consoles.deliver(parts_->flow, parts_->clock.now());
  return std::nullopt;
}

bool Hub::stalled() const { return parts_->stall.has_value(); }

const Flow& Hub::flow() const { return parts_->flow; }

}  // namespace tandem
