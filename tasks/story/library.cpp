#include "tasks/story/library.hpp"

#include <algorithm>
#include <iterator>

#include "tasks/story/world.hpp"

namespace tandem::story {
namespace {

const std::string& key_in(const Arguments& given, std::size_t slot) { return std::get<std::string>(given.at(slot)); }

/// An effect on the object in the first slot, which is passed over if that is nobody.
template <void (*Change)(World&, Thing&, const Arguments&)>
Operand on_object(World& world, const Arguments& given) {
  if (Thing* object = world.find(key_in(given, 0))) Change(world, *object, given);
  return false;
}

Slot point_slot() { return {translatable("point"), {Sort::point}}; }
Slot person_slot() { return {"person", {Sort::person}}; }
Slot lockable_slot() { return {translatable("object"), {Sort::door, Sort::chest}}; }
Slot words_slot() { return {"text", {Sort::text}}; }
Slot gold_slot() {
  return {.id = translatable("amount"), .takes = {Sort::number}, .initial = 10, .min = 1, .max = 1'000'000};
}

Component cause(const char* id, const char* name, const char* sentence, const char* help, Slot subject,
                const char* actor) {
  return {.id = id,
          .family = Family::cause,
          .name = name,
          .sentence = sentence,
          .help = help,
          .slots = {std::move(subject)},
          .implicits = {{"actor", actor}},
          .event = id};
}

std::vector<Component> causes() {
  return {// Translators: In the sentences of a story, keep each word in braces as it is. It stands for a slot.
          cause("line_reached", translatable("Line reached"), translatable("When {line} is reached by {actor}"),
                translatable("A person says this line of a dialogue, or the player chooses this reply."),
                {"line", {Sort::line, Sort::reply}}, translatable("the player in the dialogue")),
          cause("talked_to", translatable("Talked to"), translatable("When {person} is talked to by {actor}"),
                translatable("A conversation begins, before its first line is chosen."), person_slot(),
                translatable("the talker")),
          cause("picked_up", translatable("Picked up"), translatable("When {item} is picked up by {actor}"),
                translatable("An item is taken from the ground."), {"item", {Sort::item}}, translatable("the finder")),
          {.id = "any_picked_up",
           .family = Family::cause,
           .name = translatable("Anything picked up"),
           .sentence = translatable("When any item, {subject}, is picked up by {actor}"),
           .help = translatable("Any item is taken from the ground."),
           .implicits = {{"subject", translatable("the find"), Sort::item}, {"actor", "the finder"}},
           .event = "picked_up"},
          cause("opened", translatable("Opened"), translatable("When {object} is opened by {actor}"),
                translatable("A door or a chest that is not locked is opened."), lockable_slot(),
                translatable("the opener")),
          cause("killed", translatable("Killed"), translatable("When {person} is killed by {actor}"),
                translatable("A person is attacked, and dies."), person_slot(), translatable("the killer")),
          cause("entered", translatable("Entered"), translatable("When {area} is entered by {actor}"),
                translatable("Someone walks into an area."), {"area", {Sort::area}}, translatable("the visitor")),
          {.id = "activated",
           .family = Family::cause,
           .name = translatable("Point activated"),
           .sentence = translatable("When this point becomes active"),
           .help = translatable("The story has reached this point. For Start, the story begins.")}};
}

void speak(World& world, Thing& speaker, const Arguments& given) { world.say(speaker, key_in(given, 1)); }

void set_lock(World& /*world*/, Thing& object, const Arguments& given) {
  object.locked = key_in(given, 1) == "locked";
  object.open = object.open && !object.locked;
}

void hand_over(World& world, Thing& gift, const Arguments& given) {
  if (world.find(key_in(given, 1)) == nullptr) return;
  gift.holder = key_in(given, 1);
  gift.shown = true;
}

void set_shown(World& /*world*/, Thing& object, const Arguments& given) {
  object.shown = key_in(given, 1) == "appear";
  if (!object.shown) object.holder.clear();
}

void move_object(World& world, Thing& object, const Arguments& given) {
  const Thing* goal = world.find(key_in(given, 1));
  if (goal == nullptr) return;
  object.at = world.place_of(*goal);
  object.holder.clear();
}

void animate(World& world, Thing& figure, const Arguments& given) { figure.gesture = {key_in(given, 1), world.now}; }

std::vector<Component> effects() {
  return {
      {.id = "succeed",
       .name = translatable("Succeed point"),
       .sentence = translatable("Succeed {point}"),
       .help = translatable("Ends an active story point, and activates those that follow it."),
       .slots = {point_slot()}},
      {.id = "fail",
       .name = translatable("Fail point"),
       .sentence = translatable("Fail {point}"),
       .help = translatable("Ends an active story point. Those that follow it are not activated."),
       .slots = {point_slot()}},
      {.id = "journal",
       .name = translatable("Journal entry"),
       .sentence = translatable("Write {text} in the journal"),
       .help = translatable("Adds an entry to the player's journal."),
       .slots = {words_slot()},
       .run = [](World& world, const Arguments& given) -> Operand {
         return world.journal.emplace_back(key_in(given, 0));
       }},
      {.id = "say",
       .name = translatable("Speak"),
       .sentence = translatable("Have {person} say {text}"),
       .help = translatable("Shows words above a person, outside any dialogue."),
       .slots = {person_slot(), words_slot()},
       .run = on_object<speak>},
      {.id = "set_lock",
       .name = translatable("Lock or unlock"),
       .sentence = translatable("Set {object} to {state}"),
       .help = translatable("What is locked is shut, and cannot be opened."),
       .slots = {lockable_slot(),
                 {.id = translatable("state"),
                  .takes = {Sort::choice},
                  .options = {translatable("unlocked"), translatable("locked")}}},
       .run = on_object<set_lock>},
      {.id = "give",
       .name = translatable("Give"),
       .sentence = translatable("Give {item} to {person}"),
       .help = translatable("The person gets the item, wherever it was, and even if it was hidden."),
       .slots = {{"item", {Sort::item}}, person_slot()},
       .run = on_object<hand_over>},
      {.id = "pay",
       .name = translatable("Pay"),
       .sentence = translatable("Pay the player {amount} gold"),
       .help = translatable("Adds to the player's gold."),
       .slots = {gold_slot()},
       .run = [](World& world, const Arguments& given) -> Operand {
         return world.gold += std::get<double>(given.at(0));
       }},
      {.id = "set_shown",
       .name = translatable("Appear or vanish"),
       .sentence = translatable("Make {object} {state}"),
       .help = translatable("What has vanished cannot be seen or used, and nobody has it."),
       .slots = {{"object", {Sort::person, Sort::item, Sort::chest}},
                 {.id = "state", .takes = {Sort::choice}, .options = {translatable("appear"), translatable("vanish")}}},
       .run = on_object<set_shown>},
      {.id = "move",
       .name = translatable("Send to"),
       .sentence = translatable("Send {object} to {destination}"),
       .help = translatable("Puts a person or an item somewhere else, at once."),
       .slots = {{"object", {Sort::person, Sort::item}}, {translatable("destination"), {Sort::area, Sort::person}}},
       .run = on_object<move_object>},
      {.id = "animate",
       .name = translatable("Animate"),
       .sentence = translatable("Have {person} {animation}"),
       .help = translatable("A person makes a gesture."),
       .slots = {person_slot(),
                 {.id = translatable("animation"),
                  .takes = {Sort::choice},
                  .options = {translatable("talk"), translatable("cheer"), translatable("bow")}}},
       .run = on_object<animate>}};
}

Operand carries(World& world, const Arguments& given) {
  const Thing* carried = world.find(key_in(given, 1));
  return carried != nullptr && !carried->holder.empty() && carried->holder == key_in(given, 0);
}

Operand is_locked(World& world, const Arguments& given) {
  const Thing* object = world.find(key_in(given, 0));
  return object != nullptr && object->locked;
}

Operand nearest_person(World& world, const Arguments& given) {
  const Thing* object = world.find(key_in(given, 0));
  if (object == nullptr) return std::string{};
  const Thing* found = world.nearest(world.place_of(*object),
                                     [&](const Thing& one) { return one.sort == Sort::person && &one != object; });
  return found != nullptr ? found->id : std::string{};
}

std::vector<Component> descriptions() {
  std::vector<Component> all{
      {.id = "is_active",
       .name = translatable("Is Active"),
       .sentence = translatable("{label} describes if {point} is active"),
       .help = translatable("Yes from when the story reaches the point until that succeeds or fails."),
       .slots = {point_slot()}},
      {.id = "has_succeeded",
       .name = translatable("Has Succeeded"),
       .sentence = translatable("{label} describes if {point} has succeeded"),
       .help = translatable("Yes once the point has succeeded."),
       .slots = {point_slot()}},
      {.id = "carries",
       .name = translatable("Has Item"),
       .sentence = translatable("{label} describes if {person} has {item}"),
       .help = translatable("Yes if the person has picked the item up or been given it."),
       .slots = {person_slot(), {"item", {Sort::item}}},
       .run = carries},
      {.id = "is_locked",
       .name = translatable("Is Locked"),
       .sentence = translatable("{label} describes if {object} is locked"),
       .help = translatable("Yes while it cannot be opened."),
       .slots = {lockable_slot()},
       .run = is_locked},
      {.id = "has_gold",
       .name = translatable("Has Gold"),
       .sentence = translatable("{label} describes if the player has {amount} gold"),
       .help = translatable("Yes with this much gold or more."),
       .slots = {gold_slot()},
       .run = [](World& world, const Arguments& given) -> Operand {
         return world.gold >= std::get<double>(given.at(0));
       }},
      {.id = "nearest",
       .name = translatable("Nearest Person"),
       .sentence = translatable("{label} describes the person nearest to {object}"),
       .help = translatable("Someone else who is alive and can be seen. It may be the player."),
       .slots = {{"object", {Sort::person, Sort::item, Sort::door, Sort::chest, Sort::area}}},
       .yields = Sort::person,
       .run = nearest_person}};
  for (Component& one : all) {
    one.family = Family::description;
    one.yields = one.yields.value_or(Sort::answer);
  }
  return all;
}

std::vector<Component> controls() {
  return {{.id = "question",
           .family = Family::control,
           .name = translatable("Question"),
           .sentence = translatable("{answer} ?"),
           .help = translatable("Does what is under Yes or what is under No. It asks the label of a description."),
           .slots = {{translatable("answer"), {Sort::answer}}}},
          {.id = "delay",
           .family = Family::control,
           .name = translatable("Delay"),
           .sentence = translatable("After {seconds} seconds"),
           .help = translatable("Does what is in it later. What comes after it does not wait."),
           .slots = {{.id = translatable("seconds"),
                      .takes = {Sort::number},
                      .initial = 2,
                      .min = 0.1,
                      .max = 600,
                      .whole = false}}},
          {.id = "repeat",
           .family = Family::control,
           .name = translatable("Repeat"),
           .sentence = translatable("Repeat {times} times"),
           .help = translatable("Does what is in it several times over."),
           .slots = {{.id = translatable("times"), .takes = {Sort::number}, .initial = 3, .min = 1, .max = 100}}}};
}

std::vector<Component> speeches() {
  const Slot only_while{
      .id = "only_while", .takes = {Sort::point}, .optional = true, .label = translatable("condition")};
  return {{.id = "line",
           .family = Family::speech,
           .name = translatable("Line"),
           .sentence = translatable("Says {text} while {only_while} is active"),
           .help = translatable(
               "Of several lines, a person says the first that fits. One with no story point always does."),
           .slots = {words_slot(), only_while}},
          {.id = "reply",
           .family = Family::speech,
           .name = translatable("Reply"),
           .sentence = translatable("The player may reply {text} while {only_while} is active, and go on at {goes_to}"),
           .help = translatable("After a reply come the lines under it, unless it goes on at another line."),
           .slots = {words_slot(),
                     only_while,
                     {.id = "goes_to", .takes = {Sort::line}, .optional = true, .label = translatable("next line")}}}};
}

}  // namespace

bool Slot::accepts(Sort sort) const { return std::ranges::count(takes, sort) > 0; }

std::span<const Component> components() {
  static const auto all = [] {
    std::vector<Component> joined;
    for (const auto family : {causes, effects, descriptions, controls, speeches})
      std::ranges::move(family(), std::back_inserter(joined));
    return joined;
  }();
  return all;
}

const Component* find_component(std::string_view id) {
  const auto found = std::ranges::find(components(), id, &Component::id);
  return found == components().end() ? nullptr : &*found;
}

std::string sorts_in_words(const std::vector<Sort>& sorts) {
  std::string words;
  for (const Sort sort : sorts) words = words.empty() ? tr(name_of(sort)) : tr("{} or {}", words, tr(name_of(sort)));
  return words;
}

}  // namespace tandem::story
