#include "harness/editors/common/game/match_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

void draw_paths(const Run& run, const ArenaPainter& painter) {
  painter.path(run.path(), colour::accent, false);
  painter.path(run.path_before(), colour::warning, true);
  if (!run.path_before().empty())
    tag(ImGui::GetItemRectMin() + ImVec2{4, 4}, {0, 0}, tr("Dashed: before the edit"), colour::warning);
}

}  // namespace

const arena::Arena& arena_of(const Play& play) { return dynamic_cast<const arena::ArenaChecks&>(*play.game()).arena(); }

const arena::Game* game_of(const Play* play) {
  return play != nullptr && play->run() ? &play->run()->as<arena::Match>().game() : nullptr;
}

arena::Input draw_match(const GameStage& stage) {
  const std::optional<Run>& run = stage.play.run();
  const arena::Arena& setting = arena_of(stage.play);
  const arena::Level at_rest = arena::own_level(stage.editor.document()).value_or(setting.level);
  const arena::Game* game = game_of(&stage.play);
  const arena::World world = game != nullptr ? game->world() : arena::World{at_rest};
  const arena::Vec player = world[arena::Role::player].at;
  stage.draw_ground({stage.room.x, std::min(stage.room.y, stage.room.x)}, world.level().terrain.size(),
                    run && run->check() ? run->present().focus() : player, [&](const ArenaPainter& painter) {
                      painter.level(world.level());
                      if (run && stage.editor.desk.sharing().features.liveness) draw_paths(*run, painter);
                      painter.bodies(world, setting.character);
                    });
  if (game != nullptr) {
    probe::value("Trace", fmt::format("{:016x}", game->trace()));
    probe::value("Player", fmt::format("{},{}", player.x, player.y));
  }
  arena::Input input = stage.walking();
  input.attack = stage.steers && (ImGui::IsKeyDown(ImGuiKey_Space) || ImGui::IsItemActive());
  return input;
}

std::string match_ending(const Run& run) {
  const arena::World& world = run.as<arena::Match>().game().world();
  const std::size_t coins = world.level().coins.size();
  if (world.fate() == arena::Fate::undecided) return {};
  if (world.fate() == arena::Fate::seen) return tr("A guard saw you. Run it again to have another go.");
  return coins == 0 ? tr("You reached the exit unseen.")
                    : tr("You reached the exit unseen, with {} of {} coins.", coins - world.coins().size(), coins);
}

}  // namespace tandem::ui
