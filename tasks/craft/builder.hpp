#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>

#include "support/random.hpp"
#include "support/result.hpp"
#include "tasks/document/document.hpp"

namespace tandem {

/// One gesture towards a solution, which becomes one transaction.
struct BuildStep {
  std::string name;                  ///< For the log: "set_field".
  std::string subject;               ///< Likewise, and never something that was typed.
  Result<Writes> writes = Writes{};  ///< Or why it cannot be made.
  std::set<EntityId> selects;        ///< If empty, the selection stays as it is.
};

using NewId = std::function<EntityId(Kind)>;

/// Builds one member's share of a task's solution, a gesture at a time.
class Builder {
 public:
  Builder() = default;
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;
  virtual ~Builder() = default;

  /// How many gestures this member's share takes, near enough to set a pace.
  virtual std::size_t gestures() const = 0;
  /// Empty when this member's share is built, or must wait for a partner's.
  virtual std::optional<BuildStep> next(const Document& mine, const NewId& new_id) const = 0;
  /// Whether everyone's share is there.
  virtual bool complete(const Document& mine) const = 0;
  /// What this member does once when it is, such as leaving a note.
  virtual std::optional<BuildStep> afterthought(const Document& /*mine*/, const NewId& /*new_id*/,
                                                Random& /*random*/) const {
    return std::nullopt;
  }
};

}  // namespace tandem
