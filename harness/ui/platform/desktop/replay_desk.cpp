#include "harness/ui/platform/desktop/replay_desk.hpp"

#include "harness/protocol/console.hpp"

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
  if (const auto changed = screen_.draw(recording_, clock_.now())) store(*changed);
}

void ReplayDesk::store(const event::Tagged& tag) try {
  archive_.tag(recording_.team(), tag, clock_.now());
  recording_.take_tag(tag);
} catch (const std::runtime_error& error) {
  screen_.tag_not_stored(error.what());
}

}  // namespace tandem::ui
