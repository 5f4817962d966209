#pragma once

#include <string_view>

#include "harness/client/console/console_client.hpp"
#include "harness/ui/console/console_view.hpp"
#include "harness/ui/platform/visitor.hpp"

namespace tandem::ui {

/// The console shown in a window.
class Researcher final : public Visitor {
 public:
  Researcher(Platform& platform, ConsoleLink link);

  void connected() override { client_.connected(); }

  void draw() override;

 private:
  void hear(std::string_view frame) override;
  void go_offline() override { client_.disconnected(); }
  bool dismissed() const override { return !client_.model().refused.empty(); }

  RealClock clock_;
  console::Client client_;
  ConsoleView view_;
};

}  // namespace tandem::ui
