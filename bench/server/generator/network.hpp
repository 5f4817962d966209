#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace tandem::bench {

using Moment = std::chrono::steady_clock::time_point;
using Seconds = std::chrono::duration<double>;

inline Moment now() { return std::chrono::steady_clock::now(); }
inline Moment operator+(Moment from, Seconds span) { return from + std::chrono::duration_cast<Moment::duration>(span); }

/// WebSockets to one port on loopback, and timers, all on the calling thread. A broken connection throws from `run`.
class Network {
 public:
  using Send = std::function<void(std::string frame)>;

  explicit Network(unsigned short port);
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;
  ~Network();

  void connect(const std::string& path, std::function<void(Send)> opened, std::function<void(std::string_view)> heard);
  void at(Moment moment, std::function<void()> act);

  /// Until `done`, which it returns, or for this long.
  bool run(Seconds longest, const std::function<bool()>& done);

 private:
  struct Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace tandem::bench
