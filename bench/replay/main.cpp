// The CPU time that it takes to seek in a simulated trial of one hour. See docs/performance.md.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <iostream>
#include <memory>
#include <random>
#include <utility>

#include "harness/client/replay/replay.hpp"
#include "harness/editors/tree/model/diagram.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;

constexpr Duration trial_length = 1h;
constexpr Duration pointer_interval = 100ms;
constexpr Duration edit_interval = 500ms;
constexpr Author seats = 2;
/// Each member adds this many nodes, evenly over the hour. Their other edits move or rename one.
constexpr std::uint32_t nodes_each = 500;
constexpr int seeks = 200;
constexpr double aim_ms = 50;

Writes edit_of(Author seat, Duration at, std::uint32_t& made, std::mt19937& chance) {
  const Point place{.x = static_cast<double>(chance() % 8000), .y = static_cast<double>(chance() % 4000)};
  if (made <= at * nodes_each / trial_length) {
    const EntityId node = EntityId::counted(kind::node, seat, ++made);
    return {{.entity = node, .field = field::deleted, .value = false},
            {.entity = node, .field = field::disabled, .value = false},
            {.entity = node, .field = field::type, .value = std::string{"wait"}},
            {.entity = node, .field = field::at, .value = place}};
  }
  const EntityId node = EntityId::counted(kind::node, seat, static_cast<std::uint32_t>(1 + (chance() % made)));
  if (chance() % 2 == 0) return {{.entity = node, .field = field::at, .value = place}};
  return {{.entity = node, .field = field::name, .value = fmt::format("Name {}", at.count())}};
}

/// As in Sync, each edit reaches the partner's tree too.
RecordingPart simulated_hour() {
  RecordingPart part{.setting = {.members = {1, 2}, .trials = {{.mode = Mode::sync}}}};
  const auto log = [&](Duration at, ParticipantId who, const Fact& fact) {
    part.lines.push_back(
        {.time = Time{at}, .participant = who, .kind = std::string{kind_of(fact)}, .details = details_of(fact)});
  };
  std::seed_seq seed{1};
  std::mt19937 chance{seed};
  std::array<std::uint32_t, seats> made{};
  log({}, 0, event::TrialStarted{});
  for (Duration at{}; at < trial_length; at += pointer_interval) {
    for (Author seat = 1; seat <= seats; ++seat) {
      log(at, seat, Telemetry{telemetry::Pointed{Point{.x = static_cast<double>(chance() % 800), .y = 0}}});
      if (at % edit_interval != Duration{}) continue;
      const Writes writes = edit_of(seat, at, made.at(seat - 1), chance);
      const Stamp stamp{.author = seat, .time = Time{at}};
      log(at, seat, event::Transacted{{.branch = seat, .stamp = stamp, .writes = writes}});
      log(at, 0, event::Transacted{{.branch = seats + 1 - seat, .cause = Cause::pull, .writes = writes}});
    }
  }
  return part;
}

double milliseconds_for(const auto& work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
}

/// Returns whether every seek met the aim.
bool measure() {
  const RecordingPart part = simulated_hour();
  Recording recording{1};
  const double reading = milliseconds_for([&] { recording.add(part); });
  std::unique_ptr<Replay> replay;
  const double opening = milliseconds_for([&] { replay = std::make_unique<Replay>(recording, 1); });

  std::array<Diagram, seats> diagrams;
  std::seed_seq seed{2};
  std::mt19937 chance{seed};
  std::vector<double> times;
  for (int index = 0; index < seeks; ++index) {
    // The first few are the longest that there are: from one end to the other.
    const Duration to = index < 10 ? trial_length * (index % 2) : Duration{chance() % trial_length.count()};
    times.push_back(milliseconds_for([&] {
      replay->seek(to);
      for (Author seat = 1; seat <= seats; ++seat) {
        const Document& tree = *replay->sight(seat).tree;
        Diagram& diagram = diagrams.at(seat - 1);
        if (diagram.revision != tree.revision()) diagram = make_diagram(tree, seat, {}, std::move(diagram));
      }
    }));
  }
  std::ranges::sort(times);
  replay->seek(trial_length);
  if (replay->sight(1).tree->count(kind::node) != std::size_t{seats} * nodes_each)
    throw Refusal{"The replay lost nodes."};
  fmt::print("A simulated hour: {} events, and trees of {} nodes at its end.\n", part.lines.size(),
             replay->sight(1).tree->count(kind::node));
  fmt::print("Reading it: {:.0f} ms. Opening it: {:.0f} ms.\n", reading, opening);
  fmt::print("A seek, with both canvases laid out: median {:.1f} ms, slowest of {} {:.1f} ms. The aim is {} ms.\n",
             times[times.size() / 2], seeks, times.back(), aim_ms);
  return times.back() < aim_ms;
}

}  // namespace
}  // namespace tandem

int main() try { return tandem::measure() ? 0 : 1; } catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
