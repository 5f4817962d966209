#pragma once

#include <utility>

#include "harness/editors/common/dock/dock.hpp"
#include "harness/editors/common/model/marks.hpp"
#include "harness/editors/common/team/alternatives.hpp"
#include "harness/editors/common/team/conflicts.hpp"
#include "harness/editors/common/team/following.hpp"
#include "harness/editors/common/team/history_panel.hpp"
#include "harness/editors/common/team/preview.hpp"
#include "harness/editors/common/team/prompt_dialog.hpp"
#include "harness/editors/common/team/sync_button.hpp"

namespace tandem::ui {

/// What a condition adds to the editor, each part only if its feature is on. Each Editor needs its own.
class TeamView {
 public:
  /// Continues the current line.
  EditorIntents draw_toolbar(const Teamwork& team);
  /// Drawing them adds to `intents`. All three arguments must outlast the panels.
  std::vector<Panel> panels(const Teamwork& team, Dock& dock, EditorIntents& intents);
  /// Marks and banners over my canvas.
  EditorIntents draw_overlay(const Teamwork& team, const Drawing& drawing, const Lens& lens);
  /// Call once the panels have been drawn.
  EditorIntents report() { return conflicts_.report_rows(); }
  /// Call last, with all that was asked for in this frame. It holds back what needs a question first.
  EditorIntents confirmed(const Editor& editor, EditorIntents asked) { return prompts_.draw(editor, std::move(asked)); }

 private:
  const Comparison& differences(const Editor& editor, const Drawing& drawing);
  EditorIntents draw_ping(const Teamwork& team, const Drawing& drawing, const Lens& lens);

  PromptDialog prompts_;
  SyncButton sync_;
  PreviewPanel preview_;
  ConflictsPanel conflicts_;
  HistoryPanel history_;
  AlternativesPanel alternatives_;
  Derived<Comparison> differences_;
  Derived<std::set<EntityId>> arrivals_;
  Following following_;
  Ping ping_;
  PreviewPanel::Size preview_size_;  ///< The dock cannot be rearranged while it is being drawn.
  std::uint64_t spotlight_followed_ = 0;
  EntityId pointed_;  ///< In the hierarchy.
};

}  // namespace tandem::ui
