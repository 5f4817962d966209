#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "support/result.hpp"

namespace tandem::ui {

/// Where a study's WebSocket is, and what else its link says.
struct SocketAddress {
  bool secure = false;
  std::string authority;  ///< The host and port as the link has them.
  std::string host;
  std::string port;
  std::string path;
  std::map<std::string, std::string> query;  ///< Decoded.
};

/// Reads a participant's link or the console's.
Result<SocketAddress> socket_address(std::string_view link);

/// One connection, or one attempt at it, served by a thread of its own.
class Socket {
 public:
  struct Event {
    enum class Kind : std::uint8_t { opened, received, closed };
    Kind kind = Kind::closed;
    std::string frame;
    std::string fault;  ///< For `closed`: what is wrong with the link or the certificate, if either is the cause.
  };

  /// `notify` is called on the socket's thread when there is an event to take. `closed` is always the last.
  Socket(const SocketAddress& address, std::function<void()> notify);
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket();

  void send(std::string frame);
  std::vector<Event> take_events();

 private:
  class Connection;
  std::unique_ptr<Connection> connection_;
};

}  // namespace tandem::ui
