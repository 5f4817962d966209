#include "tasks/craft/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tandem {

Document NearMiss::made_in(Document solution) const {
  copy_into(solution, writes);
  return solution;
}

bool Checks::all_pass(const Document& work) const { return std::ranges::all_of(run(work), &CheckResult::passed); }

void add_misses(NearMisses& all, const std::string& part, const std::string& place, NearMisses changes) {
  for (NearMiss& miss : changes) {
    miss.part = part;
    miss.place = place;
    all.push_back(std::move(miss));
  }
}

NearMisses still_passing(const Checks& checks, const Document& solution, NearMisses misses) {
  std::erase_if(misses, [&](const NearMiss& miss) { return !checks.all_pass(miss.made_in(solution)); });
  return misses;
}

std::string listed(const NearMisses& misses) {
  std::string text;
  const NearMiss* before = nullptr;
  for (const NearMiss& miss : misses) {
    const bool same_part = before != nullptr && before->place == miss.place;
    if (!same_part) text += fmt::format("{}{}, at {}", before == nullptr ? "" : "\n", miss.part, miss.place);
    if (same_part && before->change == miss.change) {
      text += ", " + miss.to;
    } else {
      text += fmt::format("\n    {}{}{}", miss.change, miss.to.empty() ? "" : " ", miss.to);
    }
    before = &miss;
  }
  return text.empty() ? text : text + "\n";
}

}  // namespace tandem
