#include "tasks/craft.hpp"
#include "tests/fuzz/target.hpp"

namespace tandem::fuzz {

namespace {

Seeds tool_state_seeds() { return bundled(".tool.json"); }

bool use_tool_state(std::string_view file) {
  const Craft& craft = *find_craft("tool");
  std::vector<Mistake> mistakes;
  const Document work = craft.read(file, "fuzzed.tool.json", mistakes);
  if (!mistakes.empty()) return false;
  const std::string saved = craft.write(work);
  require(craft.write(craft.read(saved, "saved.tool.json", mistakes)) == saved, "A saved state reads back the same.");
  craft.outline(work);
  return true;
}

const Registered tool_state_target{"tool_state", {.seeds = tool_state_seeds, .read = use_tool_state}};

}  // namespace

}  // namespace tandem::fuzz
