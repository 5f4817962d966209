#pragma once

#include <imgui.h>

#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "harness/client/participant/client.hpp"
#include "harness/editors/common/dock/dock.hpp"

namespace tandem::ui {

class Workbench;

/// Fills the window while the screen is Work: the editor, with the study's title, brief, clock, partners and Done.
class WorkScreen {
 public:
  WorkScreen() : WorkScreen{usual_dock()} {}
  explicit WorkScreen(Dock dock);
  ~WorkScreen();

  const Dock& dock() const;

  /// What the page's painter adds. Either may be left out.
  struct Parts {
    std::function<void(ImVec2 size)> way_on;  ///< The button in the corner.
    std::function<void()> banner;             ///< Between the bar and the editor.
  };
  std::vector<Intent> draw(const Model& model, Time now, const Parts& parts = {});

 private:
  std::unique_ptr<Workbench> bench_;
  std::optional<std::pair<ParticipantId, std::size_t>> task_;  ///< The visit and the step.
};

}  // namespace tandem::ui
