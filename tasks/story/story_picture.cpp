#include "tasks/story/story_picture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tasks/document/wording.hpp"
#include "tasks/story/graph.hpp"

namespace tandem::story {
namespace {

constexpr Point picture_card{100, 22};
constexpr Point picture_pitch{112, 46};
constexpr double picture_edge = 12;
/// So that a story of one point is not drawn huge.
constexpr double least_width = 3 * picture_pitch.x;

Point corner_in_picture(const Graph::Vertex& point) {
  return {picture_edge + (picture_pitch.x * static_cast<double>(point.row)),
          picture_edge + (picture_pitch.y * static_cast<double>(point.column))};
}

/// One that passes other points goes down the gap beside them.
void add_arrow(const Graph::Vertex& from, const Graph::Vertex& to, Picture& picture) {
  const Point tail{corner_in_picture(from).x + (picture_card.x / 2), corner_in_picture(from).y + picture_card.y};
  const Point tip{corner_in_picture(to).x + (picture_card.x / 2), corner_in_picture(to).y};
  const double beside = tail.x + (picture_pitch.x / 2);
  Picture::Stroke line{.points = {tail}};
  if (to.column > from.column + 1) line.points.insert(line.points.end(), {{beside, tail.y + 12}, {beside, tip.y - 18}});
  line.points.insert(line.points.end(), {{tip.x, tip.y - 8}, tip});
  picture.shapes.emplace_back(std::move(line));
  picture.shapes.emplace_back(Picture::Stroke{.points = {{tip.x - 3, tip.y - 5}, tip, {tip.x + 3, tip.y - 5}}});
}

}  // namespace

Picture story_picture(const Document& story) {
  const Graph graph = graph_of(story);
  Picture picture{.size = {least_width, 0}};
  for (const Graph::Vertex& point : graph.points) {
    for (const std::size_t next : point.after) add_arrow(point, graph.points[next], picture);
  }
  for (const Graph::Vertex& point : graph.points) {
    const Point corner = corner_in_picture(point);
    const std::string merge =
        point.before.size() > 1 ? fmt::format("[{} of {}] ", needs_of(story, point.id), point.before.size()) : "";
    picture.shapes.emplace_back(Picture::Card{corner, picture_card, merge + excerpt(title(story, point.id))});
    picture.size = {std::max(picture.size.x, corner.x + picture_card.x + picture_edge),
                    std::max(picture.size.y, corner.y + picture_card.y + picture_edge)};
  }
  return picture;
}

}  // namespace tandem::story
