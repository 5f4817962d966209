#include "harness/editors/common/inspector/problem_style.hpp"

#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/text.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {

ImU32 colour_of(Severity severity) { return severity == Severity::error ? colour::danger : colour::warning; }

const char* icon_of(Severity severity) { return severity == Severity::error ? icon::error : icon::warning; }

void describe(const Problem& problem) {
  text(icon_of(problem.severity), colour_of(problem.severity));
  ImGui::SameLine();
  ImGui::BeginGroup();
  wrapped_text(problem.summary, colour_of(problem.severity));
  wrapped_text(problem.fix, colour::dim);
  ImGui::EndGroup();
}

}  // namespace tandem::ui
