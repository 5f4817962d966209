#include <fmt/format.h>

#include <algorithm>

#include "harness/study/items/families.hpp"

namespace tandem {
namespace {

constexpr std::size_t max_compared = 20;  ///< 190 pairs.

std::vector<Item> every_pair(const ItemFields& fields, const Item& item) {
  if (fields.own["id"]) fields.own["id"].report("Each pair is named after its options: A_vs_B.", "Remove the id.");
  std::vector<Item> pairs;
  for (auto first = item.options.begin(); first != item.options.end(); ++first) {
    for (auto second = first + 1; second != item.options.end(); ++second) {
      Item& pair = pairs.emplace_back(item);
      pair.id = fmt::format("{}_vs_{}", first->id, second->id);
      pair.options = {*first, *second};
    }
  }
  if (std::ranges::any_of(pairs, [&](const Item& pair) { return fields.earlier_ids->contains(pair.id); })) {
    fields["options"].report("An earlier item compares two of these.", "Compare each two options once.");
  }
  return pairs;
}

}  // namespace

/// A pair item for every two options.
ItemType pairs_item() {
  ItemType type = pair_item();
  type.name = "pairs";
  type.read = [](const ItemFields& fields, Item& item) { read_options(fields, max_compared, item); };
  type.stands_for = "pair";
  type.expand = every_pair;
  return type;
}

}  // namespace tandem
