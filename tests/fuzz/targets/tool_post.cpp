#include "harness/server/outside_tool.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/remote_study.hpp"

namespace tandem::fuzz {
namespace {

struct TeamInTool : Simulation {
  TeamInTool()
      : Simulation{remote_study(R"("conditions": [{"id": "a", "mode": "sync", "tool": "https://tool.example.org/"},
                                                  {"id": "b", "mode": "none", "tool": "https://tool.example.org/"}],)")} {
    start_team();
  }
};

Seeds tool_post_seeds() {
  const TeamInTool team;
  const std::string address = tool_address(team.flow(), team.flow().participant(1), team.options.secret);
  return {
      fmt::format(R"({{"token": "{}", "events": [{{"name": "saved", "details": {{"n": [1]}}}}, {{"name": "done"}}]}})",
                  address.substr(address.rfind('=') + 1))};
}

bool use_tool_post(std::string_view body) {
  static TeamInTool team;
  const bool refused = team.hub.value().posted(body).has_value();
  team.settle();
  return !refused;
}

const Registered tool_post_target{"tool_post", {.seeds = tool_post_seeds, .read = use_tool_post}};

}  // namespace
}  // namespace tandem::fuzz
