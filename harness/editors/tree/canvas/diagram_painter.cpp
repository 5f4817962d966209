#include "harness/editors/tree/canvas/diagram_painter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <string>
#include <vector>

#include "harness/editors/scene/canvas/scene_painter.hpp"
#include "harness/editors/tree/node_style.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {
namespace {

// In canvas units.
constexpr double rounding = 7;
constexpr double header_height = 26;
constexpr double card_padding = 8;
constexpr double text_size = 15;
constexpr double symbol_size = 13;
constexpr double dot_radius = 5;
constexpr double badge_radius = 9;
constexpr double grid_step = 24;
/// How far a card's dots, badges and comment, or the bend of a wire, can stick out.
constexpr double overhang = 48;

constexpr float skipped_opacity = 0.45F;

/// Below this zoom nothing could be read, and cards are blocks with an icon, or further out with none.
constexpr double detail_zoom = 0.38;
constexpr double icon_zoom = 0.2;

constexpr ImU32 note_paper = colour::rgb(0x3b3724);
constexpr ImU32 note_ink = colour::rgb(0xf0e6bd);

constexpr std::string_view ellipsis = "…";

float width_of(const ImFont& font, float size, std::string_view words) {
  return font.CalcTextSizeA(size, FLT_MAX, 0, words.data(), words.data() + words.size()).x;
}

/// The line itself if it fits, or as much of it as leaves room for an ellipsis.
std::string elided(const ImFont& font, float size, std::string_view words, float width) {
  std::string line{words.substr(0, words.find('\n'))};
  if (line.size() == words.size() && width_of(font, size, line) <= width) return line;
  const char* end = nullptr;
  font.CalcTextSizeA(size, width - width_of(font, size, ellipsis), 0, line.c_str(), nullptr, &end);
  return std::string{line.c_str(), end}.append(ellipsis);
}

std::string_view what_it_is(const Card& card) {
  const Family family = card.type->family;
  if (card.type->is_stub()) return family == Family::condition ? "Sense" : family_name(family);
  return card.title == card.type->name ? family_name(family) : card.type->name;
}

/// What a card is to its parent, such as "else"; empty under most.
std::string_view side_of(const Scene& scene, const Card& card) {
  const NodeType* above = card.parent ? scene.cards[*card.parent].type : nullptr;
  if (above == nullptr || above->child_labels.empty()) return {};
  return above->child_labels.at(std::max<std::size_t>(card.order, 1) - 1);
}

}  // namespace

ScenePainter ScenePainter::faded(float opacity) const {
  ScenePainter painter = *this;
  painter.opacity_ *= opacity;
  return painter;
}

ImU32 ScenePainter::thinned(ImU32 ink) const {
  return colour::faded(ink, opacity_ * static_cast<float>((ink & IM_COL32_A_MASK) >> IM_COL32_A_SHIFT) / 255);
}

void ScenePainter::grid(ImU32 background) const {
  const ImVec2 min = lens_.corner;
  const ImVec2 max = min + lens_.size;
  list_.AddRectFilled(min, max, background);
  for (const double step : {grid_step, grid_step * 5}) {
    const float spacing = lens_.scaled(step);
    if (spacing < 10) continue;
    const ImU32 ink = colour::faded(colour::white, 0.03F);
    const ImVec2 first =
        lens_.to_screen({std::floor(visible_.min.x / step) * step, std::floor(visible_.min.y / step) * step});
    for (int line = 0; line <= static_cast<int>(std::max(lens_.size.x, lens_.size.y) / spacing) + 1; ++line) {
      const float along = std::round(static_cast<float>(line) * spacing);
      list_.AddRectFilled({first.x + along, min.y}, {first.x + along + 1, max.y}, ink);
      list_.AddRectFilled({min.x, first.y + along}, {max.x, first.y + along + 1}, ink);
    }
  }
}

void ScenePainter::scene(const Scene& scene, const Displacement& displacement) const {
  if (scene.scenery) paint_scenery(*scene.scenery, lens_);
  const Box near = visible_.grown(overhang);
  for (const Group& shown : scene.groups) group(shown, displacement.of(shown));
  std::vector<bool> has_child(scene.cards.size());
  for (const Card& child : scene.cards) {
    if (!child.parent) continue;
    has_child[*child.parent] = true;
    const Point from = displacement.of(scene.cards[*child.parent]).bottom();
    const Point to = displacement.of(child).top();
    if (Box::between(from, to).overlaps(near))
      faded(child.skipped ? skipped_opacity : 1).wire(from, to, colour::outline);
  }
  for (std::size_t index = 0; index < scene.cards.size(); ++index) {
    const Card& shown = scene.cards[index];
    const Box box = displacement.of(shown);
    if (!box.overlaps(near)) continue;
    card(shown, box);
    if (lens_.viewport.zoom < detail_zoom) continue;
    if (const std::string_view side = side_of(scene, shown); !side.empty())
      pill({box.top().x - 40, box.min.y - 4}, side, colour::text);
    if (!shown.is_start()) dot(box.top(), colour::dim, shown.parent.has_value());
    if (shown.takes_children() && shown.hidden == 0) dot(box.bottom(), colour::dim, has_child[index]);
  }
}

