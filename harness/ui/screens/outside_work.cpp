#include <fmt/format.h>

#include "harness/ui/screens/parts.hpp"
#include "harness/ui/screens/screens.hpp"
#include "harness/ui/screens/waiting.hpp"
#include "harness/ui/screens/work/work_bar.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/markdown.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

void draw_task_heading(const std::string& title, const Status& clock) {
  const std::string time = fmt::format("{}  {}", clock.icon, clock.words);
  const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2{ImGui::GetContentRegionAvail().x - em(6), em(0.35F)};
  ImGui::GetWindowDrawList()->AddText(corner, clock.ink, time.c_str());
  const Margins beside_clock{0, em(7)};
  const WithFont heading{Face::heading};
  wrapped_text(title, colour::white);
}

}  // namespace

std::optional<Wish> draw_outside_work(const Model& model, const screen::Work& work, Time now) {
  std::optional<Wish> wish;
  card([&] {
    draw_task_heading(work.title, clock_status(model, work, now));
    wrapped_text("This task takes place in another tab. Keep this one open, and come back to press Done.", colour::dim);
    gap(em(0.5F));
    if (onward_button("Open the tool")) wish = errand::OpenTab{work.tool};
    ImGui::SameLine(0, em(0.7F));
    if (large_button(work.done ? "Keep working" : "Done")) wish = intent::SetDone{.done = !work.done};
  });
  gap(em());
  if (!work.done || !model.screen.wait || work.paused) {
    markdown(work.brief);
    return wish;
  }
  centred_text("You are done. Waiting for the rest of your team to finish.", colour::success);
  const std::optional<Wish> from_wait = draw_wait(*model.screen.wait, now);
  return wish ? wish : from_wait;
}

}  // namespace tandem::ui
