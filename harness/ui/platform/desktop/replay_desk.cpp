#include "harness/ui/platform/desktop/replay_desk.hpp"

#include "harness/protocol/console.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/dialog.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {

ReplayDesk::ReplayDesk(const std::filesystem::path& database, TeamId team)
    : archive_{database}, recording_{read(team)} {}

Recording ReplayDesk::read(TeamId team) {
  Recording recording{team};
  while (const std::optional<Bookmark> after = recording.wanted()) {
    RecordingPart part = archive_.part(team, *after);
    recording.add(part);
    characters_ += console::encode({std::move(part)});
  }
  return recording;
}

void ReplayDesk::draw() {
  begin_full_window("Replay");
  if (const auto changed = view_.draw(recording_, clock_.now())) store(*changed);
  ImGui::End();
  const std::function<void()> explain = [&] {
    dialog_title(icon::warning, colour::warning, "The tag was not saved");
    wrapped_text(failure_, colour::danger);
    if (primary_button("OK")) failure_.clear();
  };
  dialog(failure_.empty() ? nullptr : explain);
}

void ReplayDesk::store(const event::Tagged& tag) try {
  archive_.tag(recording_.team(), tag, clock_.now());
  recording_.take_tag(tag);
} catch (const std::runtime_error& error) {
  failure_ = error.what();
}

}  // namespace tandem::ui
