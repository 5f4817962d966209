#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "tasks/arena/playthrough.hpp"

namespace tandem {

/// Replaying this much after an edit still takes only a moment.
constexpr arena::Steps longest_run = 300 * arena::steps_per_second;

/// A play-through with the record of how it came to be, from which it can be made again on another work.
class Run {
 public:
  /// The checks must outlive the run.
  Run(const arena::PlayedChecks& checks, const Document& work, std::optional<std::size_t> check);

  const arena::Playthrough& present() const { return *present_; }
  /// For whoever knows what kind of play-through a craft has.
  template <typename Kind>
  const Kind& as() const {
    return dynamic_cast<const Kind&>(*present_);
  }
  arena::Steps moment() const { return present_->now(); }
  arena::Steps recorded() const { return static_cast<arena::Steps>(inputs_.size()); }
  std::optional<std::size_t> check() const { return check_; }
  bool over() const { return present_->over() || moment() >= longest_run; }

  /// Where its focus has been, and where that had been by the same moment before the latest edit.
  const std::vector<arena::Vec>& path() const { return path_; }
  const std::vector<arena::Vec>& path_before() const { return path_before_; }

  /// Within the record it follows that, until the player does something: the rest is then recorded anew.
  void step(arena::Input input);
  void go_to(arena::Steps moment);
  /// The same inputs up to the same moment, on another work. `fresh` if it is not the sequel of the latest change.
  void replay_on(const Document& work, bool fresh);

 private:
  const arena::PlayedChecks* checks_;
  std::optional<std::size_t> check_;
  std::shared_ptr<const arena::Playthrough> beginning_;
  std::unique_ptr<arena::Playthrough> present_;
  std::vector<arena::Input> inputs_;
  std::vector<arena::Vec> path_;
  std::vector<arena::Vec> path_before_;
};

}  // namespace tandem
