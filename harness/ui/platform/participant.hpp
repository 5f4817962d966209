#pragma once

#include <string_view>

#include "harness/client/participant/client.hpp"
#include "harness/ui/platform/visitor.hpp"
#include "harness/ui/screens/study_view.hpp"

namespace tandem::ui {

/// A client shown in a window: all of taking part that is the same on the desktop and in the browser.
class Participant final : public Visitor {
 public:
  Participant(Window& window, Platform& platform);

  void connected() override { client_.connected(); }
  void attend(const telemetry::Attended& attention) override { client_.dispatch(intent::Report{attention}); }
  bool should_stay_open() const override { return has_work_at_stake(client_.model()); }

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
