#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "harness/ui/screens/dialogs.hpp"
#include "harness/ui/screens/end_screen.hpp"
#include "harness/ui/screens/questionnaire/questions_screen.hpp"
#include "harness/ui/screens/work/work_screen.hpp"

namespace tandem::ui {

/// Draws whichever screen a participant is on.
class StudyView {
 public:
  struct Asked {
    std::vector<Intent> intents;
    std::vector<Errand> errands;
  };

  explicit StudyView(Dock dock) : work_{std::move(dock)} {}

  const Dock& dock() const { return work_.dock(); }
  Asked draw(const Model& model, Time now);

 private:
  /// The step, and the page within it.
  using Place = std::pair<std::size_t, std::size_t>;

  void draw_editor(const Model& model, const screen::Work& work, Time now);
  void draw_in_column(const Model& model, Time now);
  void draw_content(const Model& model, Time now);
  void take(std::optional<Wish> wish);

  Place place_;
  WorkScreen work_;
  QuestionsScreen questions_;
  EndScreen end_;
  Dialogs dialogs_;
  Asked asked_;  ///< So far in this frame.
};

}  // namespace tandem::ui
