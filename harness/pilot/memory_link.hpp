#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "harness/client/participant/client.hpp"
#include "harness/server/hub.hpp"
#include "support/random.hpp"

namespace tandem::pilot {

constexpr auto simulated_browser = "simulated";

/// A real client joined to a real hub through memory. Frames wait in order, as on a socket, until they are carried,
/// so whoever runs the simulation decides the delays.
class MemoryLink final : private Host {
 public:
  using Query = std::map<std::string, std::string>;

  MemoryLink(const Clock& clock, Random random, Query query = {},
             Device device = {.browser = simulated_browser, .width = 1920, .height = 1080})
      : clock_{clock}, random_{random}, query_{std::move(query)}, device_{std::move(device)} {
    reload();
  }
  MemoryLink(const MemoryLink&) = delete;
  MemoryLink& operator=(const MemoryLink&) = delete;
  ~MemoryLink() override { disconnect(); }

  Client& client() { return *client_; }
  const Model& model() const { return client_->model(); }
  bool connected() const { return end_.hub != nullptr; }

  void connect(Hub& hub);
  /// Loses whatever is on its way.
  void disconnect();
  /// As a browser does: a new client with only what the old one kept. It starts disconnected.
  void reload();
  /// Another client with what this one has kept. It starts disconnected.
  std::unique_ptr<MemoryLink> second_tab() const;

  /// Each carries one frame, and says whether there was one.
  bool carry_up();
  bool carry_down();

  /// The frames on their way to the client.
  const std::deque<std::string>& incoming() const { return end_.down; }
  /// Those on their way to the hub.
  std::deque<std::string>& outgoing() { return up_; }

 private:
  void send(const std::string& frame) override { up_.push_back(frame); }
  bool remember(const std::string& text) override {
    memory_ = text;
    return true;
  }
  std::string recall() override { return memory_; }
  std::string new_token() override;
  Device device() override { return device_; }
  std::string parameter(const std::string& name) override { return query_[name]; }

  /// The hub's end.
  struct End final : Peer {
    void send(std::string frame) override { down.push_back(std::move(frame)); }
    void close() override { hub = nullptr; }
    Hub* hub = nullptr;
    std::deque<std::string> down;
  };

  const Clock& clock_;
  Random random_;
  Query query_;
  Device device_;
  std::string memory_;
  std::optional<Client> client_;
  End end_;
  std::deque<std::string> up_;
};

}  // namespace tandem::pilot
