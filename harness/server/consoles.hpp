#pragma once

#include <map>
#include <tuple>
#include <variant>
#include <vector>

#include "harness/protocol/console.hpp"
#include "harness/server/peer.hpp"
#include "harness/study/flow/course.hpp"
#include "logging/store.hpp"

namespace tandem {

/// The connections that have shown the console's secret. Like participants, they hear of nothing until it is stored.
class Consoles {
 public:
  void admit(Peer& peer, Time now);
  void forget(Peer& peer) { open_.erase(&peer); }
  bool has(Peer& peer) const { return open_.contains(&peer); }

  using Asked = std::variant<console::Command, console::FetchRecording, console::SetTag>;
  /// Does nothing, and returns false, for a peer that has not been admitted.
  [[nodiscard]] bool answer(Peer& peer, Course& course, const Store& store, const Asked& asked);
  /// Has the next `deliver` look for changes, which takes a pass over all participants.
  void refresh() { stale_ = true; }
  /// Likewise for the rooms that are watched, as after an erasure.
  void start_afresh();
  bool is_stale() const { return stale_ && !open_.empty(); }
  /// Call after a commit, if it `is_stale`. `warnings` follow those that the study itself gives rise to.
  void deliver(const Flow& flow, const Store& store, Time now, const std::vector<std::string>& warnings);

 private:
  /// Tells one state of someone's room from every other: their step, and the lengths of its edits and chat.
  using RoomState = std::tuple<std::size_t, std::size_t, std::size_t>;

  struct Console {
    ParticipantId watching = 0;
    std::optional<RoomState> shown;
    bool has_overview = false;
    std::vector<console::ToConsole> unsent;
  };

  void command(Console& one, Course& course, const Action& action);
  void set_tag(Console& one, Course& course, const console::SetTag& asked);
  static void show_room(Console& one, const Store& store, const Participant& person);

  std::map<Peer*, Console> open_;
  console::Overview overview_;
  bool stale_ = false;
};

}  // namespace tandem
