#pragma once

#include <map>
#include <string>

#include "harness/client/forms/pages.hpp"
#include "harness/editors/common/dock/dock.hpp"
#include "harness/ui/platform/visitor.hpp"

namespace tandem::ui {

/// All of taking part that is the same on the desktop and in the browser. Each adds its painter.
class Participant : public Visitor {
 public:
  explicit Participant(Platform& platform);

  void connected() override { client_.connected(); }
  void attend(const telemetry::Attended& attention) override { client_.dispatch(intent::Report{attention}); }
  bool should_stay_open() const override { return has_work_at_stake(client_.model()); }
  void draw() final;

 protected:
  Client& client() { return client_; }
  /// As they left it.
  Dock kept_dock() const;
  void carry_out(const form::Asked& asked);
  /// For tests: how many sounds there have been.
  std::map<std::string, std::string> sounds() const;

 private:
  void hear(std::string_view frame) override;
  void go_offline() override { client_.disconnected(); }
  bool dismissed() const override { return !client_.model().dismissed.empty(); }
  void run(const form::Errand& errand);

  /// Draws what is Dear ImGui's.
  virtual form::Asked paint(const Model& model, Time now) = 0;
  virtual const Dock& dock() const = 0;
  virtual form::Pages& pages() = 0;

  std::size_t chimes_ = 0;  ///< For partners' messages.
  std::size_t calls_ = 0;
  RealClock clock_;
  Client client_;
  Speaking speaking_{client_.model().setting.words};
};

}  // namespace tandem::ui
