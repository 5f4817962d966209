#include "harness/editors/story/panels/dialogue_panel.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "harness/editors/common/canvas/painter.hpp"
#include "harness/editors/story/model/story_gestures.hpp"
#include "harness/editors/story/panels/sentence.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/story/slots.hpp"

namespace tandem::ui {
namespace {

constexpr Point bubble_size{168, 50};
constexpr Point bubble_pitch{196, 66};
constexpr double bubble_edge = 10;

bool is_spoken(const EntityId& id) { return id.is(story::kind::line) || id.is(story::kind::reply); }

/// Each is level with its first child.
struct Bubbles {
  std::map<EntityId, Box> boxes;
  std::size_t rows = 0;
  Point size;

  void add(const Document& story, const EntityId& id, std::size_t depth) {
    const Point corner{bubble_edge + (bubble_pitch.x * static_cast<double>(depth)),
                       bubble_edge + (bubble_pitch.y * static_cast<double>(rows))};
    const Box& box = boxes[id] = {corner, {corner.x + bubble_size.x, corner.y + bubble_size.y}};
    size = {std::max(size.x, box.max.x + bubble_edge), std::max(size.y, box.max.y + bubble_edge)};
    if (story.child_count(id) == 0) ++rows;
    for (const EntityId& child : story.children(id)) add(story, child, depth + 1);
  }
};

void join_bubbles(ImVec2 from, ImVec2 to, ImU32 ink) {
  const ImVec2 lead{std::max(std::abs(to.x - from.x) / 4, em(1)), 0};
  ImGui::GetWindowDrawList()->AddBezierCubic(from, from + lead, to - lead, to, ink, 1.5F);
}

void draw_bubble(const StoryPane& pane, const EntityId& id, const Box& box, const Painter& painter) {
  const Document& story = pane.story();
  const story::Component& type = *story::component_of(story, id);
  const ImVec2 min = painter.lens().to_screen(box.min);
  const ImVec2 max = painter.lens().to_screen(box.max);
  ImGui::SetCursorScreenPos(min);
  if (ImGui::InvisibleButton(("Bubble " + id.text).c_str(), max - min) && !pane.hand.held())
    pane.form.ask(intent::Select{{id}});
  const auto& words = story.get<std::string>(id, cell_of(type, type.slots.front()));
  probe::value("Words " + id.text, words);
  if (!ImGui::IsItemVisible()) return;
  pane.offer(as_filler(story, id, id), false);
  const Emblem emblem = emblem_of(type);
  ImGui::GetWindowDrawList()->AddRectFilled(min, max, colour::faded(emblem.ink, 0.2F), em(0.45F));
  if (pane.editor.selection.contains(id)) painter.outline(box, colour::white);
  painter.centred(emblem.icon, {box.min.x + 13, box.min.y + 13}, Painter::symbol_size, emblem.ink);
  painter.words(words.empty() ? tr("No words yet") : words,
                {{box.min.x + 26, box.min.y + 5}, {box.max.x - 4, box.min.y + 36}}, 13,
                words.empty() ? colour::warning : colour::text);
  if (const EntityId point = story::filler_of(story, id, type.slots.at(1)); !point.empty())
    painter.words(tr("while {}", title(story, point)), {{box.min.x + 26, box.max.y - 16}, {box.max.x - 4, box.max.y}},
                  12, story.living(point) ? colour::dim : colour::danger);
}

void draw_bubbles(const StoryPane& pane, const EntityId& person) {
  const Document& story = pane.story();
  Bubbles bubbles;
  for (const EntityId& line : story.children(person)) bubbles.add(story, line, 0);
  for (const EntityId& stray : pane.chart.survey().strays()) {
    if (is_spoken(stray)) bubbles.add(story, stray, 1);
  }
  const ImVec2 size{static_cast<float>(bubbles.size.x), static_cast<float>(bubbles.size.y)};
  const Lens lens{
      .corner = ImGui::GetCursorScreenPos(), .size = size, .viewport = {.centre = {size.x / 2, size.y / 2}}};
  const auto left = [&](const Box& box) { return lens.to_screen({box.min.x, box.centre().y}); };
  const auto right = [&](const Box& box) { return lens.to_screen({box.max.x, box.centre().y}); };
  for (const auto& [id, box] : bubbles.boxes) {
    if (const auto parent = bubbles.boxes.find(story.parent(id)); parent != bubbles.boxes.end())
      join_bubbles(right(parent->second), left(box), colour::outline);
    const EntityId next = id.is(story::kind::reply)
                              ? story::filler_of(story, id, story::component_of(story, id)->slots.back())
                              : EntityId{};
    if (const auto goal = bubbles.boxes.find(next); goal != bubbles.boxes.end())
      join_bubbles(right(box), left(goal->second), colour::faded(colour::warning, 0.7F));
  }
  for (const auto& [id, box] : bubbles.boxes) draw_bubble(pane, id, box, Painter{lens});
  if (bubbles.boxes.empty()) wrapped_text(tr("{} has nothing to say yet.", excerpt(title(story, person))), colour::dim);
}

void draw_line_buttons(const StoryPane& pane, const EntityId& line) {
  const bool replies = line.is(story::kind::line);
  ImGui::SameLine();
  if (action(icon::plus, replies ? tr("Add a reply") : tr("Add a line"), tr("It follows the selected one.")))
    pane.form.ask(intent::AddComponent{replies ? "reply" : "line", {line}});
  for (const bool down : {false, true}) {
    const std::optional<story::Spot> spot = story::spot_further(pane.story(), line, down);
    ImGui::SameLine();
    if (icon_button(down ? icon::chevron_down : icon::chevron_up, down ? tr("Move down") : tr("Move up"),
                    spot.has_value()) &&
        spot)
      pane.form.ask(intent::MoveComponent{line, *spot});
  }
  ImGui::SameLine();
  if (delete_button(with_id(tr("Delete it, with all that follows it"), "line")))
    pane.form.ask(intent::DeletePart{line});
}

}  // namespace

void DialoguePanel::draw(const StoryPane& pane) {
  const Document& story = pane.story();
  const WithFont small{Face::small};
  const WithStyle low{ImGuiStyleVar_FramePadding, {em(0.4F), em(0.2F)}};
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.3F), em(0.3F)}};
  std::vector<EntityId> people = story.all(story::kind::object);
  std::erase_if(people,
                [&](const EntityId& object) { return room(story, object) == 0 || object.key() == story::player_key; });
  if (people.empty()) {
    wrapped_text(tr("The scene has nobody to talk to."), colour::dim);
    return;
  }
  const auto& selection = pane.editor.selection;
  const EntityId line = selection.size() == 1 && is_spoken(*selection.begin()) ? *selection.begin() : EntityId{};
  if (const EntityId top = story::top_of(story, line); top.is(story::kind::object)) person_ = top;
  if (person_.empty())
    person_ = std::ranges::max(people, {}, [&](const EntityId& one) { return story.child_count(one); });
  draw_chooser(pane, people);
  ImGui::BeginDisabled(!pane.editor.may_change(story::right::dialogue));
  ImGui::SameLine();
  if (action(icon::plus, tr("Add an opening line"), tr("The person begins with the first opening line that fits.")))
    pane.form.ask(intent::AddComponent{"line", {person_}});
  if (!line.empty()) draw_line_buttons(pane, line);
  ImGui::EndDisabled();
  if (line.empty()) {
    ImGui::AlignTextToFramePadding();
    dim_text(tr("Click a line or a reply to change it."));
  } else {
    const story::Component& type = *story::component_of(story, line);
    const bool wordless =
        story.cell(line, cell_of(type, type.slots.front())) == nullptr && pane.editor.may_change(line);
    if (wordless && std::exchange(typed_in_, line) != line) pane.form.focus("##" + slot_name(line, type.slots.front()));
    draw_sentence(pane, line, ImGui::GetContentRegionAvail().x);
  }
  const WithColour fill{ImGuiCol_ChildBg, colour::canvas};
  if (ImGui::BeginChild("Bubbles", {0, 0}, 0, ImGuiWindowFlags_HorizontalScrollbar)) draw_bubbles(pane, person_);
  ImGui::EndChild();
}

void DialoguePanel::draw_chooser(const StoryPane& pane, const std::vector<EntityId>& people) {
  ImGui::SetNextItemWidth(em(9));
  if (!begin_combo("##Speaker", title(pane.story(), person_), colour::text)) return;
  if (const EntityId* chosen = choose_among(pane.story(), {}, people)) {
    person_ = *chosen;
    pane.form.ask(intent::Select{});
  }
  ImGui::EndCombo();
}

}  // namespace tandem::ui
