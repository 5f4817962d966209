#include "harness/ui/platform/participant.hpp"

#include <algorithm>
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
    : window_{window}, chime_{std::move(chime)}, client_{host, clock_} {
  window_.fonts().require(host.recall());
}

void Participant::connected() { client_.connected(); }

void Participant::received(std::string_view frame) {
  retry_ = first_retry;
  const std::optional<Editor>& editor = client_.model().editor;
  // The messages that a room opens with are not news.
  const std::size_t known = editor ? editor->desk.chat().size() : SIZE_MAX;
  client_.received(frame);
  if (editor && preferences().sound && messages_from_partners(editor->desk, known) > 0) {
    ++chimes_;
    chime_();
  }
  window_.fonts().require(frame);
  window_.wake();
}

std::optional<Duration> Participant::disconnected() {
  client_.disconnected();
  window_.wake();
  if (!client_.model().dismissed.empty()) return std::nullopt;
  return std::exchange(retry_, std::min(retry_ * 2, slowest_retry));
}

bool Participant::frame() {
  return window_.frame([&] {
    probe::value("chimes", std::to_string(chimes_));
    for (const Intent& intent : view_.draw(client_.model(), client_.now())) {
      client_.dispatch(intent);
      if (!is_ambient(intent)) window_.wake();
    }
  });
}

}  // namespace tandem::ui
