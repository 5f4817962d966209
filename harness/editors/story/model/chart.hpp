#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "harness/editors/common/model/box.hpp"
#include "tasks/story/survey.hpp"

namespace tandem {

/// A story's graph as the canvas has it. Nobody arranges it: it runs from left to right.
class Chart {
 public:
  static constexpr Point card_size{156, 46};

  struct Card {
    EntityId id;
    Box box;
    std::string title;
    std::size_t causes = 0;
    std::size_t needs = 1;
    std::size_t predecessors = 0;
    std::optional<Severity> worst;  ///< Of its own problems, and those of all that is in it.

    Point entry() const { return {box.min.x, box.centre().y}; }
    Point exit() const { return {box.max.x, box.centre().y}; }
  };

  struct Arrow {
    EntityId id;
    Point from;
    Point to;
    std::optional<double> gutter;  ///< The height, between two rows, at which it passes the columns between.
    Box middle;
  };

  /// The width in which an arrow bends, between two columns.
  static constexpr double gap = 56;

  /// Call it with later and later revisions of one document.
  void follow(const Document& document);

  const story::Survey& survey() const { return survey_; }
  const std::vector<Card>& cards() const { return cards_; }
  const std::vector<Arrow>& arrows() const { return arrows_; }
  const Box& bounds() const { return bounds_; }

  /// Of a point, or of the point that a component is in. Null for anything else.
  const Card* card_of(const EntityId& id) const;
  /// That card's, or the middle of an arc.
  const Box* box_of(const EntityId& id) const;
  const Card* card_at(Point point, double margin = 0) const;
  /// The nearest card that way from another. Null if there is none.
  const Card* neighbour(const Card& from, Point way) const;
  /// For the points that a partner has and I lack, in a row below the graph.
  Box spare_box(std::size_t index) const;

 private:
  story::Survey survey_;
  std::vector<Card> cards_;  ///< As the graph numbers its points.
  std::vector<Arrow> arrows_;
  Box bounds_;
};

}  // namespace tandem
