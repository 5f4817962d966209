#include "harness/ui/screens/parts.hpp"
#include "harness/ui/screens/screens.hpp"
#include "harness/ui/screens/waiting.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/markdown.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {

std::optional<Wish> draw_moderated(const screen::Moderated& step, const std::optional<Wait>& wait, Time now) {
  card([&] {
    centred_text("Keep this window open. The researcher will move you on.");
    if (wait) draw_wait(*wait, now);
  });
  gap(em());
  markdown(step.text);
  gap(em());
  std::optional<Wish> wish;
  if (!step.url.empty()) {
    if (onward_button("Join the call")) wish = errand::OpenTab{step.url};
    wrapped_text(step.url, colour::dim);
    gap(em());
  }
  return wish;
}

}  // namespace tandem::ui
