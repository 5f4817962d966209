// Messages to a real hub, from a team at work and from the console. The input is {"mode": "sync", "work": "tree",
// "steps": [[FROM, MESSAGE], ...]}. Whatever the hub accepts, real clients must be able to show, and a restart and an
// export to read.

#include <nlohmann/json.hpp>

#include "harness/editors/scene/model/scene_gestures.hpp"
#include "harness/results/export.hpp"
#include "support/json.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/remote_study.hpp"
#include "tests/support/simulated_team.hpp"

namespace tandem::fuzz {
namespace {

constexpr std::size_t from_console = 2;
constexpr std::array modes{"none", "async", "sync", "live"};
constexpr auto starting_tree = R"("variables": {"health": 10},
  "root": {"type": "sequencer", "children": [{"type": "wait", "seconds": 2}, {"type": "say", "text": "Hi"}]})";

constexpr auto two_roles = R"("roles": [{"id": "designer", "may_change": ["trees", "stubs", "board"]},
  {"id": "programmer", "may_change": ["implementations", "variables"]}],)";

/// What each of the two does in turn, in parts, since a short input is quick to run. `other` is the second's branch.
using Scripts = std::vector<std::vector<Intent>>;

Scripts tree_scripts(BranchId other) {
  using namespace intent;
  return {{AddNode{.type = "wait", .parent = node(1)}, SetField{.entity = node(2), .field = "seconds", .value = 3.0},
           Move{{{node(3), {.x = 5, .y = 9}}}}, Delete{{node(2)}}, Undo{}, Disconnect{node(3)}, Sync{other}},
          {AddVariable{.name = "speed", .value = true}, RenameVariable{.from = "health", .to = "life"}, AddTree{"Flee"},
           FrameGroup{.size = {.x = 90, .y = 90}}, Paste{.text = bundled("slime/solution.tree.json").at(0)}},
          {SetLock{.node = node(2)}, Hover{.cursor = Point{}, .editing = node(3)}, Delete{{node(3)}}, SendChat{"Hello"},
           Perform{.from = other, .rows = {{.type = DifferenceType::added, .entity = node(3)}}},
           CommentOnVersion{.text = "Good"}, Restore{}, Fork{"Plan B"}, RenameBranch{.branch = 3, .name = "Plan C"}},
          {Look{{.zoom = 0.5}}, Select{{node(1)}}, Collapse{.ids = {node(1)}}, Compare{{other}},
           Report{telemetry::Checked{.passed = 1, .total = 2}}, Report{telemetry::CanvasSized{{.x = 9, .y = 9}}},
           intent::Dismiss{{{.from = other, .row = {.entity = node(2)}}}}, WriteToResearcher{"Help"}}};
}

Scripts scene_scripts(BranchId other) {
  using namespace intent;
  const auto object = [](std::uint32_t number) { return EntityId::counted(kind::object, 0, number); };
  const Poses turned{{object(3), {.position = {.x = 5, .y = 4}, .rotation = 30, .scale = {.x = 2, .y = 1}}}};
  return {{PlaceObject{.prefab = "guard", .position = {.x = 3, .y = 8}}, AddNote{.object = object(3), .text = "Why?"},
           SetPoses{turned}, Hover{.dragging = turned}, Sync{other}, SetLock{.node = object(2)}, Delete{{object(3)}}},
          {GroupObjects{{object(2), object(3)}}, DuplicateObjects{{object(3)}}, Nest{.object = object(3)}, Undo{}}};
}

Scripts stub_scripts(BranchId other) {
  using namespace intent;
  const EntityId stub = EntityId::named(kind::stub, "chase");
  return {{DeclareStub{.name = "chase", .form = "action"}, Implement{stub},
           AddNode{.type = "action_stub", .parent = node(1), .stub = "chase"},
           AddNode{.type = "wander", .parent = EntityId::named(kind::tree, "chase")}, Rank{{stub}},
           SetField{.entity = stub, .field = "status", .value = std::string{"done"}}, Sync{other}, Delete{{node(1)}}}};
}

/// What a team is given to do.
struct Work {
  const char* name;
  const char* start;
  const char* roles;
  Scripts (*scripts)(BranchId other);
};
constexpr std::array works{Work{.name = "tree", .start = starting_tree, .roles = "", .scripts = tree_scripts},
                           Work{.name = "scene", .start = small_scene, .roles = "", .scripts = scene_scripts},
                           Work{.name = "stubs", .start = starting_tree, .roles = two_roles, .scripts = stub_scripts}};

