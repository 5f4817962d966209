#pragma once

#include <fmt/format.h>

#include <deque>
#include <optional>
#include <string>

#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/pilot/memory_link.hpp"
#include "tasks/tree/kinds.hpp"

namespace tandem {

/// The shortest study with a trial: consent, pairing, one task, one question, the end.
inline StudyFiles small_study(std::string_view mode, std::size_t team_size = 2,
                              std::string_view features = R"("chat", "preview", "conflicts", "history")") {
  const std::string study = fmt::format(R"({{
    "format": 1, "title": "Small", "team_size": {}, "tasks": ["guard"], "orders": "all",
    "conditions": [{{"id": "only", "mode": "{}", "features": [{}]}}],
    "steps": [
      {{"type": "consent", "page": "consent"}},
      {{"type": "pairing"}},
      {{"type": "trials", "steps": [
        {{"type": "task", "limit_minutes": 60}}, {{"type": "questionnaire", "questionnaire": "mood"}}]}},
      {{"type": "end", "page": "end"}}]}})",
                                        team_size, mode, mode == "none" ? "" : features);
  return {{"study.json", study},
          {"pages/consent.md", "May we?"},
          {"pages/end.md", "Thank you."},
          {"questionnaires/mood.json", R"({"format": 1, "title": "Mood", "pages": [{"items": [
             {"id": "calm", "type": "likert", "text": "I am calm.", "min": 1, "max": 5}]}]})"},
          {"tasks/guard/task.json", R"({"format": 1, "title": "Guard"})"},
          {"tasks/guard/brief.md", "Build a guard."},
          {"tasks/guard/start.tree.json", R"({"format": 1})"},
          {"tasks/guard/solution.tree.json", R"({"format": 1, "root": {"type": "say", "text": "the secret"}})"}};
}

/// A real hub and real clients, in memory and on a manual clock.
struct Simulation {
  explicit Simulation(StudyFiles study, Store log = Store::in_memory())
      : files{std::move(study)}, store{std::move(log)} {
    hub.emplace(store, files, clock, options);
  }

  const Flow& flow() const { return hub->flow(); }
  const Model& model(std::size_t person) const { return people.at(person).model(); }
  const Editor& editor(std::size_t person) const { return model(person).editor.value(); }
  const Document& tree(std::size_t person) const { return editor(person).document(); }
  template <typename Content>
  bool shows(std::size_t person) const {
    return std::holds_alternative<Content>(model(person).screen.content);
  }

  /// Carries frames and commits until nothing is left to do.
  void settle() {
    for (bool busy = true; busy;) {
      busy = false;
      for (auto& link : people) {
        while (link.carry_up()) busy = true;
      }
      if (const auto failure = hub->flush()) throw Failure{*failure};
      for (auto& link : people) {
        while (link.carry_down()) busy = true;
      }
    }
  }

  /// Lets the hub have all that someone has sent, and commits nothing.
  void reach_hub(std::size_t person) {
    while (people.at(person).carry_up()) {
    }
  }

  void dispatch(std::size_t person, const Intent& intent) { people.at(person).client().dispatch(intent); }
  void act(std::size_t person, const Intent& intent) {
    dispatch(person, intent);
    settle();
    clock.advance(tick);
  }

  /// Adds a node, and returns its id.
  EntityId add(std::size_t person, std::string type, EntityId parent = {}, double x = 0) {
    const double y = parent.is(kind::node) ? tree(person).get<Point>(parent, field::at).y + 120 : 0;
    act(person, intent::AddNode{.type = std::move(type), .at = {x, y}, .parent = std::move(parent)});
    return *editor(person).selection.begin();
  }

  /// Someone new opens the link.
  std::size_t visit(pilot::MemoryLink::Query query = {}) {
    people.emplace_back(clock, Random{people.size()}, std::move(query)).connect(*hub);
    settle();
    return people.size() - 1;
  }

  void consent() { act(visit(), intent::GiveConsent{}); }

  /// A new team consents and starts the first trial of a small study.
  void start_team() {
    const std::size_t first = people.size();
    for (std::size_t seat = 0; seat < flow().study(1).team_size; ++seat) consent();
    for (std::size_t person = first; person < people.size(); ++person) act(person, intent::Continue{});
  }

  /// The server dies with no chance to commit, and comes back after a while. Everyone reconnects.
  void crash(Duration downtime = {}) {
    for (auto& link : people) link.disconnect();
    hub.reset();
    clock.advance(downtime);
    hub.emplace(store, files, clock, options);
    for (auto& link : people) link.connect(*hub);
  }

  /// The server and its data are lost, and it comes back with a copy of this backup. Nobody is connected.
  void restore(const std::filesystem::path& backup) {
    for (auto& link : people) link.disconnect();
    hub.reset();
    const std::filesystem::path database = store.file();
    store = Store::in_memory();
    std::filesystem::remove_all(database.parent_path());
    std::filesystem::create_directory(database.parent_path());
    std::filesystem::copy(backup, database);
    store = Store::for_writing(database);
    hub.emplace(store, files, clock, options);
  }

  std::size_t logged(std::string_view kind) const {
    std::size_t count = 0;
    store.read([&](const Record& record) { count += record.kind == kind ? 1 : 0; });
    return count;
  }

  StudyFiles files;
  HubOptions options{.accept_changes = true, .secret = "the console's secret"};
  Duration tick{};  ///< How long each `act` takes.
  ManualClock clock;
  Store store;
  std::optional<Hub> hub;
  std::deque<pilot::MemoryLink> people;
};

}  // namespace tandem
