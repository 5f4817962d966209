#include "harness/server/audience.hpp"

#include <utility>

#include "harness/server/views.hpp"

namespace tandem {
namespace {

void send_unsent(Connection& connection) {
  if (auto pieces = connection.unsent.take_earlier_pieces(); !pieces.empty())
    connection.peer->send_pieces(std::move(pieces));
  connection.peer->send(connection.unsent.take());
}

}  // namespace

void Audience::forget(Peer& peer) {
  connections_.erase(&peer);
  std::erase_if(owed_, [&](const auto& owed) { return owed.first == &peer; });
}

Connection* Audience::connection_of(Peer& peer) {
  const auto found = connections_.find(&peer);
  return found == connections_.end() ? nullptr : &found->second;
}

Connection* Audience::connection_of(ParticipantId id) {
  const auto found = present_.find(id);
  return found == present_.end() ? nullptr : found->second;
}

void Audience::attach(Connection& connection, ParticipantId id) {
  connection.participant = id;
  present_[id] = &connection;
}

ParticipantId Audience::detach(Connection& connection) {
  present_.erase(connection.participant);
  return std::exchange(connection.participant, 0);
}

void Audience::tell(Connection& connection, const ToClient& message) {
  if (connection.unsent.empty()) to_flush_.push_back(connection.peer);
  connection.unsent.add(message);
}

void Audience::close(Connection& connection) {
  connection.closing = true;
  to_flush_.push_back(connection.peer);
}

void Audience::hear(const Event& event, const Branch::Outcome& outcome) {
  if (std::holds_alternative<Telemetry>(event.fact)) return;
  if (!is_news(event.fact)) {
    mark_stale(event);
    return;
  }
  const Room& room = flow_.room_of(event);
  for (const ParticipantId id : room.members) {
    Connection* connection = flow_.participant(id).ending ? nullptr : connection_of(id);
    auto news = connection == nullptr ? std::nullopt : news_of(room, room.seat_of(id), event.fact, outcome);
    if (!news) continue;
    // A cursor promises nothing, so it waits for the commit only if it would overtake something that does.
    const bool at_once = std::holds_alternative<Presence>(*news) && connection->unsent.empty();
    at_once ? connection->unsent.add(*news) : tell(*connection, *news);
    if (at_once) send_unsent(*connection);
  }
}

void Audience::mark_stale(const Event& event) {
  if (event.participant != 0) stale_.insert(event.participant);
  if (event.team != 0) stale_.insert(flow_.team(event.team).members.begin(), flow_.team(event.team).members.end());
  if (event.team != 0) stale_.insert(partner_id(event.team));
  if (event.team == 0 || std::holds_alternative<event::TeamFormed>(event.fact)) {
    stale_.insert(flow_.lobby().begin(), flow_.lobby().end());
  }
}

std::vector<Connection*> Audience::update_screens() {
  std::vector<Connection*> outdated;
  for (const ParticipantId id : std::exchange(stale_, {})) {
    Connection* connection = connection_of(id);
    if (connection == nullptr) continue;
    const Participant& person = flow_.participant(id);
    if (flow_.holder_of(connection->token_hash) != id) {
      outdated.push_back(connection);
      continue;
    }
    if (Screen screen = screen_for(flow_, person, connection->arrival, secret_); screen != connection->screen) {
      tell(*connection, connection->screen = std::move(screen));
    }
    if (person.room) update_room(*connection, person);
  }
  return outdated;
}

void Audience::update_room(Connection& connection, const Participant& person) {
  const Author seat = person.room->seat_of(person.id);
  const bool entering = std::exchange(connection.room_step, person.step) != person.step;
  if (entering) room_so_far(*person.room, seat, [&](const ToClient& message) { tell(connection, message); });
  if (WorkspaceView view = person.room->workspace.view_for(seat); entering || view != connection.workspace) {
    tell(connection, connection.workspace = std::move(view));
  }
}

void Audience::acknowledge_telemetry() {
  for (const auto& [peer, origin] : std::exchange(owed_, {}))
    tell(connections_.at(peer), message::Acknowledged{origin});
}

void Audience::start_afresh(const Participant& person) {
  std::vector<ParticipantId> team = person.team == 0 ? std::vector{person.id} : flow_.team(person.team).members;
  team.push_back(partner_id(person.team));
  for (const ParticipantId id : team) {
    if (Connection* connection = connection_of(id)) connection->room_step.reset();
    stale_.insert(id);
  }
}

void Audience::deliver() {
  for (Peer* peer : std::exchange(to_flush_, {})) {
    Connection* connection = connection_of(*peer);
    if (connection == nullptr) continue;
    if (!connection->unsent.empty()) send_unsent(*connection);
    connection->quiet = false;
    if (!connection->closing) continue;
    forget(*peer);
    peer->close();
  }
}

void Audience::beat_heart() {
  for (auto& [peer, connection] : connections_) {
    if (connection.quiet) peer->send(Frame{}.take());
    connection.quiet = !connection.quiet;
  }
}

void Audience::close_all() {
  for (const auto& [peer, connection] : std::exchange(connections_, {})) peer->close();
  present_.clear();
  to_flush_.clear();
  owed_.clear();
  stale_.clear();
}

}  // namespace tandem
