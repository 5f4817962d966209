#pragma once

#include <fmt/format.h>

#include <deque>
#include <mutex>
#include <string>
#include <vector>

#include "harness/pilot/partners/partner_seats.hpp"
#include "harness/results/records.hpp"
#include "tests/support/simulation.hpp"

namespace tandem {

constexpr auto three_nodes = R"({"format": 1, "root": {"type": "sequencer", "children": [
    {"type": "say", "text": "the secret"}, {"type": "wait", "seconds": 2}]}})";

/// `partner` is the keys of that object.
inline StudyFiles study_with(std::string_view partner, std::string_view mode = "live", std::size_t size = 1) {
  StudyFiles files = small_study(mode, size, R"("chat", "history", "locks")");
  std::string& study = files.at("study.json");
  study.insert(study.find(R"("mode")"), fmt::format(R"("partner": {{{}}}, )", partner));
  files["tasks/guard/solution.tree.json"] = three_nodes;
  return files;
}

inline std::string a_model(std::string_view more = "") {
  return fmt::format(R"("kind": "model", "url": "http://127.0.0.1:9/v1", "model": "small", "prompt": "Be brief."{})",
                     more);
}

/// A chat completion with this content.
pilot::HttpAnswer saying(const std::string& content, const std::string& finish_reason = "stop");

/// A team at a trial with a further seat. No request leaves the process: `answers` are given in turn.
struct SeatedTeam : Simulation {
  explicit SeatedTeam(const StudyFiles& study) : Simulation{study} {
    seat_programs();
    start_team();
    pass(std::chrono::seconds{1});
  }

  void seat_programs() {
    const auto transport = [this](const pilot::HttpPost& post, const std::stop_token&) {
      posts.push_back(post);
      return posts.size() <= answers.size() ? answers[posts.size() - 1] : saying("");
    };
    seats.emplace(*hub, clock, pilot::Seating{.in_pilot = true, .transport = transport});
  }

  void pass(std::chrono::seconds time) {
    for (; time.count() > 0; --time) {
      clock.advance(std::chrono::seconds{1});
      hub->tick();
      settle();
      seats->tick();
      settle();
    }
  }

  /// Sends a message, and leaves time for the answer.
  void ask(std::string text, pilot::HttpAnswer answer) {
    answers.push_back(std::move(answer));
    act(0, intent::SendChat{std::move(text)});
    pass(std::chrono::seconds{4});
  }

  void restart() {
    seats.reset();
    crash();
    seat_programs();
    settle();
  }

  const screen::Work& work(std::size_t person = 0) const {
    return std::get<screen::Work>(model(person).screen.content);
  }
  const TrialRun& run() const { return flow().team(1).trials.back(); }

  std::vector<std::string> chat() const {
    std::vector<std::string> lines;
    for (const ChatMessage& one : editor(0).desk.chat())
      lines.push_back(editor(0).name_of(one.stamp.author) + ": " + one.text);
    return lines;
  }

  std::string whole_log() const {
    std::string text;
    store.read([&](const Record& record) { text += record.details; });
    return text;
  }

  void finish() {
    act(0, intent::SetDone{true});
    pass(std::chrono::seconds{1});
  }

  std::vector<pilot::HttpAnswer> answers;
  std::vector<pilot::HttpPost> posts;
  std::optional<pilot::PartnerSeats> seats;
};

}  // namespace tandem
