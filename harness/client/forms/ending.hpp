#pragma once

#include "harness/client/forms/composition.hpp"

namespace tandem::form {

/// How someone's part ended, their code, and the way back to where they were recruited.
class EndingForm {
 public:
  void compose(const Composing& to, const screen::End& end);
  /// Returns whether it is time to take them back. Whoever never began is not sent back unasked: they may yet change
  /// their mind, or their device. The countdown holds while the page is `covered` by a dialog.
  bool count_down(const Model& model, Time now, bool covered);
  void copied(bool done);

 private:
  bool is_counting(const Model& model) const;

  Duration left_ = std::chrono::seconds{20};  ///< The least that WCAG 2.2.1 allows for stopping a clock.
  Time counted_;
  bool staying_ = false;
  bool copied_ = false;
};

}  // namespace tandem::form
