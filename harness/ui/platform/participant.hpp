#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "harness/client/client.hpp"
#include "harness/ui/platform/window.hpp"
#include "harness/ui/screens/study_view.hpp"

namespace tandem::ui {

/// A client shown in a window: all of taking part that is the same on the desktop and in the browser.
class Participant {
 public:
  /// `chime` plays the sound of a partner's message.
  Participant(Window& window, Host& host, std::function<void()> chime);

  void connected();
  void received(std::string_view frame);
  /// Also for an attempt that failed. Returns how long to wait before the next, if there is to be one.
  std::optional<Duration> disconnected();

  /// Returns whether a frame was due.
  bool frame();

 private:
  static constexpr Duration first_retry{250};
  static constexpr Duration slowest_retry{4000};

  Window& window_;
  std::function<void()> chime_;
  std::size_t chimes_ = 0;
  RealClock clock_;
  Client client_;
  StudyView view_;
  Duration retry_ = first_retry;
};

}  // namespace tandem::ui
