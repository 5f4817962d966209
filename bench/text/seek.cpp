// The CPU time that it takes to seek in the replay of a text. It reads what trace_edits prints. See
// docs/performance.md.

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <iostream>
#include <nlohmann/json.hpp>
#include <random>

#include "harness/client/replay/replay.hpp"
#include "harness/editors/text/model/sheet.hpp"
#include "tasks/document/document_json.hpp"
#include "tasks/text/text_craft.hpp"

namespace tandem {
namespace {

constexpr Duration keystroke_interval{200};
constexpr int seeks = 200;
constexpr double aim_ms = 50;

RecordingPart typed_trial() {
  RecordingPart part{.setting = {.members = {1}, .trials = {{.mode = Mode::live}}}};
  part.setting.trials.front().start = contents(text_craft().blank());
  Time at;
  const auto log = [&](ParticipantId who, const Fact& fact) {
    part.lines.push_back(
        {.time = at, .participant = who, .kind = std::string{kind_of(fact)}, .details = details_of(fact)});
    at += keystroke_interval;
  };
  log(0, event::TrialStarted{});
  for (std::string line; std::getline(std::cin, line);)
    log(1, event::Transacted{
               {.branch = 1, .stamp = {.author = 1, .time = at}, .writes = Json::parse(line).get<Writes>()}});
  return part;
}

/// Returns whether every seek met the aim.
bool measure() {
  Recording recording{1};
  recording.add(typed_trial());
  Replay replay{recording, 1};
  std::seed_seq seed{2};
  std::mt19937 chance{seed};
  std::vector<double> times;
  std::size_t most_words = 0;
  for (int index = 0; index < seeks; ++index) {
    // The first few are the longest that there are: from one end to the other.
    const Duration to = index < 10 ? replay.length() * (index % 2) : Duration{chance() % replay.length().count()};
    const std::clock_t start = std::clock();
    replay.seek(to);
    const Sheet sheet{*replay.sight(1).tree, [](char32_t) { return Sheet::letter_size / 2; }};
    times.push_back(static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC);
    most_words = std::max(most_words, sheet.words());
  }
  std::ranges::sort(times);
  fmt::print("A seek, with up to {} words laid out: median {:.1f} ms, slowest of {} {:.1f} ms. The aim is {} ms.\n",
             most_words, times[times.size() / 2], seeks, times.back(), aim_ms);
  return times.back() < aim_ms;
}

}  // namespace
}  // namespace tandem

int main() try { return tandem::measure() ? 0 : 1; } catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
