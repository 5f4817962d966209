#pragma once

#include <string>

#include "harness/ui/platform/participant.hpp"
#include "harness/ui/screens/work/work_screen.hpp"

namespace tandem::ui {

/// A participant in a browser, where page/ paints the forms and Dear ImGui only the editor.
class WebParticipant final : public Participant {
 public:
  using Participant::Participant;

  /// As JSON.
  std::string page();
  void act(const std::string& json);
  std::string html(const std::string& markdown);
  void tick() { carry_out(pages_.tick(client().model(), client().now())); }
  bool is_editing() { return client().model().editor && client().model().dismissed.empty(); }

 private:
  form::Asked paint(const Model& model, Time now) override;
  const Dock& dock() const override { return work_.dock(); }
  form::Pages& pages() override { return pages_; }

  form::Pages pages_;
  WorkScreen work_{kept_dock()};
};

}  // namespace tandem::ui
