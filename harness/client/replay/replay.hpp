#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/client/editor/intents.hpp"
#include "harness/client/replay/recording.hpp"
#include "harness/client/replay/tree_track.hpp"

namespace tandem {

/// What one member had before them at a moment.
struct Sight {
  const Document* tree = nullptr;  ///< It lasts as long as the replay, which changes it in place.
  BranchId branch = 0;
  Author owner = nobody;  ///< Of that branch; nobody if the team shares it.
  bool alternative = false;
  std::optional<std::size_t> version;  ///< If it is an earlier one.
  bool pausing = false;                ///< They hold partners' changes back, so the tree has only their own since.
  Viewport viewport;
  std::optional<Point> canvas_size;  ///< Empty for someone with no window, such as a simulated participant.
  std::optional<Point> pointer;
  std::set<EntityId> selection;
  std::set<EntityId> collapsed;
  std::set<std::string> panels;
  telemetry::Checked checks;
  bool playing = false;
  bool hidden = false;
  bool connected = true;
  bool done = false;
  bool left = false;
};

/// One trial, at a moment that can be moved. It shows edits from when the server took them.
class Replay {
 public:
  /// What stepping stops at.
  enum class Stride : std::uint8_t { event, edit };

  /// Begins at the trial's start.
  Replay(const Recording& recording, std::size_t position);
  Replay(const Replay&) = delete;
  Replay& operator=(const Replay&) = delete;

  std::size_t position() const { return position_; }
  Duration length() const { return length_; }
  /// In the order of their times.
  const std::vector<Happening>& happenings() const { return happenings_; }

  /// To just after all that happened until then.
  void seek(Duration to);
  /// To just after the next event or the one before. With none, to the trial's end or its start.
  void step_forward(Stride stride);
  void step_back(Stride stride);

  Duration now() const { return now_; }
  const Sight& sight(Author seat) const { return sights_.at(seat - 1); }
  /// The messages so far.
  std::vector<const Happening*> chat() const;
  bool paused() const { return later<event::TrialPaused, event::TrialResumed>(nobody); }
  /// The latest event, in words.
  std::string_view caption() const;

 private:
  /// An event that has words, which a move of the pointer or the view has not.
  struct Stop {
    std::size_t passed = 0;  ///< How many happenings there are up to and with it.
    bool edit = false;
    std::string words;
  };
  struct BranchTrack {
    TreeTrack track;
    std::vector<std::size_t> made_at;  ///< For each version but the start, as `Stop::passed`.
  };
  struct Playhead {
    Document tree;
    std::size_t version = 0;
    std::size_t own_until = 0;  ///< The member's own edits up to this version are on top of that one,
    Changes own;                ///< and made these changes.
  };

  void index(const std::vector<ParticipantId>& members);
  void go(std::size_t passed, Duration now);
  Sight sight_now(Author seat);
  const Document& wound(Author seat, BranchId branch, std::size_t version, std::size_t own_until);
  /// How many happenings there are up to and with the member's latest of this kind; 0 if they have had none.
  std::size_t last(Author seat, std::string_view kind) const;
  template <typename Kind, typename Other>
  bool later(Author seat) const {
    return last(seat, Kind::kind) > last(seat, Other::kind);
  }
  template <typename State>
  std::optional<State> state(Author seat) const;

  std::size_t position_;
  bool shared_;  ///< The team has one branch.
  Document start_;
  std::vector<Happening> happenings_;
  Duration length_{};
  std::vector<Stop> stops_;
  std::vector<std::size_t> messages_;
  std::map<std::pair<Author, std::string_view>, std::vector<std::size_t>> by_kind_;
  std::map<BranchId, BranchTrack> branches_;

  std::size_t passed_ = 0;
  Duration now_{};
  std::map<std::pair<Author, BranchId>, Playhead> playheads_;
  std::vector<Sight> sights_;
};

}  // namespace tandem
