// Drives a running server with simulated pairs, and prints what it measured as JSON. ../servers.py calls it.

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iterator>

#include "bench/server/generator/crowd.hpp"
#include "support/result.hpp"

namespace tandem::bench {
namespace {

constexpr Seconds longest_join{60};
constexpr Seconds settling{2};
constexpr Seconds longest_drain{10};

std::vector<std::string> words_in(const std::string& pid, std::string_view name) {
  std::ifstream file{fmt::format("/proc/{}/{}", pid, name)};
  return {std::istream_iterator<std::string>{file}, {}};
}

struct CpuTime {
  double user_s = 0;
  double system_s = 0;
};

CpuTime cpu_time_of(const std::string& pid) {
  const std::vector<std::string> stat = words_in(pid, "stat");
  const auto ticks = static_cast<double>(sysconf(_SC_CLK_TCK));
  return {.user_s = std::stod(stat.at(13)) / ticks, .system_s = std::stod(stat.at(14)) / ticks};
}

double peak_mib_of(const std::string& pid) {
  const std::vector<std::string> status = words_in(pid, "status");
  return std::stod(status.at(std::ranges::find(status, "VmHWM:") - status.begin() + 1)) / 1024;
}

/// By nearest rank.
double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size()))) - 1);
}

void measure(Network& network, const Workload& workload, const std::string& server, Seconds window) {
  const auto wait = [&](Seconds span) { network.run(span, [] { return false; }); };
  const Moment start = now();
  Crowd crowd{network, workload};
  const Tally& tally = crowd.tally();
  if (!network.run(workload.ramp + longest_join, [&] { return tally.joined == 2 * workload.pairs; })) {
    throw Refusal{fmt::format("Only {} people could join.", tally.joined)};
  }
  const Seconds joining = now() - start;
  wait(settling);

  const CpuTime before = cpu_time_of(server);
  crowd.open_window();
  wait(window);
  const CpuTime after = cpu_time_of(server);
  const double peak_mib = peak_mib_of(server);
  crowd.stop();
  network.run(longest_drain, [&] { return tally.delivered == tally.sent; });
  network.run(settling, [&] { return tally.acknowledged == tally.sent; });

  const double user_s = after.user_s - before.user_s;
  fmt::print(R"({{"joining_s": {}, "sent": {}, "undelivered": {}, "unacknowledged": {}, "p50_ms": {}, "p99_ms": {}, )"
             R"("cpu_percent": {}, "user_percent": {}, "peak_rss_mib": {}, "generator_late_p99_ms": {}}})"
             "\n",
             joining.count(), tally.lateness.size(), tally.sent - tally.delivered, tally.sent - tally.acknowledged,
             quantile(tally.latencies, 0.5), quantile(tally.latencies, 0.99),
             100 * (user_s + after.system_s - before.system_s) / window.count(), 100 * user_s / window.count(),
             peak_mib, quantile(tally.lateness, 0.99));
}

}  // namespace
}  // namespace tandem::bench

int main(int count, char** arguments) try {
  using namespace tandem::bench;
  const std::vector<std::string> given(arguments + 1, arguments + count);
  if (given.size() != 9)
    throw tandem::Refusal{"Give: tandem|plain PORT PID PAIRS NODES RATE RAMP_S WINDOW_S text|shape"};
  Network network{static_cast<unsigned short>(std::stoul(given[1]))};
  const Workload workload{.tandem = given[0] == "tandem",
                          .pairs = std::stoul(given[3]),
                          .nodes = std::stoul(given[4]),
                          .rate = std::stod(given[5]),
                          .ramp = Seconds{std::stod(given[6])},
                          .reshaping = given[8] == "shape"};
  measure(network, workload, given[2], Seconds{std::stod(given[7])});
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
