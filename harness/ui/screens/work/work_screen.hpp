#pragma once

#include <functional>
#include <memory>
#include <optional>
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

  /// `banner`, if it is given, draws between the bar and the editor.
  std::vector<Intent> draw(const Model& model, Time now, const std::function<void()>& banner = {});

 private:
  std::unique_ptr<Workbench> bench_;
  std::optional<std::size_t> step_;
};

}  // namespace tandem::ui
