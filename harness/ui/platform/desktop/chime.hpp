#pragma once

#include <future>

namespace tandem::ui {

/// The sound of a partner's message, or of a call to come back. It is silent where there is no sound device.
class Chime {
 public:
  /// Returns at once.
  void play();

 private:
  std::future<void> playing_;
};

}  // namespace tandem::ui
