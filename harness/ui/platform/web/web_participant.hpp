#pragma once

#include <memory>
#include <string>
#include <utility>

#include "harness/editors/common/model/page_bridge.hpp"
#include "harness/ui/platform/participant.hpp"
#include "harness/ui/screens/work/work_screen.hpp"

namespace tandem::ui {

struct CraftEditor;

/// A participant in a browser, where page/ paints the forms and Dear ImGui only the editor.
class WebParticipant final : public Participant {
 public:
  using Participant::Participant;

  /// As JSON.
  std::string page();
  void act(const std::string& json);
  std::string html(const std::string& markdown);

  /// The page has mounted the editor that `page` named.
  void open_work();
  /// Both are JSON. The news is empty if there is none.
  std::string work_news();
  void hear_work(const std::string& json);

  void tick() { carry_out(pages_.tick(client().model(), client().now())); }
  bool is_editing() { return client().model().editor && client().model().dismissed.empty(); }

 private:
  form::Asked paint(const Model& model, Time now) override;
  const Dock& dock() const override { return work_.dock(); }
  form::Pages& pages() override { return pages_; }

  /// Null unless the work is edited in the page.
  const CraftEditor* editor_in_page();
  /// Null once the task that it was made for is over.
  PageBridge* bridge();

  std::unique_ptr<PageBridge> bridge_;
  std::pair<std::size_t, std::size_t> bridged_;  ///< The visit and the step.
  form::Pages pages_;
  WorkScreen work_{kept_dock()};
};

}  // namespace tandem::ui
