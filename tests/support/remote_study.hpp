#pragma once

#include <ranges>

#include "harness/server/secrets.hpp"
#include "tests/support/simulation.hpp"

namespace tandem {

/// A researcher's connection.
struct ConsolePeer final : Peer {
  ConsolePeer(Simulation& simulation, const std::string& secret) : study{simulation} {
    study.hub->opened(*this);
    say(console::Hello{.protocol = protocol_version, .secret = secret});
  }
  explicit ConsolePeer(Simulation& simulation) : ConsolePeer{simulation, simulation.options.secret} {}
  ConsolePeer(const ConsolePeer&) = delete;
  ConsolePeer& operator=(const ConsolePeer&) = delete;
  ~ConsolePeer() override { study.hub->closed(*this); }

  void send(std::string frame) override {
    const std::vector<console::ToConsole> messages = *console::decode_to_console(frame);
    heard.insert(heard.end(), messages.begin(), messages.end());
  }
  void close() override { closed = true; }

  void say(const ToServer& message) {
    study.hub->received(*this, encode(message));
    study.settle();
  }
  console::Answered command(const Action& action) {
    say(console::Command{action});
    return latest<console::Answered>();
  }

  template <typename Message>
  Message latest() const {
    for (const console::ToConsole& one : std::views::reverse(heard)) {
      if (const auto* found = std::get_if<Message>(&one)) return *found;
    }
    throw std::logic_error{"The console has heard no such message."};
  }

  Simulation& study;
  std::vector<console::ToConsole> heard;
  bool closed = false;
};

/// A study of two trials, with more keys in its study.json. `before` are steps that come before pairing.
inline StudyFiles remote_study(std::string_view keys = "", std::string_view before = "", std::string_view after = "") {
  StudyFiles files = small_study("sync");
  const bool designed = keys.find("\"conditions\"") != std::string_view::npos;
  files["study.json"] = fmt::format(
      R"({{"format": 1, "title": "Remote", "tasks": ["guard", "guard"], "orders": "all", {} {}
      "steps": [{{"type": "consent", "page": "consent"}}, {} {{"type": "pairing"}},
        {{"type": "trials", "steps": [{{"type": "task", "limit_minutes": 30}}]}}, {} {{"type": "end", "page": "end"}}]}})",
      designed ? ""
               : R"("conditions": [{"id": "a", "mode": "sync", "features": ["chat"]}, {"id": "b", "mode": "none"}],)",
      keys, before, after);
  files["questionnaires/about.json"] = R"({"format": 1, "title": "About", "pages": [{"items": [
      {"id": "skill", "type": "single", "text": "Skill?", "accept": ["novice", "expert"], "options": [
        {"id": "novice", "text": "Novice"}, {"id": "expert", "text": "Expert"}, {"id": "robot", "text": "Robot"}]}]}]})";
  return files;
}

constexpr auto ask_about = R"({"type": "questionnaire", "questionnaire": "about"},)";

/// Two within conditions at each of the between levels x and y.
constexpr auto between_design = R"(
    "factors": [{"id": "w", "levels": [{"id": "a"}, {"id": "b"}]}, {"id": "g", "between": true, "levels": [{"id": "x"}, {"id": "y"}]}],
    "conditions": [{"id": "ax", "mode": "sync", "levels": {"w": "a", "g": "x"}}, {"id": "bx", "mode": "sync", "levels": {"w": "b", "g": "x"}},
                   {"id": "ay", "mode": "sync", "levels": {"w": "a", "g": "y"}}, {"id": "by", "mode": "sync", "levels": {"w": "b", "g": "y"}}],)";

struct RemoteStudy : Simulation {
  using Simulation::Simulation;

  /// Lets time go by as on a real server, a second at a time.
  void pass(std::chrono::seconds time) {
    for (auto left = time.count(); left > 0; --left) {
      clock.advance(std::chrono::seconds{1});
      hub->tick();
      settle();
    }
  }

  void leave(std::size_t person) {
    people.at(person).disconnect();
    settle();
  }
  void come_back(std::size_t person) {
    people.at(person).connect(*hub);
    settle();
  }

  /// Answers the questionnaire "about".
  void say_skill(std::size_t person, std::string skill) {
    act(person,
        intent::SetAnswer{.item = "skill", .answer = {.state = AnswerState::answered, .choices = {std::move(skill)}}});
    act(person, intent::Continue{});
  }

  /// Takes the last two people through a trial that they are not yet ready for, or are in.
  void do_trial() {
    for (const Intent& step : {Intent{intent::Continue{}}, Intent{intent::SetDone{}}}) {
      act(people.size() - 2, step);
      act(people.size() - 1, step);
    }
  }

  template <typename Content>
  const Content& screen(std::size_t person) const {
    return std::get<Content>(model(person).screen.content);
  }
  std::optional<Ending> ending(std::size_t person) const {
    return shows<screen::End>(person) ? std::optional{screen<screen::End>(person).ending} : std::nullopt;
  }
};

}  // namespace tandem
