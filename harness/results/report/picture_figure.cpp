#include <algorithm>
#include <utility>

#include "harness/results/report/abreast.hpp"
#include "harness/results/report/activity_figures.hpp"
#include "tasks/craft.hpp"

namespace tandem::results {
namespace {

constexpr double widest_picture = reports::page_width / 2;
constexpr double picture_margin = 12;
constexpr double caption_height = 22;

struct PicturePainter {
  reports::Drawing& drawing;
  reports::Point corner;
  double pixels_per_unit;

  reports::Point at(Point point) const {
    return {.x = corner.x + (point.x * pixels_per_unit), .y = corner.y + (point.y * pixels_per_unit)};
  }

  void operator()(const Picture::Stroke& stroke) const {
    reports::Line line{.colour = stroke.colour.value_or(reports::ink), .width = stroke.width};
    for (const Point point : stroke.points) line.points.push_back(at(point));
    drawing.add(std::move(line));
  }

  void operator()(const Picture::Spot& spot) const {
    const reports::Point centre = at(spot.centre);
    drawing.add(reports::Dot{.centre = centre, .radius = spot.radius, .colour = spot.colour});
    if (!spot.caption.empty())
      drawing.add(reports::Label{.at = {.x = centre.x, .y = centre.y + 11}, .text = spot.caption, .size = 10});
  }
};

}  // namespace

reports::Drawing draw_final_pictures(const Team& team, std::span<const Document> works) {
  return draw_abreast(works.size(), [&](reports::Drawing& drawing, const MemberArea& area) {
    const Craft& craft = craft_of(works[area.member]);
    const auto [size, shapes] = craft.picture(works[area.member]).value();
    const PicturePainter painter{
        .drawing = drawing,
        .corner = {.x = area.corner.x + picture_margin, .y = area.corner.y + caption_height},
        .pixels_per_unit = (std::min(area.width, widest_picture) - (2 * picture_margin)) / std::max(size.x, size.y)};
    drawing.add(reports::Label{.at = {.x = painter.corner.x, .y = painter.corner.y - (caption_height / 2)},
                               .text = participant_name(team.members.at(area.member)) + "’s " + craft.noun,
                               .anchor = reports::Anchor::start,
                               .bold = true});
    drawing.add(reports::Box{.corner = painter.corner,
                             .width = size.x * painter.pixels_per_unit,
                             .height = size.y * painter.pixels_per_unit,
                             .colour = reports::rule_grey});
    for (const auto& shape : shapes) std::visit(painter, shape);
    return painter.at(size).y + (2 * picture_margin);
  });
}

}  // namespace tandem::results
