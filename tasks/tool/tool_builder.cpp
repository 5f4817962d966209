#include "tasks/tool/tool_builder.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "tasks/document/writes.hpp"
#include "tasks/tool/state.hpp"

namespace tandem::tool {
namespace {

class ToolBuilder final : public Builder {
 public:
  ToolBuilder(const Document& solution, std::size_t member, const std::vector<Rights>& team) : solution_{solution} {
    std::vector<std::size_t> builders;
    for (std::size_t index = 0; index < team.size(); ++index) {
      if (team[index].has(right)) builders.push_back(index);
    }
    if (builders.empty()) return;
    clears_ = builders.front() == member;
    for (std::size_t turn = 0; const EntityId& entry : solution.all(kind::entry)) {
      if (builders[turn++ % builders.size()] == member) share_.push_back(entry);
    }
  }

  std::size_t gestures() const override { return share_.size(); }

  std::optional<BuildStep> next(const Document& mine, const NewId& /*new_id*/) const override {
    for (const EntityId& entry : share_) {
      if (!is_settled(mine, entry))
        return BuildStep{.name = "set_state", .writes = set(mine, entry.key(), value_of(solution_, entry))};
    }
    const EntityId spare = clears_ ? first_spare(mine) : EntityId{};
    if (spare.empty()) return std::nullopt;
    return BuildStep{.name = "set_state", .writes = set_field(spare, field::deleted, true)};
  }

  bool complete(const Document& mine) const override {
    const auto settled = [&](const EntityId& entry) { return is_settled(mine, entry); };
    return std::ranges::all_of(solution_.all(kind::entry), settled) && first_spare(mine).empty();
  }

 private:
  bool is_settled(const Document& mine, const EntityId& entry) const {
    return author_of(mine, entry) != nobody || mine.read(entry, value_field) == solution_.read(entry, value_field);
  }

  /// One of the start's keys that the solution lacks.
  EntityId first_spare(const Document& mine) const {
    for (const EntityId& entry : mine.all(kind::entry)) {
      if (!solution_.living(entry) && author_of(mine, entry) == nobody) return entry;
    }
    return {};
  }

  const Document& solution_;
  std::vector<EntityId> share_;
  bool clears_ = false;
};

}  // namespace

std::unique_ptr<Builder> builder_for(const Document& solution, std::size_t member, const std::vector<Rights>& team) {
  return std::make_unique<ToolBuilder>(solution, member, team);
}

}  // namespace tandem::tool
