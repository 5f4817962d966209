#include "tasks/story/adventure.hpp"

#include <algorithm>
#include <memory>

namespace tandem::story {
namespace {

void report(Adventure& adventure, std::string_view event, const Thing& object) {
  adventure.story.occur(adventure.world, event, object.id, player_key);
}

void talk_to(Adventure& adventure, Thing& person) { adventure.story.talk(adventure.world, person.id, player_key); }

void pick_up(Adventure& adventure, Thing& item) {
  item.holder = player_key;
  report(adventure, "picked_up", item);
}

void open_up(Adventure& adventure, Thing& object) {
  object.open = true;
  report(adventure, "opened", object);
}

void attack(Adventure& adventure, Thing& person) {
  person.dead = true;
  report(adventure, "killed", person);
}

void enter(Adventure& adventure, Thing& area) { report(adventure, "entered", area); }

}  // namespace

std::span<const Deed> deeds() {
  static const std::vector<Deed> all{
      {"talk", {Sort::person}, translatable("Talk to {}"), translatable("The player talked to {}."), talk_to},
      {"pick_up", {Sort::item}, translatable("Pick up {}"), translatable("The player picked up {}."), pick_up},
      {"open", {Sort::door, Sort::chest}, translatable("Open {}"), translatable("The player opened {}."), open_up},
      {"attack", {Sort::person}, translatable("Attack {}"), translatable("The player killed {}."), attack},
      {"enter", {Sort::area}, translatable("Enter {}"), translatable("The player entered {}."), enter}};
  return all;
}

const Deed& deed_called(std::string_view id) { return *std::ranges::find(deeds(), id, &Deed::id); }

Adventure::Adventure(const Document& document)
    : world{document}, story{std::make_shared<const Script>(compile(document))} {
  story.start(world);
}

std::optional<std::string> Adventure::obstacle(const Deed& deed, const Thing& object) {
  if (std::ranges::count(deed.takes, object.sort) == 0 || object.id == player_key)
    return tr("{} is of the wrong type.", object.name);
  if (!object.present()) return tr("{} is not there.", object.name);
  if (object.dead) return tr("{} is dead.", object.name);
  if (object.locked) return tr("{} is locked.", object.name);
  if (object.open) return tr("{} is open already.", object.name);
  return std::nullopt;
}

void Adventure::act(const Deed& deed, const std::string& object) {
  end_conversation();
  world.heard.clear();
  deed.carry_out(*this, *world.find(object));
}

void Adventure::reply(std::size_t index) {
  if (index >= world.replies.size()) return;
  end_conversation();
  world.heard.clear();
  story.reply(world, index);
}

void Adventure::end_conversation() {
  world.line = {};
  world.replies.clear();
}

std::vector<std::string> Adventure::active_points() const {
  std::vector<std::string> names;
  for (std::size_t point = 0; point < story.script().points.size(); ++point) {
    if (story.state_of(point) == PointState::active) names.push_back(story.script().points[point].name);
  }
  return names;
}

}  // namespace tandem::story
