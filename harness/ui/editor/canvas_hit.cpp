#include "harness/ui/editor/canvas_hit.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <string>

#include "harness/ui/widgets/probe.hpp"

namespace tandem::ui {
namespace {

constexpr double dot_reach = 13;  ///< In canvas units: far wider than the dot, so that it is easy to catch.
constexpr float wire_reach = 6;
constexpr float cutter_reach = 11;

bool within(ImVec2 one, ImVec2 other, float reach) { return std::hypot(one.x - other.x, one.y - other.y) <= reach; }

Hit hit_card(const Card& card, const Lens& lens, ImVec2 position) {
  const float reach = lens.scaled(dot_reach);
  if (card.takes_children() && within(lens.to_screen(card.box.bottom()), position, reach))
    return {Part::bottom_dot, &card};
  if (!card.is_start() && within(lens.to_screen(card.box.top()), position, reach)) return {Part::top_dot, &card};
  const Point point = lens.to_canvas(position);
  const bool on_marker =
      !card.problems.empty() && within(lens.to_screen({card.box.max.x, card.box.min.y}), position, reach);
  return card.box.contains(point) || on_marker ? Hit{Part::body, &card} : Hit{};
}

}  // namespace

Hit hit_test(const Scene& scene, const Lens& lens, ImVec2 position) {
  const Point point = lens.to_canvas(position);
  for (const Card& card : std::views::reverse(scene.cards)) {
    if (!card.box.grown(dot_reach).contains(point)) continue;
    if (const Hit hit = hit_card(card, lens, position); hit.card != nullptr) return hit;
  }
  for (const Card& child : scene.cards) {
    if (!child.parent) continue;
    const Wire wire{lens.to_screen(scene.cards[*child.parent].box.bottom()), lens.to_screen(child.box.top())};
    if (within(wire.middle(), position, std::min(cutter_reach, lens.scaled(cutter_reach))))
      return {Part::cutter, &child};
    if (wire.passes(position, wire_reach)) return {Part::wire, &child};
  }
  return {};
}

void publish(const Scene& scene, const Lens& lens) {
  if (!probe::enabled()) return;
  for (const Card& card : scene.cards) {
    const auto name = [&](const std::string& what, const Box& box) {
      if (box.overlaps(lens.visible()))
        probe::rectangle(what + card.id.text, lens.to_screen(box.min), lens.to_screen(box.max));
    };
    const auto dot = [](Point at) { return Box{at, at}.grown(dot_reach / 2); };
    name(card.is_start() ? "Start " : "Node ", card.box);
    if (card.takes_children()) name("Bottom ", dot(card.box.bottom()));
    if (card.is_start()) continue;
    name("Top ", dot(card.box.top()));
    probe::value("Title " + card.id.text, card.title);
    probe::value("Summary " + card.id.text, card.summary);
    probe::value("Parent " + card.id.text, card.parent ? scene.cards[*card.parent].id.text : "");
  }
}

}  // namespace tandem::ui
