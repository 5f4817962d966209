#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "harness/study/definition/definition.hpp"

namespace tandem {

// The researcher's own pages, which are shown inside the task screen. An address is a path in the study's folder, such
// as "tool/board.html?columns=3", or that of another site.

constexpr std::string_view tool_folder = "tool/";

/// Empty unless the task's craft is embedded. Outside the trials there is no condition.
const std::string& embed_in(const Condition* condition, const Task& task);
/// Those that are shown in this condition's trials.
std::set<std::string> embeds_in(const Study& study, const Condition& condition);
/// Whether a trial takes place in a tool of the researcher's, embedded or in another tab.
inline bool is_in_a_tool(const Condition& condition, const Task& task) {
  return !condition.tool.empty() || !task.embed.empty();
}
/// Whether any of its trials does.
bool uses_a_tool(const Study& study, const Condition& condition);

/// "https://example.org:8443". Empty for a page of the study's folder, or a malformed address.
std::string origin_of(std::string_view address);
/// The cause and the fix; the cause is empty if the address is fit to embed.
std::pair<std::string, std::string> fault_in_embed(const std::string& address, const Study& study);

}  // namespace tandem
