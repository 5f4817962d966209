#pragma once

#include <memory>
#include <vector>

#include "harness/client/client.hpp"
#include "harness/ui/editor/dock.hpp"

namespace tandem::ui {

/// Fills the window while the screen is Work: the editor, with the study's title, brief, clock, partners and Done.
class WorkScreen {
 public:
  WorkScreen() : WorkScreen{usual_dock()} {}
  explicit WorkScreen(Dock dock);
  ~WorkScreen();

  std::vector<Intent> draw(const Model& model, Time now);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tandem::ui
