#include "harness/editors/common/inspector/problem_list.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/editors/common/inspector/problem_style.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/rows.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

/// Every row is two lines high, so that only those in view need drawing.
bool problem_row(const Problem& problem, std::size_t number) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x, 2 * ImGui::GetTextLineHeight()};
  const bool pressed = ImGui::Selectable(fmt::format("##Problem {}", number).c_str(), false, 0, size);
  probe::value(fmt::format("Problem {}", number), problem.summary);
  tooltip(fmt::format("{}\n{}", problem.summary, problem.fix));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec4 clip{at.x, at.y, at.x + size.x, at.y + size.y};
  list.AddText(at, colour_of(problem.severity), icon_of(problem.severity));
  list.AddText(nullptr, 0, at + ImVec2{em(1.3F), 0}, colour::text, problem.summary.c_str(), nullptr, size.x - em(1.3F),
               &clip);
  return pressed;
}

}  // namespace

EditorIntents draw_problems(const std::vector<Problem>& problems, const char* if_none) {
  const auto errors = std::ranges::count(problems, Severity::error, &Problem::severity);
  const auto warnings = std::ssize(problems) - errors;
  const std::string heading = problems.empty()
                                  ? tr(if_none)
                                  : fmt::format("{}, {}", errors == 1 ? tr("1 error") : tr("{} errors", errors),
                                                warnings == 1 ? tr("1 warning") : tr("{} warnings", warnings));
  const WithFont small{Face::small};
  wrapped_text(heading, colour::dim);
  probe::value("Problems", heading);
  EditorIntents intents;
  visible_rows(problems.size(), [&](std::size_t row) {
    const Problem& problem = problems[row];
    if (problem_row(problem, row + 1)) intents.emplace_back(intent::Reveal{problem.entity});
  });
  return intents;
}

}  // namespace tandem::ui
