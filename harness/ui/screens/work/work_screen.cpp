#include "harness/ui/screens/work/work_screen.hpp"

#include <utility>

#include "harness/editors/common/workbench/brief.hpp"
#include "harness/editors/common/workbench/workbench.hpp"
#include "harness/ui/screens/work/work_bar.hpp"
#include "harness/ui/widgets/layout.hpp"

namespace tandem::ui {

WorkScreen::WorkScreen(Dock dock) : bench_{std::make_unique<Workbench>(std::move(dock))} {}
WorkScreen::~WorkScreen() = default;

const Dock& WorkScreen::dock() const { return bench_->dock(); }

std::vector<Intent> WorkScreen::draw(const Model& model, Time now, const Parts& parts) {
  const auto* work = std::get_if<screen::Work>(&model.screen.content);
  if (work == nullptr || !model.editor) return {};
  if (const std::pair task{model.screen.visit, model.screen.step}; std::exchange(task_, task) != task)
    bench_->begin_task();
  const Teamwork team{.editor = *model.editor, .work = *work, .now = now};
  const Play* play = model.play ? &*model.play : nullptr;

  begin_full_window("Work");
  ImGui::PushID(static_cast<int>(model.screen.step));  // Each task's brief starts at its top.
  std::vector<Intent> from_bar =
      draw_work_bar(model, *work, *model.editor, now, parts.way_on, [&] { bench_->draw_tools(team, play); });
  if (parts.banner) parts.banner();
  std::vector<Intent> intents;
  append(intents, bench_->draw(team, play, {brief_panel(work->brief)}));
  append(intents, std::move(from_bar));
  ImGui::PopID();
  ImGui::End();
  return intents;
}

}  // namespace tandem::ui
