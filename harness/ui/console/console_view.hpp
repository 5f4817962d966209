#pragma once

#include <optional>
#include <string>

#include "harness/ui/console/coding_view.hpp"
#include "harness/ui/console/person_panel.hpp"
#include "harness/ui/console/study_panel.hpp"
#include "harness/ui/replay/replay_view.hpp"

namespace tandem::ui {

/// The researcher's whole window.
class ConsoleView {
 public:
  struct Asked {
    ConsoleIntents intents;
    std::string download;  ///< An address to open, or nothing.
  };

  Asked draw(const console::Model& model, Time now);

 private:
  void draw_study(const console::Model& model, Time now, Asked& asked);
  void draw_replay(const Recording& recording, Time now, ConsoleIntents& intents);
  void draw_dialog(const console::Model& model, ConsoleIntents& intents);

  StudyPanel study_;
  CodingView coding_;
  PersonPanel person_;
  std::optional<ReplayView> replay_;
};

/// For the window or the tab. It begins with the number of people who need the researcher.
std::string console_title(const console::Model& model);

}  // namespace tandem::ui
