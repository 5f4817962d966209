#include "harness/editors/tree/canvas/diagram_painter.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <string>
#include <vector>

#include "harness/editors/common/inspector/problem_style.hpp"
#include "harness/editors/tree/node_style.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/translation.hpp"

namespace tandem::ui {
namespace {

// In canvas units.
constexpr double header_height = 26;
constexpr double card_padding = 8;
constexpr double text_size = 15;
/// How far a card's dots, badges and comment, or the bend of a wire, can stick out.
constexpr double overhang = 48;

constexpr float skipped_opacity = 0.45F;

/// Below this zoom a card's own text is too small, and it shows its name in letters that do not shrink with it.
constexpr double reading_card_zoom = 0.62;
/// Below this one its dots and badges go too.
constexpr double detail_zoom = 0.38;
/// Those letters' heights in pixels. The large ones are used if the whole name fits.
constexpr float large_letters = 13;
constexpr float small_letters = 10;
/// In less width than this an ellipsis would leave too little of the name.
constexpr float ellipsis_room = 40;

constexpr ImU32 note_paper = colour::rgb(0x3b3724);
constexpr ImU32 note_ink = colour::rgb(0xf0e6bd);

std::string_view what_it_is(const Card& card) {
  const Family family = card.type->family;
  // Translators: A sense is a test that a character can make.
  if (card.type->is_stub()) return family == Family::condition ? tr("Sense") : family_name(family);
  const std::string_view name = tr(card.type->name.c_str());
  return card.title == name ? family_name(family) : name;
}

/// What a card is to its parent, such as "else"; empty under most.
std::string_view side_of(const Diagram& diagram, const Card& card) {
  const NodeType* above = card.parent ? diagram.cards[*card.parent].type : nullptr;
  if (above == nullptr || above->child_labels.empty()) return {};
  return tr(above->child_labels.at(std::max<std::size_t>(card.order, 1) - 1).c_str());
}

/// A very large tree that is shown whole has no room for a letter or a curve, and too many cards to spend them on.
void draw_specks(const Diagram& diagram, const Lens& lens, ImDrawList& list) {
  for (const Card& card : diagram.cards) {
    if (card.parent)
      list.AddLine(lens.to_screen(diagram.cards[*card.parent].box.bottom()), lens.to_screen(card.box.top()),
                   colour::outline);
  }
  for (const Card& card : diagram.cards) {
    const ImVec2 min = lens.to_screen(card.box.min);
    list.AddRectFilled(min, ImMax(lens.to_screen(card.box.max), min + ImVec2{1, 1}),
                       card.is_start() ? colour::primary : colour_of(card.type->family));
  }
}

}  // namespace

void DiagramPainter::diagram(const Diagram& diagram, const Displacement& displacement) const {
  if (lens_.viewport.zoom < min_zoom) {
    draw_specks(diagram, lens_, list_);
    return;
  }
  const Box near = visible_.grown(overhang);
  for (const Group& shown : diagram.groups) group(shown, displacement.of(shown));
  std::vector<bool> has_child(diagram.cards.size());
  for (const Card& child : diagram.cards) {
    if (!child.parent) continue;
    has_child[*child.parent] = true;
    const Point from = displacement.of(diagram.cards[*child.parent]).bottom();
    const Point to = displacement.of(child).top();
    if (Box::between(from, to).overlaps(near))
      faded(child.skipped ? skipped_opacity : 1).wire(from, to, colour::outline);
  }
  for (std::size_t index = 0; index < diagram.cards.size(); ++index) {
    const Card& shown = diagram.cards[index];
    const Box box = displacement.of(shown);
    if (!box.overlaps(near)) continue;
    card(shown, box);
    if (lens_.viewport.zoom < detail_zoom) continue;
    if (const std::string_view side = side_of(diagram, shown); !side.empty())
      pill({box.top().x - 40, box.min.y - 4}, side, colour::text);
    if (!shown.is_start()) dot(box.top(), colour::dim, shown.parent.has_value());
    if (shown.takes_children() && shown.hidden == 0) dot(box.bottom(), colour::dim, has_child[index]);
  }
}

void DiagramPainter::card(const Card& card, const Box& box) const {
  const double zoom = lens_.viewport.zoom;
  const DiagramPainter body{faded(card.skipped ? skipped_opacity : 1)};
  if (zoom < reading_card_zoom) {
    body.tag(card, box);
  } else if (card.is_start()) {
    start(card, box);
  } else {
    body.node(card, box);
  }
  if (zoom < detail_zoom) return;
  if (!card.comment.empty()) note(card.comment, box);
  if (card.disabled) pill({box.min.x + 26, box.max.y + 3}, fmt::format("{} {}", icon::ban, tr("Off")), colour::text);
  if (card.locked)
    pill({box.min.x + 40, box.max.y + 3}, fmt::format("{} {}", icon::lock, tr("Locked")), colour::warning);
  if (card.stub) pill({box.max.x - 32, box.max.y + 3}, fmt::format("{} {}", icon::puzzle, tr("Stub")), colour::warning);
  if (card.hidden > 0) pill({box.bottom().x, box.max.y + 3}, fmt::format("+{}", card.hidden), colour::text);
  if (card.order > 0) badge(box.min, std::to_string(card.order), colour::text);
  if (card.problems.empty()) return;
  const Severity worst = card.problems.front().severity;
  badge({box.max.x, box.min.y}, icon_of(worst), colour_of(worst));
}

DiagramPainter::Lettering DiagramPainter::lettering(std::string_view name, ImVec2 room) {
  const auto at_size = [&](float size) -> Lettering {
    const ImFont& font = *canvas_font(size);
    const auto fits = [&](std::size_t length) { return width_of(font, size, name.substr(0, length)) <= room.x; };
    const auto line = [&](std::string_view words) {
      if (room.x >= ellipsis_room) return elided(font, size, words, room.x);
      const std::string first{words.substr(0, words.find('\n'))};
      const char* end = nullptr;
      font.CalcTextSizeA(size, room.x, 0, first.c_str(), nullptr, &end);
      return std::string{first.c_str(), end};
    };
    std::size_t split = std::string_view::npos;
    if (!fits(name.size()) && room.y >= 2 * size) {
      for (auto at = name.find_first_of(" _"); at < name.size() && (fits(at) || split > at);
           at = name.find_first_of(" _", at + 1))
        split = at;
    }
    if (split > name.size()) return {size, line(name)};
    return {size, line(name.substr(0, split)), line(name.substr(split + 1))};
  };
  if (room.x < ellipsis_room) return at_size(small_letters);
  Lettering large = at_size(large_letters);
  const bool whole = !large.first.ends_with("…") && !large.second.ends_with("…");
  return whole ? large : at_size(small_letters);
}

/// A card from afar. It grows a little into the gaps round it if its name needs that.
void DiagramPainter::tag(const Card& card, const Box& box) const {
  const ImU32 family = card.is_start() ? colour::dim : colour_of(card.type->family);
  ImVec2 min = lens_.to_screen(box.min);
  ImVec2 max = lens_.to_screen(box.max);
  const ImVec2 room = card.is_start()
                          ? ImVec2{std::max(lens_.scaled(card_size.x + (3 * card_gap)), 3 * small_letters), 0}
                          : ImVec2{lens_.scaled(card_size.x + card_gap), lens_.scaled(card_size.y + (2 * card_gap))};
  const auto [size, first, rest] = lettering(card.title, room);
  const ImFont& font = *canvas_font(size);
  const bool summarised = rest.empty() && !card.summary.empty() && max.y - min.y >= size + small_letters + 2;
  const float second_size = summarised ? small_letters : size;
  const ImFont& second_font = *canvas_font(second_size);
  const std::string second = summarised ? elided(second_font, second_size, card.summary, max.x - min.x - 4) : rest;
  const ImVec2 widths{width_of(font, size, first), width_of(second_font, second_size, second)};
  const ImVec2 half{std::max(widths.x, widths.y) / 2, (size + (second.empty() ? 0 : second_size)) / 2};
  const ImVec2 centre = lens_.to_screen(box.centre());
  min = ImFloor(ImMin(min, centre - half));
  max = ImMax(max, centre + half);
  const float radius = lens_.scaled(card.is_start() ? 2 * rounding : rounding);
  list_.AddRectFilled(min, max, thinned(card.id == main_tree() ? colour::primary : colour::raised), radius);
  if (card.id != main_tree()) list_.AddRectFilled(min, max, thinned(colour::faded(family, 0.3F)), radius);
  list_.AddText(&font, size, centre - ImVec2{widths.x / 2, half.y}, thinned(colour::white), first.c_str());
  list_.AddText(&second_font, second_size, centre + ImVec2{-widths.y / 2, size - half.y},
                thinned(summarised ? colour::text : colour::white), second.c_str());
  if (probe::enabled()) probe::value("Tag " + card.id.text, rest.empty() ? first : first + " " + rest);
}

void DiagramPainter::node(const Card& card, const Box& box) const {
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

void DiagramPainter::note(std::string_view comment, const Box& card) const {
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

void DiagramPainter::group(const Group& group, const Box& box) const {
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

void DiagramPainter::start(const Card& card, const Box& box) const {
  const ImVec2 min = lens_.to_screen(box.min);
  const ImVec2 max = lens_.to_screen(box.max);
  list_.AddRectFilled(min, max, thinned(card.id == main_tree() ? colour::primary : colour::hovered),
                      (max.y - min.y) / 2);
  centred(icon::play, {box.min.x + 22, box.centre().y - 1}, symbol_size, colour::white);
  words(card.title, {{box.min.x + 35, box.min.y + 6}, {box.max.x - card_padding, box.max.y}}, text_size, colour::white);
}

}  // namespace tandem::ui
