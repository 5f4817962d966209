#pragma once

#include <optional>

#include "harness/ui/screens/wish.hpp"

namespace tandem::ui {

/// How someone's part ended, their code, and the way back to where they were recruited.
class EndScreen {
 public:
  /// Whoever never began is not sent back unasked: they may yet change their mind, or their device. The countdown
  /// holds while the page is `covered` by a dialog.
  std::optional<Wish> draw(const screen::End& end, bool enrolled, bool covered, Time now);

 private:
  void draw_code(const std::string& code);
  bool draw_countdown(bool covered, Time now);

  Duration left_ = std::chrono::seconds{15};
  Time counted_;
  bool staying_ = false;
  bool copied_ = false;
};

}  // namespace tandem::ui
