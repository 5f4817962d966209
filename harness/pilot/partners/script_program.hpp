#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "harness/pilot/partners/program.hpp"

namespace tandem::pilot {

/// Builds a solution and says its lines by the trial's clock, whatever the others do. In a pilot or a preview it also
/// stands in for a wizard or a model.
class ScriptProgram final : public Program {
 public:
  struct Share {
    Document solution;
    std::size_t member = 0;  ///< An index of `team`.
    std::vector<Rights> team;
    ModelChanges by = ModelChanges::edit;
  };

  /// With `within`, it keeps whatever pace builds its share in that time.
  ScriptProgram(PartnerScript script, Share share, std::optional<Duration> within = {});

  void act(const Turn& turn) override;

 private:
  void build(const Turn& turn) const;
  void suggest(const Turn& turn) const;

  PartnerScript script_;
  Share share_;
  std::unique_ptr<Builder> builder_;
  std::optional<Duration> next_step_;
  bool built_ = false;  ///< From then on it leaves the work to the others.
};

}  // namespace tandem::pilot
