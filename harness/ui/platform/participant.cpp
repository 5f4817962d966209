#include "harness/ui/platform/participant.hpp"

#include <cstdint>
#include <utility>

#include "harness/client/chat_text.hpp"
#include "harness/ui/widgets/preferences.hpp"
#include "harness/ui/widgets/probe.hpp"

namespace tandem::ui {
namespace {

/// These come with every frame, so they are no reason to draw another.
bool is_ambient(const Intent& intent) {
  const auto* view = std::get_if<ViewIntent>(std::get_if<EditorIntent>(&intent));
  return std::get_if<intent::Hover>(view) != nullptr ||
         std::get_if<intent::Steer>(std::get_if<PlayIntent>(&intent)) != nullptr;
}

}  // namespace

Participant::Participant(Window& window, Host& host, std::function<void()> chime)
    : Visitor{window}, chime_{std::move(chime)}, client_{host, clock_} {
  window.fonts().require(host.recall());
}

void Participant::hear(std::string_view frame) {
  const std::optional<Editor>& editor = client_.model().editor;
  // The messages that a room opens with are not news.
  const std::size_t known = editor ? editor->desk.chat().size() : SIZE_MAX;
  client_.received(frame);
  if (editor && preferences().sound && messages_from_partners(editor->desk, known) > 0) {
    ++chimes_;
    chime_();
  }
}

void Participant::draw() {
  probe::value("chimes", std::to_string(chimes_));
  for (const Intent& intent : view_.draw(client_.model(), client_.now())) {
    client_.dispatch(intent);
    if (!is_ambient(intent)) window().wake();
  }
}

}  // namespace tandem::ui
