#include "harness/editors/story/quest_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>

#include "harness/editors/common/game/figures.hpp"
#include "harness/editors/story/story_style.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/keyboard.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/story/quest.hpp"

namespace tandem::ui {
namespace {

using story::Sort;
using story::Thing;

constexpr float person_metres = 0.6F;
constexpr arena::Steps sign_length = 3 * arena::steps_per_second;
/// An input has room for so many.
constexpr std::size_t most_replies = 250;

void paint_fixture(const ArenaPainter& painter, const Thing& thing) {
  const ImVec2 min = painter.at(thing.outline().min);
  const ImVec2 max = painter.at(thing.outline().max);
  const Emblem emblem = emblem_of(thing.sort);
  if (thing.sort == Sort::area || thing.sort == Sort::door) {
    painter.list.AddRectFilled(min, max,
                               colour::faded(emblem.ink, thing.sort == Sort::area || thing.open ? 0.15F : 0.9F));
    painter.list.AddRect(min, max, colour::faded(emblem.ink, 0.5F));
  } else {
    const ImVec2 middle = painter.at(thing.at);
    painter.list.AddCircleFilled(middle, em(0.7F), colour::faded(colour::canvas, 0.6F));
    painter.list.AddText(middle - (ImGui::CalcTextSize(emblem.icon) / 2), thing.open ? colour::outline : emblem.ink,
                         emblem.icon);
  }
}

void paint_person(const ArenaPainter& painter, const Thing& person, std::size_t number, arena::Steps now) {
  const bool gesturing = now - person.gesture.since < sign_length;
  const arena::Body body{.facing = {0, 1}, .animation = person.dead ? "die" : gesturing ? "walk" : ""};
  draw_figure(painter.list, painter.at(person.at), painter.scale * person_metres,
              arena::characters.at(number % arena::characters.size()), body, now);
}

void paint_words(const ArenaPainter& painter, const Thing& thing, arena::Steps now) {
  const ImVec2 middle = painter.at(thing.at);
  const ImVec2 reach{0, thing.sort == Sort::area ? 0 : std::max(painter.scale * person_metres, em(0.7F))};
  if (thing.id != story::player_key)
    painter.caption(middle + reach,
                    thing.locked ? fmt::format("{} {}", icon::lock, excerpt(thing.name)) : excerpt(thing.name),
                    colour::text);
  if (now - thing.speech.since < sign_length) {
    tag(middle - reach, {0.5F, 1}, excerpt(thing.speech.what), colour::white);
  } else if (now - thing.gesture.since < sign_length) {
    tag(middle - reach, {0.5F, 1}, fmt::format("({})", tr(std::string_view{thing.gesture.what})), colour::dim);
  }
}

void paint_world(const ArenaPainter& painter, const story::World& world, const arena::Body& player) {
  std::vector<arena::Wall> walls;
  for (const Thing& thing : world.things) {
    if (thing.present() && thing.sort == Sort::wall) walls.push_back(thing.outline());
  }
  painter.level({.terrain = {world.size, std::move(walls), arena::Terrain::Ways::straight}});
  auto things =
      world.things | std::views::filter([](const Thing& thing) { return thing.present() && thing.sort != Sort::wall; });
  for (const Thing& thing : things) {
    if (thing.sort != Sort::person) paint_fixture(painter, thing);
  }
  for (std::size_t number = 0; const Thing& thing : world.things) {
    if (thing.sort != Sort::person || thing.id == story::player_key) continue;
    if (thing.present()) paint_person(painter, thing, number, world.now);
    ++number;
  }
  draw_figure(painter.list, painter.at(player.at), painter.scale * person_metres, arena::Role::player, player,
              world.now);
  for (const Thing& thing : things) paint_words(painter, thing, world.now);
}

/// Returns the index of the reply that is chosen.
std::optional<std::size_t> draw_conversation(const story::World& world, bool steers) {
  const Thing* speaker = world.find(world.line.person);
  probe::value("Line", world.line.text);
  if (speaker == nullptr) return std::nullopt;
  wrapped_text(fmt::format("{}: {}", speaker->name, world.line.text));
  std::optional<std::size_t> chosen;
  for (std::size_t index = 0; index < std::min(world.replies.size(), most_replies); ++index) {
    wrapped_text(fmt::format("{}.  {}", index + 1, world.replies[index]), colour::accent);
    probe::item(fmt::format("Reply {}", index + 1));
    const bool keyed =
        index < 9 && ImGui::IsKeyPressed(static_cast<ImGuiKey>(ImGuiKey_1 + static_cast<int>(index)), false);
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (steers && (keyed || ImGui::IsItemClicked())) chosen = index;
  }
  ImGui::Separator();
  return chosen;
}

void draw_chance(const story::Quest& quest) {
  const auto chance = quest.chance_to(story::Action::use);
  if (!chance) return;
  const std::string offer = fmt::format(fmt::runtime(tr(chance->deed->offer)), chance->object->name);
  // Translators: The key E, and what it would do, such as "Open Gate".
  const std::string words = story::Adventure::obstacle(*chance->deed, *chance->object).value_or(tr("E: {}", offer));
  tag({(ImGui::GetItemRectMin().x + ImGui::GetItemRectMax().x) / 2, ImGui::GetItemRectMax().y - 4}, {0.5F, 1},
      excerpt(words), colour::warning);
  probe::value("Chance", words);
}

void draw_progress(const story::Adventure& adventure) {
  const story::World& world = adventure.world;
  const std::string active = fmt::to_string(fmt::join(adventure.active_points(), ", "));
  wrapped_text(active.empty() ? tr("No point is active. The story is over.") : tr("Active: {}", active),
               colour::warning);
  std::vector<std::string> carried{tr("{} gold", world.gold)};
  for (const Thing& thing : world.things) {
    if (thing.holder == story::player_key) carried.push_back(thing.name);
  }
  const std::string belongings = fmt::to_string(fmt::join(carried, ", "));
  wrapped_text(tr("You have: {}", belongings), colour::dim);
  constexpr int most_entries = 50;
  for (const std::string& entry : world.journal | std::views::reverse | std::views::take(most_entries))
    wrapped_text(fmt::format("{}  {}", icon::book, entry));
  if (world.journal.empty()) wrapped_text(fmt::format("{}  {}", icon::book, tr("The journal is empty.")), colour::dim);
  probe::value("Active", active);
  probe::value("Belongings", belongings);
  probe::value("Journal", world.journal.empty() ? "" : world.journal.back());
}

arena::Input draw_quest(const GameStage& stage) {
  const story::Quest* quest = stage.play.run() ? &stage.play.run()->as<story::Quest>() : nullptr;
  const std::optional<story::World> at_rest =
      quest == nullptr ? std::optional{story::World{stage.editor.document()}} : std::nullopt;
  const story::World& world = at_rest ? *at_rest : quest->adventure().world;
  const arena::Body player = quest != nullptr ? quest->body() : arena::Body{.at = world.player().at, .facing = {0, 1}};
  const float height = std::min(stage.room.y * 0.58F, stage.room.x * static_cast<float>(world.size.y / world.size.x));
  stage.draw_ground({stage.room.x, height}, world.size, player.at,
                    [&](const ArenaPainter& painter) { paint_world(painter, world, player); });
  if (quest == nullptr) return {};
  if (stage.steers) draw_chance(*quest);
  probe::value("Player", fmt::format("{},{}", player.at.x, player.at.y));
  arena::Input input = stage.walking();
  if (stage.steers && (ImGui::IsKeyPressed(ImGuiKey_E, false) || enter_pressed()))
    input.action = static_cast<std::uint8_t>(story::Action::use);
  if (stage.steers && ImGui::IsKeyPressed(ImGuiKey_Space, false))
    input.action = static_cast<std::uint8_t>(story::Action::attack);
  const WithFont small{Face::small};
  const WithStyle close{ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.3F)}};
  if (ImGui::BeginChild("Progress", {0, std::max(stage.room.y - ImGui::GetItemRectSize().y, em(3))})) {
    if (const auto reply = draw_conversation(world, stage.steers))
      input.action = static_cast<std::uint8_t>(static_cast<std::size_t>(story::Action::first_reply) + *reply);
    draw_progress(quest->adventure());
  }
  ImGui::EndChild();
  return input;
}

}  // namespace

Playing story_playing() {
  return {.invitation = [](const char* button, const Play&) { return tr("Press {} to try your story.", button); },
          .steering = translatable("WASD or arrows move. E talks, takes or opens; Space attacks; 1 to 9 reply."),
          .draw = draw_quest,
          .ending = [](const Run& run) -> std::string {
            return run.present().over() ? tr("The story does too much at once. Repeat less.") : "";
          }};
}

}  // namespace tandem::ui
