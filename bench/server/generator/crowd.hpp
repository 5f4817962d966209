#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bench/server/generator/speaker.hpp"

namespace tandem::bench {

struct Workload {
  bool tandem = true;  ///< Otherwise the server is one that `plain_speaker` speaks to.
  std::size_t pairs = 0;
  std::size_t nodes = 0;
  double rate = 0;  ///< Each person's edits a second.
  Seconds ramp{};   ///< The pairs arrive evenly over this time.
  bool reshaping = false;
};

/// Counts are of the whole run. The times, in milliseconds, are of the edits that were sent since `open_window`.
struct Tally {
  std::size_t joined = 0;
  std::size_t sent = 0;
  std::size_t acknowledged = 0;
  std::size_t delivered = 0;
  std::vector<double> latencies;  ///< From just before the send until the partner has parsed it.
  std::vector<double> lateness;   ///< From when the edit was due until the send.
};

/// Simulated pairs, who join and then edit at random moments. Nobody ever waits for a reply.
class Crowd {
 public:
  Crowd(Network& network, const Workload& workload);

  void open_window() { window_ = now(); }
  void stop() { stopped_ = true; }
  const Tally& tally() const { return tally_; }

 private:
  struct Person {
    std::unique_ptr<Speaker> speaker;
    std::uint32_t random = 0;
    std::vector<Moment> sent;  ///< By edit.
  };

  void arrive(std::size_t person);
  void plan_edit(std::size_t person, Moment last_due);
  void edit(std::size_t person, Moment due);
  void saw(std::size_t person, std::string_view text);

  Network& network_;
  Workload workload_;
  std::string run_;  ///< Starts each edit's text, to tell it from what an earlier run left in a tree.
  std::vector<Person> people_;
  Moment window_ = Moment::max();
  bool stopped_ = false;
  Tally tally_;
};

}  // namespace tandem::bench
