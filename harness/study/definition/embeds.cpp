#include "harness/study/definition/embeds.hpp"

#include <fmt/format.h>

#include <regex>

#include "support/fields.hpp"
#include "support/web_text.hpp"

namespace tandem {

const std::string& embed_in(const Condition* condition, const Task& task) {
  return task.embed.empty() || condition == nullptr || condition->embed.empty() ? task.embed : condition->embed;
}

std::set<std::string> embeds_in(const Study& study, const Condition& condition) {
  std::set<std::string> addresses;
  if (!condition.tool.empty()) return addresses;
  for (const Task* task : tasks_in(study, condition)) addresses.insert(embed_in(&condition, *task));
  addresses.erase("");
  return addresses;
}

bool uses_a_tool(const Study& study, const Condition& condition) {
  return !condition.tool.empty() || !embeds_in(study, condition).empty();
}

std::string origin_of(std::string_view address) {
  std::string origin{address.substr(0, address.find_first_of("/?#", address.find("//") + 2))};
  // All that a Content-Security-Policy can name.
  static const std::regex form{"https?://[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?"};
  return std::regex_match(origin, form) ? origin : "";
}

std::pair<std::string, std::string> fault_in_embed(const std::string& address, const Study& study) {
  if (address.empty() || !origin_of(address).empty()) return {};
  if (!address.starts_with(tool_folder)) {
    return {"This is neither a file in tool/ nor a web address that can be embedded.",
            R"(Write "tool/FILE.html", or "https://HOST/PATH" with no name or password.)"};
  }
  const std::string path = percent_decoded(address.substr(0, address.find_first_of("?#")));
  if (!study.tool_files.contains(path)) {
    return {fmt::format("There is no {}.", path),
            study.tool_files.empty() ? "Add it." : suggestion(path, keys_of(study.tool_files)) + " Or add it."};
  }
  if (!path.ends_with(".html")) return {fmt::format("{} is not a page.", path), "Name a file that ends in .html."};
  return {};
}

}  // namespace tandem
