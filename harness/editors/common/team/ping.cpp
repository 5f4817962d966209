#include "harness/editors/common/team/ping.hpp"

#include "harness/ui/widgets/animation.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/preferences.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {
namespace {

using namespace std::chrono_literals;

constexpr auto ping_time = 2s;
constexpr auto ping_half_cycle = 125ms;  ///< Red and then green, four times a second.

}  // namespace

bool Ping::lasts(Time now) const { return !ids.empty() && now - began < ping_time; }

void Ping::draw(const Lens& lens, Time now, const std::function<const Box*(const EntityId&)>& box_of) const {
  if (!lasts(now)) return;
  const bool steady = preferences().reduced_motion;
  if (!steady) keep_animating();
  const bool red = steady || ((now - began) / ping_half_cycle) % 2 == 0;
  const ImU32 ink = red ? colour::rgb(0xff5a52) : colour::success;
  for (const EntityId& id : ids) {
    const Box* box = box_of(id);
    if (box == nullptr || !box->overlaps(lens.visible())) continue;
    const Box around = box->grown(7);
    ImGui::GetWindowDrawList()->AddRect(lens.to_screen(around.min), lens.to_screen(around.max), ink, 0, 0, 4);
    tag(lens.to_screen({around.min.x, around.centre().y}), {1, 0.5F}, icon::arrow_right, ink);
    probe::value("Pinged " + id.text, steady ? "steady" : "flickering");
  }
}

}  // namespace tandem::ui
