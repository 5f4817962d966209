#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/protocol/messages.hpp"

namespace tandem {

/// A piece of about this size gets through a slow line before the client takes the silence for a dead one.
constexpr std::size_t piece_bytes = std::size_t{128} << 10U;

/// The messages that go to a client together.
class Frame {
 public:
  void add(const ToClient& message);
  bool empty() const { return text_.empty(); }
  /// The pieces before the last, to send first. A frame of a usual size has none.
  std::vector<std::string> take_earlier_pieces() { return std::exchange(pieces_, {}); }
  /// Gives the text to send, and leaves the frame empty.
  std::string take();

 private:
  void append(const ToClient& message);
  void end_piece(std::string_view cells);

  std::vector<std::string> pieces_;
  std::string text_;
};

/// The client's side of `Frame`.
class Pieces {
 public:
  /// Returns all of a frame's messages if this is its last piece, and otherwise none.
  std::vector<ToClient> add(std::vector<ToClient> piece);

 private:
  std::vector<ToClient> messages_;
  Writes cells_;
};

}  // namespace tandem
