#include "harness/ui/platform/participant.hpp"

#include <fmt/format.h>

#include <cstdint>

#include "harness/client/participant/interruptions.hpp"
#include "harness/client/team/chat_text.hpp"
#include "harness/editors/common/dock/kept_layout.hpp"
#include "harness/ui/platform/ambient.hpp"
#include "harness/ui/widgets/preferences.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "support/overloaded.hpp"

namespace tandem::ui {

Participant::Participant(Window& window, Platform& platform)
    : Visitor{window},
      platform_{platform},
      client_{platform, clock_},
      view_{recall_layout(client_.layout(), preferences())} {
  window.fonts().require(platform.recall());
}

/// Sounds and the title are seen to here, because a hidden tab draws no frames.
void Participant::hear(std::string_view frame) {
  const std::optional<Editor>& editor = client_.model().editor;
  // The messages that a room opens with are not news.
  const std::size_t known = editor ? editor->desk.chat().size() : SIZE_MAX;
  const Screen before = client_.model().screen;
  client_.received(frame);
  if (const std::string_view reason = summons(before, client_.model().screen); !reason.empty()) {
    ++calls_;
    platform_.chime();
    window().set_title(fmt::format("● {}", reason));
    window().ask_for_attention();
  } else if (editor && preferences().sound && messages_from_partners(editor->desk, known) > 0) {
    ++chimes_;
    platform_.chime();
  }
}

void Participant::draw() {
  probe::value("chimes", std::to_string(chimes_));
  probe::value("calls", std::to_string(calls_));
  if (Window::has_input()) window().set_title({});
  const StudyView::Asked asked = view_.draw(client_.model(), client_.now());
  for (const Intent& intent : asked.intents) {
    client_.dispatch(intent);
    if (!is_ambient(intent)) window().wake();
  }
  for (const Errand& errand : asked.errands) run(errand);
  if (client_.model().editor && !ImGui::IsAnyMouseDown()) client_.keep_layout(layout_text(view_.dock(), preferences()));
  client_.tick();
}

void Participant::run(const Errand& errand) {
  std::visit(Overloaded{[&](const errand::OpenTab& tab) { platform_.open_tab(tab.address); },
                        [&](const errand::GoTo& page) { platform_.go_to(page.address); },
                        [&](const errand::Download& file) {
                          std::string outcome = platform_.download(file.name, file.text);
                          window().fonts().require(outcome);
                          if (!outcome.empty()) client_.notify(std::move(outcome));
                        }},
             errand);
}

}  // namespace tandem::ui
