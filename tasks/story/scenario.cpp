#include "tasks/story/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "support/text.hpp"

namespace tandem::story {
namespace {

bool any_mentions(const std::vector<std::string>& texts, const Beat& beat) {
  return std::ranges::any_of(texts, [&](const std::string& text) { return mentions(text, beat.text); });
}

bool has_said(const Adventure& adventure, const Beat& beat) {
  return std::ranges::any_of(adventure.world.heard, [&](const Remark& one) {
    return one.person == beat.object && mentions(one.text, beat.text);
  });
}

const Thing& object_of(const Adventure& adventure, const Beat& beat) { return *adventure.world.find(beat.object); }

std::optional<std::string> observe(const Beat& beat, const Adventure& adventure) {
  if (beat.observation->holds(adventure, beat) == beat.wanted) return std::nullopt;
  return fmt::format(fmt::runtime(tr(beat.wanted ? beat.observation->missing : beat.observation->unwanted)),
                     fmt::arg("object", beat.object.empty() ? "" : object_of(adventure, beat).name),
                     fmt::arg("text", beat.text), fmt::arg("gold", adventure.world.gold),
                     fmt::arg("wanted", beat.gold));
}

}  // namespace

std::span<const Observation> observations() {
  static const std::vector<Observation> all{
      {"journal", false, [](const Adventure& game, const Beat& beat) { return any_mentions(game.world.journal, beat); },
       translatable("The journal should have an entry with “{text}”."),
       translatable("The journal should have no entry with “{text}”.")},
      {"offered", false, [](const Adventure& game, const Beat& beat) { return any_mentions(game.world.replies, beat); },
       translatable("A reply with “{text}” should be on offer."),
       translatable("No reply with “{text}” should be on offer.")},
      {"said", true, has_said, translatable("{object} should have said something with “{text}”."),
       translatable("{object} should have said nothing with “{text}”.")},
      {"locked", true, [](const Adventure& game, const Beat& beat) { return object_of(game, beat).locked; },
       translatable("{object} should be locked."), translatable("{object} should not be locked.")},
      {"present", true, [](const Adventure& game, const Beat& beat) { return object_of(game, beat).present(); },
       translatable("{object} should be there."), translatable("{object} should not be there.")},
      {"carried", true,
       [](const Adventure& game, const Beat& beat) { return object_of(game, beat).holder == player_key; },
       translatable("The player should have {object}."), translatable("The player should not have {object}.")},
      {"gold", false, [](const Adventure& game, const Beat& beat) { return game.world.gold == beat.gold; },
       translatable("The player has {gold} gold, and should have {wanted}."),
       translatable("The player should not have {wanted} gold.")},
      {"ended", false, [](const Adventure& game, const Beat&) { return game.active_points().empty(); },
       translatable("No story point should still be active."),
       translatable("Some story point should still be active.")}};
  return all;
}

void Scenario::take_beat(Adventure& adventure) {
  failure_ = play(check_->script.at(beat_++), adventure);
  if (adventure.story.exhausted()) failure_ = tr("The story does too much at once. Repeat less.");
}

std::string Scenario::reason() const {
  if (!failure_) return tr("Passed.");
  return fmt::format("{} {}", latest_.empty() ? tr("The story began.") : latest_, *failure_);
}

std::optional<std::string> Scenario::play(const Beat& beat, Adventure& adventure) {
  World& world = adventure.world;
  const Thing* object = world.find(beat.object);
  if (!beat.object.empty() && object == nullptr) return tr("The scene has no object “{}”.", beat.object);
  if (beat.observation != nullptr) return observe(beat, adventure);
  if (beat.wait_s) {
    adventure.story.advance(world, std::llround(*beat.wait_s * 1000));
    latest_ = fmt::format("{}{}{}", latest_, latest_.empty() ? "" : " ", tr("{:g} s passed.", *beat.wait_s));
  } else if (beat.deed != nullptr) {
    if (const auto obstacle = Adventure::obstacle(*beat.deed, *object))
      // Translators: What the player is to do, such as "Open Gate", and why that cannot be done.
      return tr("The next step is “{}”, but: {}", fmt::format(fmt::runtime(tr(beat.deed->offer)), object->name),
                *obstacle);
    world.player().at = spot_beside(world, *object);
    latest_ = fmt::format(fmt::runtime(tr(beat.deed->done)), object->name);
    adventure.act(*beat.deed, beat.object);
  } else {
    const auto chosen =
        std::ranges::find_if(world.replies, [&](const std::string& text) { return mentions(text, beat.text); });
    if (chosen == world.replies.end())
      return fmt::format(fmt::runtime(tr("A reply with “{text}” should be on offer.")), fmt::arg("text", beat.text));
    latest_ = tr("The player replied “{}”.", *chosen);
    adventure.reply(static_cast<std::size_t>(chosen - world.replies.begin()));
  }
  return std::nullopt;
}

arena::Vec spot_beside(const World& world, const Thing& object) {
  return object.sort == Sort::area ? object.at : object.at + direction(world.player().at - object.at, {0, 1});
}

}  // namespace tandem::story