void ScenePainter::card(const Card& card, const Box& box) const {
  if (lens_.viewport.zoom < detail_zoom) {
    list_.AddRectFilled(lens_.to_screen(box.min), lens_.to_screen(box.max),
                        thinned(colour::faded(card.is_start() ? colour::text : colour_of(card.type->family),
                                              card.skipped ? 0.25F : 0.7F)));
    if (lens_.viewport.zoom >= icon_zoom && !card.is_start())
      centred(icon_of(*card.type), box.centre(), 44, colour::text);
    return;
  }
  if (card.is_start()) {
    start(card, box);
  } else {
    faded(card.skipped ? skipped_opacity : 1).node(card, box);
  }
  if (!card.comment.empty()) note(card.comment, box);
  if (card.disabled) pill({box.min.x + 26, box.max.y + 3}, fmt::format("{} Off", icon::ban), colour::text);
  if (card.locked) pill({box.min.x + 40, box.max.y + 3}, fmt::format("{} Locked", icon::lock), colour::warning);
  if (card.stub) pill({box.max.x - 32, box.max.y + 3}, fmt::format("{} Stub", icon::puzzle), colour::warning);
  if (card.hidden > 0) pill({box.bottom().x, box.max.y + 3}, fmt::format("+{}", card.hidden), colour::text);
  if (card.order > 0) badge(box.min, std::to_string(card.order), colour::text);
  if (card.problems.empty()) return;
  const Severity worst = card.problems.front().severity;
  badge({box.max.x, box.min.y}, icon_of(worst), colour_of(worst));
}

void ScenePainter::node(const Card& card, const Box& box) const {
  const ImVec2 min = lens_.to_screen(box.min);
  const ImVec2 max = lens_.to_screen(box.max);
  const float radius = lens_.scaled(rounding);
  const ImU32 family = colour_of(card.type->family);
  const double divide = box.min.y + header_height;
  list_.AddRectFilled(min, max, thinned(colour::raised), radius);
  list_.AddRectFilled(min, lens_.to_screen({box.max.x, divide}), thinned(colour::faded(family, 0.24F)), radius,
                      ImDrawFlags_RoundCornersTop);
  list_.AddRect(min, max, thinned(colour::faded(family, 0.55F)), radius);

  const double left = box.min.x + card_padding;
  const double right = box.max.x - (card_padding / 2);
  centred(icon_of(*card.type), {left + 8, divide - 13}, symbol_size, family);
  words(card.title, {{left + 20, divide - 21}, {right, divide}}, text_size, colour::text);
  const Box body{{left, divide + 3}, {right, box.max.y - 3}};
  if (card.summary.empty()) {
    words(what_it_is(card), body, text_size, colour::dim);
  } else {
    words(card.summary, body, text_size, colour::text);
  }
}

void ScenePainter::note(std::string_view comment, const Box& card) const {
  const float height = lens_.scaled(symbol_size);
  const double length = width_of(*canvas_font(height), height, comment) / lens_.viewport.zoom;
  const double room = card_size.x - card_padding;
  const double lines = length > room ? 2 : 1;
  const double bottom = card.min.y - badge_radius - 4;
  const Box inside{{card.min.x + 4, bottom - (lines * (symbol_size + 1))},
                   {card.min.x + 4 + std::min(length + 2, room), bottom}};
  list_.AddRectFilled(lens_.to_screen({card.min.x, inside.min.y - 2}), lens_.to_screen({inside.max.x + 4, bottom + 2}),
                      thinned(note_paper), lens_.scaled(rounding / 2));
  words(comment, inside, symbol_size, note_ink);
}

void ScenePainter::group(const Group& group, const Box& box) const {
  if (!box.overlaps(visible_)) return;
  const ImVec2 min = lens_.to_screen(box.min);
  const ImVec2 max = lens_.to_screen(box.max);
  const float radius = lens_.scaled(rounding);
  const double divide = box.min.y + group_title_height;
  list_.AddRectFilled(min, max, thinned(colour::faded(colour::outline, 0.1F)), radius);
  list_.AddRectFilled(min, lens_.to_screen({box.max.x, divide}), thinned(colour::faded(colour::outline, 0.25F)), radius,
                      ImDrawFlags_RoundCornersTop);
  list_.AddRect(min, max, thinned(colour::faded(colour::outline, 0.5F)), radius);
  const float grip = lens_.scaled(14);
  list_.AddTriangleFilled(max - ImVec2{grip, 3}, max - ImVec2{3, grip}, max - ImVec2{3, 3}, thinned(colour::outline));
  words(group.comment.empty() ? group.title : fmt::format("{}: {}", group.title, group.comment),
        {{box.min.x + card_padding, box.min.y + 7}, {box.max.x - card_padding, divide}}, text_size, colour::text);
}

