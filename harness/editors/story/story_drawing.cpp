#include "harness/editors/story/story_drawing.hpp"

#include <map>

#include "harness/editors/story/canvas/chart_painter.hpp"
#include "tasks/document/wording.hpp"

namespace tandem::ui {

void StoryDrawing::lay_out(const Document& document, Author /*viewer*/, const std::set<EntityId>& /*collapsed*/,
                           bool afresh) {
  if (afresh) chart_ = {};
  chart_.follow(document);
}

std::string StoryDrawing::words_at(Point point) const {
  const Chart::Card* card = chart_.card_at(point);
  return card == nullptr ? "" : card->title + chart_.survey().contents_of(card->id);
}

void StoryDrawing::paint(const Painter& painter) const { ChartPainter{painter}.chart(chart_); }

/// Whatever differs inside a point is marked on its card.
Comparison StoryDrawing::compare(const Editor& editor) const {
  std::map<EntityId, EntityId> their_tops;
  std::map<EntityId, Chart::Card> ghosts;
  const auto place_absent = [&](const Document& theirs, const EntityId& id, Mark& /*mark*/) {
    const EntityId& top = their_tops[id] = story::top_of(theirs, id);
    if (!top.is(story::kind::point) || chart_.card_of(top) != nullptr) return;
    ghosts.try_emplace(top, Chart::Card{.id = top,
                                        .box = chart_.spare_box(ghosts.size()),
                                        .title = title(theirs, top),
                                        .causes = theirs.child_count(top)});
  };
  const Marks each = mark_differences(editor, [this](const EntityId& id) { return box_of(id); }, place_absent);
  Marks marks{.unmarked = each.unmarked};
  for (const auto& [id, mark] : each.all) {
    const EntityId& mine = their_tops.contains(id) ? their_tops.at(id) : id;
    const Chart::Card* card = ghosts.contains(mine) ? &ghosts.at(mine) : chart_.card_of(mine);
    if (card == nullptr && !id.is(story::kind::arc)) {
      marks.unmarked += mark.notes.size();
      continue;
    }
    Mark& joined = marks.all[card != nullptr ? card->id : id];
    joined.box = card != nullptr ? card->box : mark.box;
    joined.only_mine = joined.only_mine || (mark.only_mine && (card == nullptr || card->id == id));
    joined.notes.insert(joined.notes.end(), mark.notes.begin(), mark.notes.end());
    for (const DifferenceType type : mark.types) marks.counts[type] += joined.types.insert(type).second ? 1 : 0;
  }
  return {std::move(marks), [ghosts](const Painter& painter) {
            for (const auto& [id, ghost] : ghosts) ChartPainter{painter}.card(ghost);
          }};
}

}  // namespace tandem::ui
