#pragma once

// Where everything of a tree is on the canvas and what it says, in the canvas's own units and with no window.

#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "harness/editors/common/model/box.hpp"
#include "tasks/craft.hpp"
#include "tasks/tree/catalogue.hpp"

namespace tandem {

constexpr Point card_size{164, 64};
constexpr Point start_size{104, 30};
constexpr double card_gap = 16;     ///< Between a card that Tandem places and its neighbours.
constexpr double wire_length = 48;  ///< From a parent down to a child that Tandem places.
constexpr double group_title_height = 30;

/// A node, or the Start marker of a tree.
struct Card {
  EntityId id;
  const NodeType* type = nullptr;  ///< Null for a Start marker.
  Box box;
  Point at;      ///< Where the document has it.
  Stamp placed;  ///< Who put it there, and when. For a Start marker, who added its tree.
  Stamp hung;    ///< Who gave it its parent, and when.
  std::string title;
  std::string summary;
  std::string comment;
  std::optional<std::size_t> parent;  ///< An index of `Diagram::cards`.
  std::size_t order = 0;              ///< From 1 among its siblings; 0 if it has none.
  std::vector<Problem> problems;      ///< Errors first.
  bool disabled = false;              ///< By its own setting.
  bool skipped = false;               ///< It is disabled, or under a node that is.
  bool stub = false;                  ///< It stands for an action or a sense that is not implemented.
  bool locked = false;                ///< It is the top of what such a sense keeps from running, and is skipped.
  std::size_t hidden = 0;             ///< While it is collapsed, how many nodes are under it.
  bool shifted = false;               ///< It is shown away from `at`; see placement.hpp.

  bool is_start() const { return type == nullptr; }
  bool takes_children() const { return is_start() || type->max_children > 0; }
};

/// A titled frame. What lies in it moves with it.
struct Group {
  EntityId id;
  Box box;
  std::string title;
  std::string comment;
};

struct Diagram {
  std::vector<Card> cards;  ///< From back to front. A node under a collapsed one has none.
  std::unordered_map<EntityId, std::size_t> index;
  std::vector<Group> groups;

  std::vector<Problem> problems;  ///< Of hidden nodes too; errors first.
  std::uint64_t revision = 0;     ///< Of the document that it shows.

  const Card* find(const EntityId& id) const;
  const Group* find_group(const EntityId& id) const;
  /// That of a card or a group; null if it is not shown.
  const Box* box_of(const EntityId& id) const;

  /// The frontmost card within `reach` of the point.
  const Card* card_at(Point point, double reach = 0) const;
  std::set<EntityId> nodes_in(const Box& box) const;
  Box bounds() const;
};

/// The document as the owner of its branch sees it: `nobody` if the team shares it. Given an earlier diagram of the
/// same document, it keeps what has not changed since.
Diagram make_diagram(const Document& document, Author viewer, const std::set<EntityId>& collapsed = {},
                     Diagram earlier = {});

/// Only where that diagram's nodes are and how they are linked, which costs far less.
Diagram bare_diagram(const Document& document, Author viewer, const std::set<EntityId>& collapsed);

}  // namespace tandem
