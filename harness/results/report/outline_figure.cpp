#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/results/activity/tree_measures.hpp"
#include "harness/results/report/abreast.hpp"
#include "harness/results/report/activity_figures.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::results {
namespace {

constexpr double outline_row = 17;
constexpr double outline_indent = 13;
constexpr double chip_width = 34;
constexpr std::size_t most_outline_rows = 45;
constexpr std::size_t deepest_indent = 10;

/// By seat, after the starting tree's. Okabe and Ito's, dark and light in turn.
constexpr std::array<reports::Colour, max_team_size + 1> maker_colours{0xdde3e8, 0x0072b2, 0xe69f00, 0x009e73, 0xf0e442,
                                                                       0xd55e00, 0x56b4e9, 0x1f2933, 0xcc79a7};

struct Outline {
  reports::Drawing& drawing;
  const Team& team;
  const Document& tree;
  double left;
  double width;
  double y;
  std::size_t rows = 0;

  void words(double x, const std::string& text, reports::Colour colour = reports::ink, bool bold = false) {
    const std::vector<std::string> lines = reports::wrapped(text, left + width - x - 20);
    drawing.add(reports::Label{.at = {.x = x, .y = y},
                               .text = lines.size() > 1 ? lines.front() + "…" : text,
                               .anchor = reports::Anchor::start,
                               .colour = colour,
                               .bold = bold});
    y += outline_row;
  }

  void chip(double x, Author maker) {
    drawing.add(reports::Box{
        .corner = {.x = x, .y = y - 7}, .width = chip_width, .height = 14, .colour = maker_colours.at(maker)});
    drawing.add(reports::Label{.at = {.x = x + (chip_width / 2), .y = y},
                               .text = maker == nobody ? "start" : participant_name(team.occupant(maker)),
                               .size = 10,
                               .colour = maker % 2 == 1 ? reports::white : reports::ink});
  }

  void node(const EntityId& id, std::size_t depth, double parent_y) {
    if (++rows > most_outline_rows) return;
    const double x = left + (outline_indent * static_cast<double>(std::min(depth, deepest_indent)));
    const double own_y = y;
    if (depth > 0) {
      const double stem = x - outline_indent + 5;
      drawing.add(reports::Line{.points = {{.x = stem, .y = parent_y + 7}, {.x = stem, .y = y}, {.x = x, .y = y}},
                                .colour = reports::muted_ink,
                                .width = 0.75});
    }
    chip(x, maker_of(tree, id));
    words(x + chip_width + 5, label(tree, id));
    for (const EntityId& child : tree.children(id)) node(child, depth + 1, own_y);
  }

  void passage(const Passage& one) {
    if (++rows > most_outline_rows) return;
    chip(left, one.author);
    const double x = left + chip_width + 5;
    for (const std::string& line : reports::wrapped(one.words, left + width - x - 20)) words(x, line);
  }

  void part(const OutlinePart& one) {
    if (!one.title.empty() && !one.tops.empty() && rows < most_outline_rows) words(left, one.title, reports::muted_ink);
    for (const EntityId& top : one.tops) node(top, 0, y);
    for (const Passage& said : one.passages) passage(said);
  }

  void all(const std::string& owner) {
    words(left, owner, reports::ink, true);
    for (const Craft* craft : crafts_in(tree)) {
      for (const OutlinePart& one : craft->outline(tree)) part(one);
    }
    const std::size_t parts = craft_of(tree).counts_parts ? parts_of(tree).size() : rows;
    if (parts == 0) words(left, fmt::format("No {}s", craft_of(tree).part_noun()), reports::muted_ink);
    if (rows > most_outline_rows)
      words(left, fmt::format("and {} more", std::max(parts, rows) - most_outline_rows), reports::muted_ink);
  }
};

}  // namespace

std::string caption_of_work(const Team& team, std::span<const Document> works, std::size_t index) {
  const std::string owner = works.size() < team.members.size() ? "The team" : participant_name(team.members.at(index));
  return owner + "’s " + craft_of(works[index]).noun;
}

reports::Drawing draw_final_outlines(const Team& team, std::span<const Document> trees) {
  return draw_abreast(trees.size(), [&](reports::Drawing& drawing, const MemberArea& area) {
    const Document& tree = trees[area.member];
    Outline outline{.drawing = drawing,
                    .team = team,
                    .tree = tree,
                    .left = area.corner.x + 4,
                    .width = area.width,
                    .y = area.corner.y + 10};
    outline.all(caption_of_work(team, trees, area.member));
    return outline.y;
  });
}

}  // namespace tandem::results
