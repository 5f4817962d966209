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

/// The connections that have shown the console's secret or a coder's. Like participants, they hear of nothing until it
/// is stored.
class Consoles {
 public:
  /// `coders_link` is the hash of a coder's token, and empty for the researcher.
  void admit(Peer& peer, Time now, std::string coders_link);
  void forget(Peer& peer) { open_.erase(&peer); }
  bool has(Peer& peer) const { return open_.contains(&peer); }

  using Asked =
      std::variant<console::Command, console::FetchRecording, console::SetTag, console::FetchTexts, console::CodeText>;
  /// Does nothing, and returns false, for a peer that may not ask that.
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
    std::string coders_link;
    std::optional<console::Coding> coding;  ///< What a coder was last told.
    TeamId texts_wanted = 0;                ///< They wait for the commit, which has the codes that came before.
    ParticipantId watching = 0;
    std::optional<RoomState> shown;
    bool has_overview = false;
    std::vector<console::ToConsole> unsent;
  };

  void command(Console& one, Course& course, const Action& action);
  void set_tag(Console& one, Course& course, const console::SetTag& asked, RaterId coder);
  void code_text(Console& one, Course& course, const console::CodeText& asked, RaterId coder);
  void update_coder(Console& one, const Flow& flow) const;
  static void show_room(Console& one, const Flow& flow, const Store& store, const Participant& person);

  std::map<Peer*, Console> open_;
  console::Overview overview_;
  bool stale_ = false;
};

}  // namespace tandem
