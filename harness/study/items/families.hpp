#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/study/items/item_fields.hpp"
#include "harness/study/items/item_types.hpp"
#include "harness/study/questionnaires/questionnaire.hpp"

namespace tandem {

// What the types of item whose answers are alike have in common. A type starts as one of these.

/// A number from "min" to "max". `keys` may give it "labels", and "step", without which it takes whole numbers.
ItemType number_family(std::string_view name, FieldKind field, Names keys);

void read_range(const ItemFields& fields, Item& item);

/// Exactly one of its "options".
ItemType choice_family(std::string_view name, FieldKind field);
void read_options(const ItemFields& fields, std::size_t most, Item& item);
/// Refuses an option that the item lacks, one that comes twice, and no option at all.
std::optional<Refusal> unacceptable_choices(const Item& item, const Answer& answer);
/// An answer passes if it has any of the options that "accept" lists.
AcceptRule any_listed_option();
/// "“Novice” or “Expert”"
std::string option_texts(const Item& item, const std::vector<std::string>& ids, std::string_view between);

/// Typed text, which an anonymous export leaves out and the report quotes.
ItemType text_family(std::string_view name, FieldKind field);

}  // namespace tandem
