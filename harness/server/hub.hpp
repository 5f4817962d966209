#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "harness/server/peer.hpp"
#include "harness/server/previewing.hpp"
#include "harness/server/service.hpp"
#include "harness/study/flow/flow.hpp"
#include "logging/store.hpp"

namespace tandem {

class Director;

struct HubOptions {
  bool simulated = false;       ///< For a pilot or a preview: anyone may come in, and may skip a step.
  bool accept_changes = false;  ///< Go on although the study's files have changed since someone took part.
  std::string secret;           ///< Opens the console, and signs the tokens of outside tools. Empty allows no console.
  std::string code_secret;      ///< Gives the completion codes of a study that has none yet.
  std::vector<std::string> warnings;  ///< For the console, about what the log cannot show.
  /// A longer time without a call means that the process was frozen, and is logged as downtime. A simulation that
  /// leaps through time has none.
  std::optional<Duration> longest_gap;
};

/// The whole server but its sockets. It turns messages into events, and tells nobody until they are stored.
class Hub final : public Service {
 public:
  /// Reads the log, and logs the study's files if they are not its latest version. Throws a Refusal that lists
  /// the changes if they need to be accepted.
  Hub(Store& store, const StudyFiles& files, const Clock& clock, HubOptions options = {});
  ~Hub() override;

  void opened(Peer& peer) override;
  /// A message that breaks the protocol closes that peer alone.
  void received(Peer& peer, std::string_view text) override;
  /// Call before the peer is destroyed. A peer that the hub has forgotten is ignored, here and in `received`.
  void closed(Peer& peer) override;
  /// Whether a participant, a judge or a console is behind it, and not someone who has yet to consent.
  bool knows(Peer& peer) const override;

  /// Logs the events that an outside tool posted, or says why not. They are stored by the next `flush`.
  std::optional<Refusal> posted(std::string_view body) override;
  /// Logs that the researcher fetched one of the console's files.
  void downloaded(const std::string& file) override;

  /// Has this token open the team's further seat, and no earlier one.
  void link_partner(TeamId team, std::string_view token);
  /// Logs what a program in that seat does besides what a client can ask for, unless its trial is over.
  void record_of_partner(TeamId team, Fact fact);
  /// Call about once a second: keeps every time limit, logs grades, and notes that the server is alive.
  void tick() override;

  /// Commits all that has happened since the last call, then sends what follows from it. Call soon after any of the
  /// above; whatever arrives meanwhile shares the commit. If the commit fails, the hub stalls and this returns the
  /// cause.
  std::optional<Failure> flush() override;

  /// A stalled hub has closed its connections, whose clients will send their outboxes again, and closes new ones. It
  /// will store nothing that it hears. Once a `tick` finds the database writable, it goes back to what the log holds,
  /// and logs the time between as downtime.
  bool stalled() const override;
  std::size_t works_ungraded() const override { return flow().ungraded().size(); }
  std::size_t most_message_bytes() const override;

  const Flow& flow() const;
  /// The time that the log goes by.
  Time now() const;

  // For a preview.
  Previewing& previewing();
  /// Closes every connection, goes on with these files, and lets `change` move people. The clients come back by
  /// themselves.
  void start_over(const StudyFiles& files, const std::function<void(Director&)>& change);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace tandem
