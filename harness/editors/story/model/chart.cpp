#include "harness/editors/story/model/chart.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "tasks/document/wording.hpp"

namespace tandem {
namespace {

constexpr double row_gap = 26;
constexpr double arrow_grip = 9;

Box box_in_grid(double column, double row) {
  const Point corner{column * (Chart::card_size.x + Chart::gap), row * (Chart::card_size.y + row_gap)};
  return {corner, {corner.x + Chart::card_size.x, corner.y + Chart::card_size.y}};
}

Chart::Arrow arrow_between(const EntityId& arc, const Chart::Card& from, const Chart::Card& to) {
  Chart::Arrow arrow{.id = arc, .from = from.exit(), .to = to.entry()};
  Point middle = Box::between(arrow.from, arrow.to).centre();
  if (arrow.to.x - arrow.from.x > 2 * Chart::gap)
    arrow.gutter = middle.y = std::max(from.box.max.y, to.box.min.y - row_gap) + (row_gap / 2);
  arrow.middle = Box{middle, middle}.grown(arrow_grip);
  return arrow;
}

}  // namespace

void Chart::follow(const Document& document) {
  survey_.follow(document);
  cards_.clear();
  arrows_.clear();
  bounds_ = box_in_grid(0, 0);
  for (const story::Graph::Vertex& point : survey_.graph().points) {
    cards_.push_back({.id = point.id,
                      .box = box_in_grid(static_cast<double>(point.column), static_cast<double>(point.row)),
                      .title = title(document, point.id),
                      .causes = document.child_count(point.id),
                      .needs = point.before.empty() ? 1 : story::needs_of(document, point.id),
                      .predecessors = point.before.size()});
    bounds_ = bounds_.joined(cards_.back().box);
  }
  for (const auto& [id, from, to] : survey_.graph().arcs)
    arrows_.push_back(arrow_between(id, cards_[from], cards_[to]));
  for (const Problem& problem : survey_.problems()) {
    const Card* card = card_of(problem.entity);
    if (card != nullptr && !card->worst)
      cards_[static_cast<std::size_t>(card - cards_.data())].worst = problem.severity;
  }
}

const Chart::Card* Chart::card_of(const EntityId& id) const {
  const EntityId* top = survey_.top_of(id);
  const auto& numbers = survey_.graph().numbers;
  const auto number = top != nullptr ? numbers.find(*top) : numbers.end();
  return number == numbers.end() ? nullptr : &cards_[number->second];
}

const Box* Chart::box_of(const EntityId& id) const {
  if (const Card* card = card_of(id)) return &card->box;
  const auto arrow = std::ranges::lower_bound(arrows_, id, {}, &Arrow::id);
  return arrow != arrows_.end() && arrow->id == id ? &arrow->middle : nullptr;
}

const Chart::Card* Chart::card_at(Point point, double margin) const {
  const auto found =
      std::ranges::find_if(cards_, [&](const Card& card) { return card.box.grown(margin).contains(point); });
  return found == cards_.end() ? nullptr : &*found;
}

const Chart::Card* Chart::neighbour(const Card& from, Point way) const {
  const Card* best = nullptr;
  double least = std::numeric_limits<double>::infinity();
  for (const Card& card : cards_) {
    const Point offset{card.box.min.x - from.box.min.x, card.box.min.y - from.box.min.y};
    const double ahead = (offset.x * way.x) + (offset.y * way.y);
    const double cost = ahead + (2 * std::abs((offset.x * way.y) - (offset.y * way.x)));
    if (ahead <= 0 || cost >= least) continue;
    best = &card;
    least = cost;
  }
  return best;
}

Box Chart::spare_box(std::size_t index) const {
  return box_in_grid(static_cast<double>(index), 0).moved({0, bounds_.max.y + row_gap});
}

}  // namespace tandem
