#pragma once

#include <utility>
#include <vector>

#include "harness/client/client.hpp"
#include "harness/ui/editor/work_screen.hpp"
#include "harness/ui/screens/questionnaire/questions_screen.hpp"
#include "harness/ui/screens/status_overlay.hpp"

namespace tandem::ui {

/// Draws whichever screen a participant is on.
class StudyView {
 public:
  std::vector<Intent> draw(const Model& model, Time now);

 private:
  /// The step, and the page within it.
  using Place = std::pair<std::size_t, std::size_t>;

  std::vector<Intent> draw_in_column(const Model& model, Time now);
  std::vector<Intent> draw_content(const Model& model, Time now);

  Place place_;
  WorkScreen work_;
  QuestionsScreen questions_;
  StatusOverlay status_;
};

}  // namespace tandem::ui