void ScenePainter::start(const Card& card, const Box& box) const {
  const ImVec2 min = lens_.to_screen(box.min);
  const ImVec2 max = lens_.to_screen(box.max);
  list_.AddRectFilled(min, max, thinned(card.id == main_tree() ? colour::primary : colour::hovered),
                      (max.y - min.y) / 2);
  centred(icon::play, {box.min.x + 22, box.centre().y - 1}, symbol_size, colour::white);
  words(card.title, {{box.min.x + 35, box.min.y + 6}, {box.max.x - card_padding, box.max.y}}, text_size, colour::white);
}

void ScenePainter::wire(Point from, Point to, ImU32 ink) const {
  const auto points = Wire{lens_.to_screen(from), lens_.to_screen(to)}.points;
  list_.AddBezierCubic(points[0], points[1], points[2], points[3], thinned(ink), std::max(1.0F, lens_.scaled(2)));
}

void ScenePainter::dot(Point at, ImU32 ink, bool filled, float emphasis) const {
  const float radius = lens_.scaled(dot_radius) * emphasis;
  list_.AddCircleFilled(lens_.to_screen(at), radius, thinned(ink));
  if (!filled) list_.AddCircleFilled(lens_.to_screen(at), radius * 0.62F, colour::canvas);
}

void ScenePainter::outline(const Box& box, ImU32 ink) const {
  if (!box.overlaps(visible_)) return;
  const Box around = box.grown(2);
  list_.AddRect(lens_.to_screen(around.min), lens_.to_screen(around.max), thinned(ink), lens_.scaled(rounding + 2), 0,
                2);
}

void ScenePainter::shade(const Box& box, ImU32 ink) const {
  list_.AddRectFilled(lens_.to_screen(box.min), lens_.to_screen(box.max), thinned(colour::faded(ink, 0.12F)));
  list_.AddRect(lens_.to_screen(box.min), lens_.to_screen(box.max), thinned(ink));
}

void ScenePainter::badge(Point at, std::string_view symbol, ImU32 ink) const {
  list_.AddCircleFilled(lens_.to_screen(at), lens_.scaled(badge_radius + 1), thinned(colour::outline));
  list_.AddCircleFilled(lens_.to_screen(at), lens_.scaled(badge_radius), thinned(colour::background));
  centred(symbol, at, symbol_size, ink);
}

void ScenePainter::pill(Point at, std::string_view words, ImU32 ink) const {
  const float height = lens_.scaled(symbol_size);
  const ImVec2 half{(width_of(*canvas_font(height), height, words) / 2) + lens_.scaled(6), lens_.scaled(badge_radius)};
  const ImVec2 centre = lens_.to_screen(at);
  list_.AddRectFilled(centre - half, centre + half, thinned(colour::background), half.y);
  list_.AddRect(centre - half, centre + half, thinned(colour::outline), half.y);
  centred(words, at, symbol_size, ink);
}

void ScenePainter::words(std::string_view words, const Box& box, double size, ImU32 ink) const {
  const float height = lens_.scaled(size);
  const ImFont& font = *canvas_font(height);
  const float width = lens_.scaled(box.max.x - box.min.x);
  const int lines = static_cast<int>((box.max.y - box.min.y + 1) / (size + 1));
  for (int row = 0; row < lines && !words.empty(); ++row) {
    const char* wrap =
        font.CalcWordWrapPositionA(height / font.FontSize, words.data(), words.data() + words.size(), width);
    const std::size_t length = row + 1 == lines ? words.size() : static_cast<std::size_t>(wrap - words.data());
    const std::string line = elided(font, height, words.substr(0, length), width + 1);
    list_.AddText(&font, height, lens_.to_screen({box.min.x, box.min.y + (row * (size + 1))}), thinned(ink),
                  line.c_str());
    words.remove_prefix(std::min(words.find_first_not_of(' ', length), words.size()));
  }
}

void ScenePainter::centred(std::string_view words, Point at, double size, ImU32 ink) const {
  const float height = lens_.scaled(size);
  const ImFont& font = *canvas_font(height);
  const ImVec2 corner = lens_.to_screen(at) - ImVec2{width_of(font, height, words) - 1, height - 1} / 2;
  list_.AddText(&font, height, corner, thinned(ink), words.data(), words.data() + words.size());
}

}  // namespace tandem::ui
