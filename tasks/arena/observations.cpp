#include <algorithm>
#include <array>
#include <cctype>

#include "support/translation.hpp"
#include "tasks/arena/check.hpp"

namespace tandem::arena {
namespace {

using Takes = ObservationType::Takes;

/// Generous, so that a Seek that stops a little short still counts.
constexpr double at_place = 1.5;
/// A character that strikes about once a second is attacking between its blows too.
constexpr Steps between_blows = steps_per_second * 5 / 2;
/// A tree can spend a step or two between one Seek and the next.
constexpr Steps between_strides = steps_per_second / 10;

Steps since(const Game& game, Steps moment) { return game.world().now() - moment; }

bool contains_in_any_case(std::string_view text, std::string_view part) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return !std::ranges::search(text, part, {}, lower, lower).empty();
}

constexpr std::array types{
    // Translators: What a check watches for has three forms, as in "Slime reached home", "had not reached home" and
    // "was still staying at home". Choose forms that suit your translations of the messages that take them.
    ObservationType{"at", Takes::place, translatable("reached {}"), translatable("reached {}"),
                    translatable("staying at {}"),
                    [](const Game& game, const Observation& seen) {
                      return distance(game.body().at, game.world().level().places.at(seen.name)) <= at_place;
                    }},
    ObservationType{
        "moving", Takes::nothing, translatable("moved"), translatable("moved"), translatable("moving"),
        [](const Game& game, const Observation&) { return since(game, game.body().moved) < between_strides; }},
    ObservationType{"sees_player", Takes::nothing, translatable("saw the player"), translatable("seen the player"),
                    translatable("seeing the player"),
                    [](const Game& game, const Observation&) {
                      const Body& player = game.world()[Role::player];
                      return !player.hidden && game.world().sees(game.body(), player.at);
                    }},
    ObservationType{"away_from_player", Takes::distance, translatable("got {} from the player"),
                    translatable("got {} from the player"), translatable("keeping {} from the player"),
                    [](const Game& game, const Observation& seen) {
                      return distance(game.body().at, game.world()[Role::player].at) >= seen.low;
                    }},
    ObservationType{
        "attacking", Takes::nothing, translatable("attacked"), translatable("attacked"), translatable("attacking"),
        [](const Game& game, const Observation&) { return since(game, game.body().landed) < between_blows; }},
    ObservationType{"damages", Takes::nothing, translatable("damaged the player"), translatable("damaged the player"),
                    translatable("damaging the player"),
                    [](const Game& game, const Observation&) { return since(game, game.body().damaged) == 0; }},
    ObservationType{"damages_every", Takes::interval, translatable("damaged the player every {}"),
                    translatable("damaged the player every {}"), translatable("damaging the player every {}"),
                    [](const Game& game, const Observation& seen) {
                      const Body& self = game.body();
                      return since(game, self.damaged) <= steps_in(seen.high) &&
                             self.damaged - self.damaged_before >= steps_in(seen.low);
                    }},
    ObservationType{"calling", Takes::nothing, translatable("called for help"), translatable("called for help"),
                    translatable("calling for help"),
                    [](const Game& game, const Observation&) { return game.world().calling(game.body()); }},
    ObservationType{"animation", Takes::animation, translatable("played {}"), translatable("played {}"),
                    translatable("playing {}"),
                    [](const Game& game, const Observation& seen) { return game.body().animation == seen.name; }},
    ObservationType{"says", Takes::text, translatable("said {}"), translatable("said {}"), translatable("saying {}"),
                    [](const Game& game, const Observation& seen) {
                      return since(game, game.body().spoke) < speech_length &&
                             contains_in_any_case(game.body().speech, seen.name);
                    }},
    ObservationType{"variable", Takes::comparison, translatable("had {}"), translatable("got {}"),
                    translatable("having {}"),
                    [](const Game& game, const Observation& seen) {
                      const std::optional<Value> value = game.variable(seen.name);
                      const double* number = value ? std::get_if<double>(&*value) : nullptr;
                      return number != nullptr && *number >= seen.low && *number <= seen.high;
                    }},
    ObservationType{"destroyed", Takes::nothing, translatable("destroyed itself"), translatable("destroyed itself"),
                    translatable("gone"), [](const Game& game, const Observation&) { return game.body().gone; }}};

}  // namespace

std::span<const ObservationType> observation_types() { return types; }

}  // namespace tandem::arena