struct TeamAtWork : Simulation {
  TeamAtWork(const char* mode, const Work& work) : Simulation{study(mode, work)} { start_team(); }

  static StudyFiles study(const char* mode, const Work& work) {
    StudyFiles written = SimulatedTeam::study(mode, work.start, 2);
    written["study.json"].insert(1, work.roles);
    return written;
  }
};

Json recorded(const char* mode, const Work& work, std::vector<Intent> intents) {
  TeamAtWork team{mode, work};
  intents.insert(intents.end(),
                 {intent::SetDone{}, intent::SetDone{},
                  intent::SetAnswer{.item = "calm", .answer = {.state = AnswerState::answered, .number = 3}}});
  Json steps = Json::array();
  for (std::size_t person = 0; const Intent& intent : intents) {
    team.clock.advance(std::chrono::seconds{1});
    team.dispatch(person, intent);
    for (const std::string& frame : team.people[person].outgoing()) steps.push_back({person, Json::parse(frame)});
    team.settle();
    person = 1 - person;
  }
  return steps;
}

Json console_steps() {
  using namespace action;
  Json steps = Json::array();
  const auto add = [&](const ToServer& message) { steps.push_back({from_console, Json::parse(encode(message))}); };
  for (const Action& action : std::vector<Action>{
           Watch{1}, SendMessage{.participant = 1, .text = "Hi"}, Extend{.participant = 1, .by_ms = Duration{60'000}},
           TakeNotes{.participant = 2, .text = "Late"}, Book{.label = "Noon"}, ReissueBooking{1}, CancelBooking{1},
           SetRecruiting{false}, Advance{1}, Exclude{.participant = 2, .reason = "Why"}, IssueLink{2}, EndSession{1}}) {
    add(console::Command{action});
  }
  add(console::SetTag{.team = 1, .tag = {.id = "a", .position = 1, .code = "talk"}});
  add(console::FetchRecording{.team = 1});
  return steps;
}

Seeds session_seeds() {
  Seeds seeds{Json{{"mode", "sync"}, {"work", "tree"}, {"steps", console_steps()}}.dump()};
  for (const char* mode : modes) {
    for (const Work& work : works) {
      for (const std::vector<Intent>& script : work.scripts(TeamAtWork{mode, work}.editor(1).desk.home()))
        seeds.push_back(Json{{"mode", mode}, {"work", work.name}, {"steps", recorded(mode, work, script)}}.dump());
    }
  }
  return seeds;
}

/// Says whether the hub kept every connection.
bool play_steps(Simulation& team, const Json& steps) {
  ConsolePeer console{team};
  bool kept = true;
  for (const Json& step : steps) {
    if (!step.is_array() || step.size() != 2) continue;
    team.clock.advance(std::chrono::seconds{1});
    if (step[0] == from_console) {
      team.hub.value().received(console, step[1].dump());
    } else {
      team.people[step[0] == 0 ? 0 : 1].outgoing().push_back(step[1].dump());
    }
    team.settle();
    for (auto& link : team.people) {
      if (link.connected() || !link.model().dismissed.empty()) continue;
      kept = false;
      link.connect(team.hub.value());
    }
  }
  team.hub.value().tick();
  team.settle();
  return kept && !console.closed;
}

bool use_session(std::string_view text) {
  const Result<Json> input = parse_json(text);
  if (!input || !input->contains("mode") || !input->contains("work") || !input->contains("steps")) return false;
  const auto* mode = std::ranges::find_if(modes, [&](const char* name) { return input->at("mode") == name; });
  const auto* work = std::ranges::find_if(works, [&](const Work& one) { return input->at("work") == one.name; });
  if (mode == modes.end() || work == works.end()) return false;
  TeamAtWork team{*mode, *work};
  const bool kept = play_steps(team, input->at("steps"));
  team.crash();
  team.settle();
  team.people.clear();
  team.hub.reset();
  results::export_tables(results::Dataset{std::move(team.store)}, TemporaryFolder{}.path());
  return kept;
}

const Registered session_target{"session", {.seeds = session_seeds, .read = use_session}};

}  // namespace
}  // namespace tandem::fuzz
