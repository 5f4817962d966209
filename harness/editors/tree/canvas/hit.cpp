#include "harness/editors/tree/canvas/hit.hpp"

#include <fmt/format.h>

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
    return {card.hidden > 0 ? Part::count : Part::bottom_dot, &card};
  if (!card.is_start() && within(lens.to_screen(card.box.top()), position, reach)) return {Part::top_dot, &card};
  const Point point = lens.to_canvas(position);
  const bool on_marker =
      !card.problems.empty() && within(lens.to_screen({card.box.max.x, card.box.min.y}), position, reach);
  return card.box.contains(point) || on_marker ? Hit{Part::body, &card} : Hit{};
}

Box title_of(const Group& group) { return {group.box.min, {group.box.max.x, group.box.min.y + group_title_height}}; }
Box corner_of(const Group& group) { return Box{group.box.max, group.box.max}.moved({-6, -6}).grown(dot_reach); }

Wire wire_to(const Card& child, const Card& parent, const Lens& lens) {
  return {lens.to_screen(parent.box.bottom()), lens.to_screen(child.box.top())};
}

std::string state_of(const Card& card) {
  if (card.hidden > 0) return fmt::format("hides {}", card.hidden);
  if (card.disabled) return "disabled";
  return card.skipped ? "skipped" : "";
}

}  // namespace

Hit hit_test(const Diagram& diagram, const Lens& lens, ImVec2 position) {
  const Point point = lens.to_canvas(position);
  for (const Card& card : std::views::reverse(diagram.cards)) {
    if (!card.box.grown(dot_reach).contains(point)) continue;
    if (const Hit hit = hit_card(card, lens, position); hit.card != nullptr) return hit;
  }
  for (const Group& group : std::views::reverse(diagram.groups)) {
    if (corner_of(group).contains(point)) return {.part = Part::group_corner, .group = &group};
    if (title_of(group).contains(point)) return {.part = Part::group_title, .group = &group};
  }
  for (const Card& child : diagram.cards) {
    if (!child.parent) continue;
    const Wire wire = wire_to(child, diagram.cards[*child.parent], lens);
    if (within(wire.middle(), position, std::min(cutter_reach, lens.scaled(cutter_reach))))
      return {Part::cutter, &child};
    if (wire.passes(position, wire_reach)) return {Part::wire, &child};
  }
  return {};
}

const Card* wire_under(const Diagram& diagram, const Lens& lens, const Box& box) {
  // Wires fan out from one dot, so the reach grows by steps and the nearest is found first.
  for (const double share : {0.1, 0.25, 0.5}) {
    for (const Card& child : diagram.cards) {
      if (child.parent && wire_to(child, diagram.cards[*child.parent], lens)
                              .passes(lens.to_screen(box.centre()), lens.scaled(share * (box.max.y - box.min.y))))
        return &child;
    }
  }
  return nullptr;
}

void publish(const Diagram& diagram, const Lens& lens) {
  if (!probe::enabled()) return;

  for (const Group& group : diagram.groups) {
    probe::rectangle("Group " + group.id.text, lens.to_screen(group.box.min), lens.to_screen(title_of(group).max));
    probe::rectangle("Corner " + group.id.text, lens.to_screen(corner_of(group).min),
                     lens.to_screen(corner_of(group).max));
    probe::value("Title " + group.id.text, group.title);
  }
  for (const Card& card : diagram.cards) {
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
    probe::value("State " + card.id.text, state_of(card));
    if (card.locked || card.stub) probe::value((card.locked ? "Locked " : "Stub ") + card.id.text, "yes");
    probe::value("Parent " + card.id.text, card.parent ? diagram.cards[*card.parent].id.text : "");
  }
}

}  // namespace tandem::ui
