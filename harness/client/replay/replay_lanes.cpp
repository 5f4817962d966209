#include "harness/client/replay/replay_lanes.hpp"

#include "support/overloaded.hpp"

namespace tandem {

Lanes lanes_of(const Replay& replay, std::size_t seats) {
  Lanes lanes{.members = std::vector<Lane>(seats)};
  for (const Happening& one : replay.happenings()) {
    // A stretch reaches the trial's end until something closes it.
    const auto turn = [&](std::vector<Stretch>& stretches, bool on) {
      const bool open = !stretches.empty() && stretches.back().to == replay.length();
      if (on && !open) stretches.push_back({.from = one.at, .to = replay.length()});
      if (!on && open) stretches.back().to = one.at;
    };
    const auto lane = [&]() -> Lane& { return lanes.members.at(one.seat - 1); };
    std::visit(Overloaded{[&](const event::TrialPaused&) { turn(lanes.pauses, true); },
                          [&](const event::TrialResumed&) { turn(lanes.pauses, false); },
                          [&](const event::Transacted& made) {
                            const Author author = made.transaction.stamp.author;
                            if (author != nobody) lanes.members.at(author - 1).edits.push_back(one.at);
                          },
                          [&](const event::ToolReported&) { lane().edits.push_back(one.at); },
                          [&](const event::ChatSent&) { lane().messages.push_back(one.at); },
                          [&](const event::MarkedDone&) { turn(lane().done, true); },
                          [&](const event::DoneTakenBack&) { turn(lane().done, false); },
                          [&](const event::Disconnected&) { turn(lane().disconnected, true); },
                          [&](const event::Connected&) { turn(lane().disconnected, false); },
                          [&](const Telemetry& observed) {
                            const auto* attended = std::get_if<telemetry::Attended>(&observed);
                            if (attended != nullptr) turn(lane().hidden, attended->hidden);
                          },
                          [](const auto&) {}},
               one.fact);
  }
  return lanes;
}

}  // namespace tandem
