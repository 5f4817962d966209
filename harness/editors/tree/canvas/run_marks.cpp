#include "harness/editors/tree/canvas/run_marks.hpp"

#include "harness/editors/common/canvas/painter.hpp"
#include "harness/editors/common/game/match_view.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {
namespace {

/// A result that lasted one step could not be seen.
constexpr arena::Steps afterglow = arena::steps_per_second;

struct StatusLook {
  const char* name;
  const char* icon;
  ImU32 ink;
};

StatusLook look_of(arena::Status status) {
  if (status == arena::Status::running) return {"running", icon::play, colour::warning};
  if (status == arena::Status::success) return {"success", icon::check, colour::success};
  return {"failure", icon::times, colour::danger};
}

void draw_statuses(const arena::Game& game, const Diagram& diagram, const Painter& painter) {
  for (const auto& [id, report] : game.nodes()) {
    const Card* card = diagram.find(id);
    const arena::Steps age = game.world().now() - report.ticked;
    if (card == nullptr || age >= afterglow) continue;
    const StatusLook look = look_of(report.status);
    const Painter fading = painter.faded(age == 0 ? 1 : 0.6F * static_cast<float>(afterglow - age) / afterglow);
    if (card->parent) fading.wire(diagram.cards[*card->parent].box.bottom(), card->box.top(), look.ink);
    fading.outline(card->box, look.ink);
    fading.badge({card->box.min.x, card->box.max.y}, look.icon, look.ink);
    if (age == 0) probe::value("Status " + id.text, look.name);
  }
}

void draw_notes(const arena::Game& game, const Diagram& diagram, const Lens& lens) {
  for (const Problem& note : game.notes()) {
    const Card* card = diagram.find(note.entity);
    if (card == nullptr) continue;
    const WithFont small{Face::small};
    const std::string words = note.summary + " " + note.fix;
    const ImVec2 padding{em(0.4F), em(0.25F)};
    const ImVec2 size = ImGui::CalcTextSize(words.c_str(), nullptr, false, em(13)) + padding * 2;
    const ImVec2 corner = lens.to_screen({card->box.max.x + 12, card->box.min.y});
    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, colour::warning, em(0.3F));
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, corner + padding, colour::canvas, words.c_str(), nullptr, em(13));
  }
}

}  // namespace

void draw_run_marks(const Play& play, const Diagram& diagram, const Lens& lens) {
  const Painter painter{lens};
  if (play.run()) draw_statuses(*game_of(&play), diagram, painter);
  for (const EntityId& id : play.breakpoints()) {
    if (const Card* card = diagram.find(id))
      painter.badge({card->box.min.x, card->box.centre().y}, icon::circle, colour::danger);
  }
  if (play.run()) draw_notes(*game_of(&play), diagram, lens);
}

}  // namespace tandem::ui
