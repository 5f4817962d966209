#pragma once

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "conditions/history.hpp"
#include "harness/protocol/messages.hpp"

namespace tandem {

/// A branch that I write: what the server has confirmed, with my outbox on top.
struct OwnBranch {
  Document document;
  History history;
  /// Rises only when the document reads differently. Its revision also does when the server confirms an edit.
  std::uint64_t edition = 0;
};

/// The published state of a branch that I may only see.
struct SeenBranch {
  Author owner = nobody;
  Document document;
  bool held_back = false;
};

/// A participant's copy of a room.
class Desk {
 public:
  explicit Desk(const message::RoomOpened& opened);

  const Sharing& sharing() const { return sharing_; }
  Author seat() const { return seat_; }
  BranchId home() const { return home_; }
  const std::map<BranchId, OwnBranch>& own() const { return own_; }
  const std::map<BranchId, SeenBranch>& seen() const { return seen_; }
  const std::vector<ChatMessage>& chat() const { return chat_; }
  const std::vector<VersionComment>& comments() const { return comments_; }
  const WorkspaceView& workspace() const { return workspace_; }
  /// The latest from each partner, in a condition with cursors.
  const std::map<Author, Presence>& presence() const { return presence_; }
  /// A branch that I write or see; null for any other.
  const Document* document(BranchId id) const;

  /// Shows an edit that the server has not confirmed.
  void foresee(const request::Edit& edit, Time now);
  /// Takes all such edits away, so that what the server says applies to what it last confirmed.
  void retract();
  /// Brings the editions up to date. Call once the outbox is back on top.
  void settle();

  void receive(const message::Applied& applied);
  void receive(const message::Published& published);
  void receive(const ChatMessage& message) { chat_.push_back(message); }
  void receive(const VersionComment& comment) { comments_.push_back(comment); }
  void receive(const WorkspaceView& view) { workspace_ = view; }
  void receive(const Presence& presence) { presence_[presence.author] = presence; }

 private:
  Changes transact(const Transaction& transaction);

  Sharing sharing_;
  Author seat_;
  BranchId home_;
  Document start_;
  std::map<BranchId, OwnBranch> own_;
  std::map<BranchId, SeenBranch> seen_;
  std::vector<ChatMessage> chat_;
  std::vector<VersionComment> comments_;
  WorkspaceView workspace_;
  std::map<Author, Presence> presence_;
  std::vector<std::pair<BranchId, Changes>> foreseen_;
  /// What each cell that was written since the last `settle` held then.
  std::map<std::tuple<BranchId, EntityId, std::string>, std::optional<Cell>> unsettled_;
};

}  // namespace tandem
