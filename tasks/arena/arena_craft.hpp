#pragma once

#include <any>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "tasks/arena/arena.hpp"
#include "tasks/craft.hpp"

namespace tandem::arena {

/// A craft whose work runs in the arena. All such crafts share one form of task.json, in which a check has a script or
/// else, under one craft's id, rules of that craft.
class ArenaCraft : public Craft {
 public:
  /// Judges one document by the rules in any number of checks.
  using Referee = std::function<Verdict(const Check&)>;

  using Craft::Craft;
  std::vector<SchemaKey> task_keys() const final;
  std::shared_ptr<const Checks> read_checks(const Field& top) const final;

  /// What the work has the task's character do, if it does.
  virtual std::optional<Program> program(const Document& /*work*/) const { return std::nullopt; }

  /// The level that the work is, if it is one.
  virtual std::optional<Level> level(const Document& /*work*/) const { return std::nullopt; }

  /// These three go together.
  virtual std::optional<Schema> rules_schema() const { return std::nullopt; }
  virtual std::any read_rules(const Field& /*rules*/) const { return {}; }
  virtual Referee referee(const Document& /*work*/) const { return {}; }

  virtual void add_near_misses(const Document& solution, const Level& level, NearMisses& misses) const = 0;
};

/// Those in the list of crafts.
const std::vector<const ArenaCraft*>& arena_crafts();

// For reading rules.
constexpr std::size_t max_together = 10;

/// A point or a size.
Schema metres_schema();
/// From an object's "at" and "size".
Wall read_rectangle(const Field& object);

}  // namespace tandem::arena
