#include "harness/server/hub.hpp"

#include <fmt/format.h>
#include <openssl/sha.h>

#include <array>
#include <set>
#include <unordered_map>

#include "harness/results/records.hpp"
#include "harness/server/grader.hpp"
#include "harness/server/views.hpp"
#include "harness/study/director.hpp"

namespace tandem {
namespace {

/// Room for any browser's name and version.
constexpr std::size_t max_browser_bytes = 200;

/// Only this is stored, so a copy of the database opens nobody's session.
std::string hash_of(const std::string& token) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(token.data()), token.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

struct Connection {
  Peer* peer = nullptr;
  std::string token_hash;  ///< Empty until Hello.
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
  bool simulated;
  const Clock& clock;

  Flow flow;
  Grader grader{simulated};
  std::unordered_map<Peer*, Connection> connections;
  std::unordered_map<ParticipantId, Connection*> present;
  std::vector<Record> batch;
  bool heartbeat_due = false;
  std::vector<Peer*> to_flush;
  std::set<ParticipantId> stale;  ///< Whose screens may have changed.

  Director director() {
    return {flow, clock.now(), [this](const Event& event, const Branch::Outcome& outcome) { heard(event, outcome); }};
  }

  void load() {
    grader.abandon();
    flow = {};
    store.read([&](const Record& record) { flow.apply(event_from(record)); });
    batch.clear();
    director().start_server(files, simulated, clock.now() - store.last_alive().value_or(clock.now()));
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
    if (!is_news(event.fact)) {
      mark_stale(event);
      return;
    }

    const Room& room = flow.room_of(event);
    for (const ParticipantId id : room.members) {
      Connection* connection = connection_of(id);
      const auto news = connection == nullptr ? std::nullopt : news_of(room, room.seat_of(id), event.fact, outcome);
      if (!news) continue;
      // A cursor promises nothing, so it waits for the commit only if it would overtake something that does.
      const bool at_once = std::holds_alternative<Presence>(*news) && connection->unsent.empty();
      at_once ? connection->peer->send(encode(std::vector{*news})) : tell(*connection, *news);
    }
  }

  void mark_stale(const Event& event) {
    if (event.participant != 0) stale.insert(event.participant);
    const std::vector<ParticipantId>& others = event.team == 0 ? flow.lobby() : flow.team(event.team).members;
    stale.insert(others.begin(), others.end());
  }

  void update_screens() {
    for (const ParticipantId id : std::exchange(stale, {})) {
      Connection* connection = connection_of(id);
      if (connection == nullptr) continue;
      const Participant& person = flow.participant(id);
      if (Screen screen = screen_for(flow, person); screen != connection->screen) {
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
    tell(connection, message::Welcome{.writer = director().connect(id, wanted), .now = clock.now()});
  }

  void handle(Connection& connection, const message::Hello& hello) {
    if (hello.protocol != protocol_version) {
      dismiss(connection, "This client and the study's server are different versions. Please reload or update.");
      return;
    }
    if (!connection.token_hash.empty() || hello.token.size() != token_digits) {
      drop(connection);
      return;
    }
    connection.token_hash = hash_of(hello.token);
    const ParticipantId id = flow.holder_of(connection.token_hash);
    id == 0 ? tell(connection, consent_screen(flow)) : attach(connection, id, hello.writer);
  }

  void handle(Connection& connection, const message::Consent& consent) {
    if (connection.token_hash.empty() || consent.device.browser.size() > max_browser_bytes) {
      drop(connection);
      return;
    }
    if (connection.participant != 0) return;
    const ParticipantId known = flow.holder_of(connection.token_hash);
    attach(connection, known != 0 ? known : director().consent(connection.token_hash, consent.device), 0);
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

  void recover() {
    for (const auto& [peer, connection] : std::exchange(connections, {})) peer->close();
    present.clear();
    to_flush.clear();
    load();
  }
};

Hub::Hub(Store& store, const StudyFiles& files, bool simulated, const Clock& clock)
    : parts_{std::make_unique<Parts>(Parts{.store = store, .files = files, .simulated = simulated, .clock = clock})} {
  parts_->load();
  store.append(std::exchange(parts_->batch, {}), clock.now());
}

Hub::~Hub() = default;

void Hub::opened(Peer& peer) { parts_->connections[&peer] = {.peer = &peer}; }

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
  parts_->connections.erase(found);
  parts_->update_screens();
}

void Hub::tick() {
  parts_->director().watch_clock();
  for (const arena::Grade& grade : parts_->grader.poll(parts_->flow.ungraded())) parts_->director().award(grade);
  parts_->update_screens();
  parts_->heartbeat_due = !parts_->flow.running().empty();
}

std::optional<Refusal> Hub::flush() {
  try {
    if (std::exchange(parts_->heartbeat_due, false) || !parts_->batch.empty()) {
      parts_->store.append(parts_->batch, parts_->clock.now());
    }
  } catch (const Refusal& refusal) {
    parts_->recover();
    return refusal;
  }
  parts_->batch.clear();
  parts_->deliver();
  return std::nullopt;
}

const Flow& Hub::flow() const { return parts_->flow; }

}  // namespace tandem
