#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tasks/craft.hpp"

namespace tandem {

/// What a `task.json` holds.
struct TaskJson {
  std::string title;
  const Craft* named_craft = nullptr;  ///< Null if it leaves that to its start.
  std::shared_ptr<const Checks> checks;
  std::string embed;  ///< The page that edits its work, if its craft is embedded.

  /// The craft that reads its files.
  const Craft& reader() const { return named_craft != nullptr ? *named_craft : default_craft(); }
};

/// What the file may hold if this craft reads it.
Schema task_schema(const Craft& reader);

/// Adds all that is wrong with the text to `mistakes`.
TaskJson read_task_json(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes);

/// Those of a task of this craft whose file says nothing more.
std::shared_ptr<const Checks> no_checks(const Craft& craft);

/// The text of a task file that has no mistake, for a participant who is not to see its checks.
std::string without_checks(std::string_view text);

}  // namespace tandem
