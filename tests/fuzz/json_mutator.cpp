#include "tests/fuzz/json_mutator.hpp"

#include <nlohmann/json.hpp>
#include <vector>

#include "support/json.hpp"

namespace tandem::fuzz {
namespace {

const Json& awkward_numbers() {
  static const Json numbers = Json::parse(R"([0, 1, 2, 3, 9, -1, 0.5, 1e-320, 255, 256, 10001, 1e6, -1e6, 2147483648,
    4294967295, 4294967296, 9223372036854775807, -9223372036854775808, 18446744073709551615, 1e39, 1e308, -1e308])");
  return numbers;
}

const Json& awkward_values() {
  static const Json values = Json::parse(R"([null, true, false, 0, -1, 1e308, "", " ", "\u0000", "{}", "%s", "../x",
    "é🌳", [], [null], [[]], [0, 0], {}, {"": null}])");
  return values;
}

struct Place {
  Json* parent = nullptr;
  Json::iterator at;
};

void list_places(Json& parent, std::vector<Place>& places) {
  if (!parent.is_structured()) return;
  for (auto at = parent.begin(); at != parent.end(); ++at) {
    places.push_back({.parent = &parent, .at = at});
    list_places(*at, places);
  }
}

/// A value of the same type from elsewhere in the input, where it is likely to mean something.
Json lookalike(const Json& value, const std::vector<Place>& places, Random& random) {
  std::vector<const Json*> alike;
  for (const Place& place : places) {
    if (place.at->type() == value.type()) alike.push_back(&*place.at);
  }
  return *random.pick(alike);
}

void mutate(const std::vector<Place>& places, Random& random) {
  const auto& [parent, at] = random.pick(places);
  Json& value = *at;
  const Place& other = random.pick(places);
  if (value.is_number() && random.chance(0.7)) {
    value = random.pick(awkward_numbers());
  } else if (random.chance(0.5)) {
    value = lookalike(value, places, random);
  } else if (random.chance(0.3)) {
    value = random.pick(awkward_values());
  } else if (random.chance(0.4)) {
    parent->erase(at);
  } else if (parent->is_array()) {
    parent->insert(at, lookalike(value, places, random));
  } else if (other.parent->is_object()) {
    parent->update(Json{{other.at.key(), *other.at}});
  }
}

}  // namespace

std::optional<std::string> mutated_json(std::string_view text, Random& random) {
  const Result<Json> parsed = parse_json(text);
  if (!parsed) return std::nullopt;
  Json json = *parsed;
  for (std::size_t left = std::size_t{1} << random.below(4); left > 0; --left) {
    std::vector<Place> places;
    list_places(json, places);
    if (places.empty()) return std::nullopt;
    mutate(places, random);
  }
  return json.dump();
}

}  // namespace tandem::fuzz
