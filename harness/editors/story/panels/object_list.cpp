#include "harness/editors/story/panels/object_list.hpp"

#include <algorithm>

#include "harness/editors/story/panels/component_library.hpp"
#include "harness/editors/story/panels/sentence.hpp"
#include "harness/ui/widgets/rows.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/text.hpp"
#include "tasks/story/slots.hpp"

namespace tandem::ui {
namespace {

std::vector<EntityId> listed_objects(const StoryPane& pane, std::string_view query) {
  const Document& story = pane.story();
  std::vector<EntityId> all = story.all(story::kind::object);
  std::erase_if(all, [&](const EntityId& object) { return story::sort_of_object(story, object) == story::Sort::wall; });
  std::ranges::stable_sort(all, {}, [&](const EntityId& object) { return story::sort_of_object(story, object); });
  for (const EntityId& person : std::vector{all}) {
    const std::vector<EntityId> lines = subtree(story, person);
    all.insert(all.end(), lines.begin() + 1, lines.end());
  }
  for (const Chart::Card& card : pane.chart.cards()) all.push_back(card.id);
  if (query.empty()) return all;
  std::erase_if(all, [&](const EntityId& id) {
    return !mentions(story::filler_name(story, {}, id), query) &&
           !mentions(tr(name_of(*story::sort_of(story, {}, id))), query);
  });
  return all;
}

}  // namespace

void draw_object_list(const StoryPane& pane, std::string& query) {
  const WithFont small{Face::small};
  const WithStyle tight{ImGuiStyleVar_ItemSpacing, {em(0.3F), em(0.3F)}};
  draw_story_search(pane, "objects", tr("Search objects, lines and points"), query);
  const std::vector<EntityId> all = listed_objects(pane, trimmed(query));
  if (all.empty()) wrapped_text(tr("Nothing has that in its name or its type."), colour::dim);
  visible_rows(all.size(), [&](std::size_t row) {
    const Held thing = as_filler(pane.story(), {}, all[row]);
    const std::string help =
        pane.hand.held() ? "" : thing.words + "\n" + tr(name_of(*story::sort_of(pane.story(), {}, all[row])));
    const bool clicked = icon_row("Object " + all[row].text, {thing.emblem.icon, thing.emblem.ink, thing.words, help});
    pane.offer(thing, clicked);
    if (clicked && pane.menus() && !all[row].is(story::kind::object)) pane.form.ask(intent::Reveal{all[row]});
  });
}

}  // namespace tandem::ui
