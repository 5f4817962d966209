#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "harness/server/peer.hpp"
#include "support/failure.hpp"
#include "support/result.hpp"

namespace tandem {

/// What is behind the sockets: a study's `Hub`, or a `SoloService`. Those that keep no log leave the later calls alone.
class Service {
 public:
  Service() = default;
  Service(const Service&) = delete;
  Service& operator=(const Service&) = delete;
  virtual ~Service() = default;

  virtual void opened(Peer& peer) = 0;
  virtual void received(Peer& peer, std::string_view text) = 0;
  virtual void closed(Peer& peer) = 0;
  virtual bool knows(Peer& peer) const = 0;
  virtual void tick() = 0;
  virtual std::size_t most_message_bytes() const = 0;

  virtual std::optional<Failure> flush() { return std::nullopt; }
  virtual bool stalled() const { return false; }
  virtual std::size_t works_ungraded() const { return 0; }
  virtual std::optional<Refusal> posted(std::string_view /*body*/) { return Refusal{"No study is running here."}; }
  virtual void downloaded(const std::string& /*file*/) {}
};

}  // namespace tandem
