#pragma once

#include <string>
#include <string_view>

#include "harness/client/client.hpp"
#include "harness/ui/platform/visitor.hpp"
#include "harness/ui/screens/study_view.hpp"

namespace tandem::ui {

/// All that a participant needs from the browser or the desktop.
class Platform : public Host {
 public:
  virtual void chime() = 0;
  virtual void open_tab(const std::string& address) = 0;
  virtual void go_to(const std::string& address) = 0;
  /// Returns what to tell the person, if the platform does not tell them itself.
  virtual std::string download(const std::string& name, const std::string& text) = 0;
};

/// A client shown in a window: all of taking part that is the same on the desktop and in the browser.
class Participant final : public Visitor {
 public:
  Participant(Window& window, Platform& platform);

  void connected() override { client_.connected(); }

 private:
  void hear(std::string_view frame) override;
  void go_offline() override { client_.disconnected(); }
  bool dismissed() const override { return !client_.model().dismissed.empty(); }
  void draw() override;
  void run(const Errand& errand);

  Platform& platform_;
  std::size_t chimes_ = 0;  ///< For partners' messages.
  std::size_t calls_ = 0;
  RealClock clock_;
  Client client_;
  StudyView view_;
};

}  // namespace tandem::ui
