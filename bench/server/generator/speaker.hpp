#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "bench/server/generator/network.hpp"

namespace tandem::bench {

/// Each node has this many text fields that are edited.
constexpr std::size_t edited_fields = 3;

/// In the tree that a pair shares. Node 0 is the root.
constexpr std::size_t parent_of(std::size_t node) { return (node - 1) / 4; }

struct Edit {
  std::size_t number = 0;  ///< From 1, for each person.
  std::size_t node = 0;
  std::size_t field = 0;
  std::string text;
  bool reshapes = false;  ///< It also moves the node, adds a sibling, and deletes the one that it added last.
};

/// One person's part in a run, whatever the protocol.
struct Part {
  std::size_t person = 0;  ///< From 0. People 2k and 2k + 1 arrive together.
  std::size_t nodes = 0;
  Network::Send send;
  std::function<void()> joined;  ///< They have the tree, and their partner is there.
  std::function<void()> acknowledged;
  std::function<void(std::string_view text)> saw;  ///< A text in the partner's tree.
};

/// Speaks one server's protocol for one person. It keeps no tree, so that one core can drive thousands.
class Speaker {
 public:
  virtual ~Speaker() = default;
  virtual void hear(std::string_view frame) = 0;
  virtual void say(const Edit& edit) = 0;
};

/// Consents, is paired and starts a trial in `sync`, or goes back to the trial that this person was in.
std::unique_ptr<Speaker> tandem_speaker(Part part);

/// For a server that forwards each message to the partner as it is.
std::unique_ptr<Speaker> plain_speaker(Part part);

}  // namespace tandem::bench
