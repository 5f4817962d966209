#include "harness/ui/platform/participant.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include "harness/client/participant/interruptions.hpp"
#include "harness/client/team/chat_text.hpp"
#include "harness/editors/common/dock/kept_layout.hpp"
#include "harness/ui/platform/ambient.hpp"
#include "harness/ui/widgets/preferences.hpp"
#include "support/overloaded.hpp"

namespace tandem::ui {

Participant::Participant(Platform& platform) : Visitor{platform}, client_{platform, clock_} {
  platform.changed(platform.recall());
}

Dock Participant::kept_dock() const { return recall_layout(client_.layout(), preferences()); }

std::map<std::string, std::string> Participant::sounds() const {
  return {{"chimes", std::to_string(chimes_)}, {"calls", std::to_string(calls_)}};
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
    platform().chime();
    platform().set_title(fmt::format("● {}", reason));
    platform().ask_for_attention();
  } else if (editor && preferences().sound && messages_from_partners(editor->desk, known) > 0) {
    ++chimes_;
    platform().chime();
  }
}

void Participant::draw() {
  form::Asked asked;
  {
    const Speaking drawable{client_.model().drawable_words};
    asked = paint(client_.model(), client_.now());
  }
  carry_out(asked);
  if (client_.model().editor && !ImGui::IsAnyMouseDown()) client_.keep_layout(layout_text(dock(), preferences()));
}

void Participant::carry_out(const form::Asked& asked) {
  for (const Intent& intent : asked.intents) {
    client_.dispatch(intent);
    if (!is_ambient(intent)) platform().changed();
  }
  for (const form::Errand& errand : asked.errands) run(errand);
  client_.tick();
}

void Participant::run(const form::Errand& errand) {
  std::visit(Overloaded{[&](const form::errand::OpenTab& tab) { platform().open_tab(tab.address); },
                        [&](const form::errand::GoTo& page) { platform().go_to(page.address); },
                        [&](const form::errand::Copy& copy) { pages().copied(platform().copy(copy.text)); },
                        [&](const form::errand::Download& file) {
                          std::string outcome = platform().download(file.name, file.html);
                          platform().changed(outcome);
                          if (!outcome.empty()) client_.notify(std::move(outcome));
                        }},
             errand);
}

}  // namespace tandem::ui
