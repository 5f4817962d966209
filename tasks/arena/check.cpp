#include "tasks/arena/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "support/overloaded.hpp"
#include "support/translation.hpp"
#include "tasks/arena/task_limits.hpp"

namespace tandem::arena {
namespace {

using What = beat::Cue::What;

std::string in_words(Steps moment) { return tr("{:.1f} s", seconds_of(moment)); }

std::string range_of(const Observation& seen) {
  // Translators: A variable and its value: "a health of 5".
  if (seen.low == seen.high) return tr("a {} of {:g}", seen.name, seen.low);
  if (seen.high == largest_variable) return tr("a {} of {:g} or more", seen.name, seen.low);
  if (seen.low == -largest_variable) return tr("a {} of {:g} or less", seen.name, seen.high);
  return tr("a {} of {:g} to {:g}", seen.name, seen.low, seen.high);
}

std::string particulars(const Observation& seen) {
  using Takes = ObservationType::Takes;
  switch (seen.type->takes) {
    case Takes::place: return place_name(seen.name);
    case Takes::animation: return tr(seen.name);
    case Takes::text: return tr("\"{}\"", seen.name);
    case Takes::distance: return tr("{:g} m", seen.low);
    case Takes::comparison: return range_of(seen);
    case Takes::interval: return tr("{:g} to {:g} s", seen.low, seen.high);
    case Takes::nothing: break;
  }
  return {};
}

std::string phrase(std::string_view pattern, const Observation& seen) {
  return fmt::format(fmt::runtime(tr(pattern)), particulars(seen));
}

std::string past(const Observation& seen) { return phrase(seen.type->past, seen); }
std::string participle(const Observation& seen) { return phrase(seen.type->participle, seen); }
std::string progressive(const Observation& seen) { return phrase(seen.type->progressive, seen); }

std::string too_soon(const beat::Watch& broken, const std::string& time, const beat::Await& await) {
  const Observation& done = broken.observation;
  const Observation& awaited = await.observation;
  if (broken.holding) {
    // Translators: What a character did wrong: "was not moving at 2.0 s, before it had reached home".
    return await.holding
               ? tr("was not {} at {}, before it had {}", progressive(done), time, participle(awaited))
               : tr("was not {} at {}, before it had stopped {}", progressive(done), time, progressive(awaited));
  }
  // Translators: What a character did wrong: "attacked at 2.0 s, before it had reached home".
  return await.holding ? tr("{} at {}, before it had {}", past(done), time, participle(awaited))
                       : tr("{} at {}, before it had stopped {}", past(done), time, progressive(awaited));
}

std::string reason_after(const beat::Cue& cue, const std::string& time, std::string_view name,
                         const std::string& what) {
  switch (cue.what) {
    // Translators: Here and in the like, a time, a character, and what it did wrong, such as "had not moved by 3.0 s".
    case What::appear: return tr("The player came into view at {} and {} {}.", time, name, what);
    case What::hide: return tr("The player hid at {} and {} {}.", time, name, what);
    case What::hit: return tr("The player struck at {} and {} {}.", time, name, what);
    case What::call_for_help: return tr("Help was called at {} and {} {}.", time, name, what);
    case What::stop_calling: return tr("The call for help stopped at {} and {} {}.", time, name, what);
    case What::sneak: break;
  }
  return tr("The player crept up unseen at {} and {} {}.", time, name, what);
}

std::string reason_after(const beat::Await& await, const std::string& time, std::string_view name,
                         const std::string& what) {
  // Translators: "Slime", "reached home", "2.0 s", and what it then did wrong, such as "was still moving at 5.0 s".
  if (await.holding) return tr("{} {} at {} and {}.", name, past(await.observation), time, what);
  // Translators: "Slime", "moving", "2.0 s", and what it then did wrong.
  return tr("{} stopped {} at {} and {}.", name, progressive(await.observation), time, what);
}

/// As far as asked from the body, or as near to that as walls allow.
Vec open_spot(const Terrain& terrain, Vec from, Vec heading, double far) {
  for (int back = 0; back * body_radius < far; ++back) {
    const Vec spot = from + heading * (far - (back * body_radius));
    if (terrain.free(spot) && terrain.in_sight(from, spot)) return spot;
  }
  return from;
}

}  // namespace

Scenario::Scenario(const Check& check, Game& game) : check_{&check} { game.world()[Role::player].hidden = true; }

void Scenario::advance(Game& game) {
  const std::vector<Beat>& script = check_->script;
  game.begin_step({});
  for (; beat_ < script.size() && std::holds_alternative<beat::Cue>(script[beat_]); ++beat_) {
    stage(std::get<beat::Cue>(script[beat_]), game);
  }
  game.finish_step();

  const auto over =
      Overloaded{[](const beat::Cue&) { return false; }, [&](const auto& one) { return follow(one, game); }};
  for (; beat_ < script.size() && std::visit(over, script[beat_]); ++beat_) beat_started_ = game.world().now();
  if (beat_ == script.size()) verdict_ = Verdict{check_->id, true, tr("Passed."), game.trace()};
}

void Scenario::stage(const beat::Cue& cue, Game& game) {
  World& world = game.world();
  Body& self = world[game.character()];
  Body& player = world[Role::player];
  Body& other = world[game.character() == Role::beholder ? Role::slime : Role::beholder];
  switch (cue.what) {
    case What::appear:
      player.at = open_spot(world.level().terrain, self.at, self.facing, cue.distance);
      player.facing = self.facing * -1;
      player.hidden = false;
      break;
    case What::hide:
      player.at = world.level().route(Role::player).front();
      player.hidden = true;
      break;
    case What::hit:
      player.at = open_spot(world.level().terrain, self.at, self.facing * -1, reach / 2);
      player.facing = self.facing;
      player.hidden = false;
      world.strike(player, self, 0);
      break;
    case What::call_for_help: other.calls_until = std::numeric_limits<Steps>::max(); break;
    case What::stop_calling: other.calls_until = world.now(); break;
    case What::sneak:
      player.at = open_spot(world.level().terrain, self.at, self.facing * -1, cue.distance);
      player.facing = self.facing;
      player.hidden = true;
      break;
  }
  lead_ = &check_->script[beat_];
  lead_at_ = world.now();
}

bool Scenario::follow(const beat::Pause& pause, const Game& game) const {
  return game.world().now() - beat_started_ >= pause.length;
}

bool Scenario::follow(const beat::Await& await, const Game& game) {
  const Observation& seen = await.observation;
  const Steps now = game.world().now();
  if (seen.type->holds(game, seen) == await.holding) {
    lead_ = &check_->script[beat_];
    lead_at_ = now;
    return true;
  }
  const auto broken = std::ranges::find_if(await.meanwhile, [&](const beat::Watch& watch) {
    return watch.observation.type->holds(game, watch.observation) != watch.holding;
  });
  if (broken != await.meanwhile.end()) {
    fail(game, too_soon(*broken, in_words(now), await));
  } else if (now - beat_started_ >= await.limit) {
    // Translators: What a character did wrong: "had not reached home by 3.0 s", "was still moving at 3.0 s".
    fail(game, await.holding ? tr("had not {} by {}", participle(seen), in_words(now))
                             : tr("was still {} at {}", progressive(seen), in_words(now)));
  }
  return false;
}

bool Scenario::follow(const beat::Watch& watch, const Game& game) {
  const Observation& seen = watch.observation;
  const Steps now = game.world().now();
  const Steps end = beat_started_ + watch.length;
  if (seen.type->holds(game, seen) == watch.holding) return now >= end;
  // Translators: What a character did wrong: "was not moving at 2.0 s, but should have been until 5.0 s".
  fail(game, watch.holding ? tr("was not {} at {}, but should have been until {}", progressive(seen), in_words(now),
                                in_words(end))
                           : tr("{} at {}, but should not have before {}", past(seen), in_words(now), in_words(end)));
  return false;
}

void Scenario::fail(const Game& game, const std::string& what) {
  const std::string_view name = name_of(game.character());
  // Translators: A character and what it did wrong: "Slime had not moved by 3.0 s."
  std::string reason = tr("{} {}.", name, what);
  if (const auto* cue = std::get_if<beat::Cue>(lead_)) reason = reason_after(*cue, in_words(lead_at_), name, what);
  if (const auto* await = std::get_if<beat::Await>(lead_))
    reason = reason_after(*await, in_words(lead_at_), name, what);
  verdict_ = Verdict{check_->id, false, reason, game.trace()};
}

}  // namespace tandem::arena
