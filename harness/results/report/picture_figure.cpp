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
constexpr reports::Colour card_colour = 0xb9d9ee;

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

  void operator()(const Picture::Card& card) const {
    constexpr double largest_letters = 11;
    constexpr double usual_letters = 12;  // What `wrapped` measures with.
    const reports::Point size{.x = card.size.x * pixels_per_unit, .y = card.size.y * pixels_per_unit};
    const reports::Point top_left = at(card.corner);
    drawing.add(reports::Box{.corner = top_left, .width = size.x, .height = size.y, .colour = card_colour});
    const double letters = std::min(largest_letters, size.y / 2);
    const std::vector<std::string> lines =
        reports::wrapped(card.words, (size.x * usual_letters / letters) - usual_letters);
    drawing.add(reports::Label{.at = {.x = top_left.x + (size.x / 2), .y = top_left.y + (size.y / 2)},
                               .text = lines.size() > 1 ? lines.front() + "…" : card.words,
                               .size = letters});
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
                               .text = caption_of_work(team, works, area.member),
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
