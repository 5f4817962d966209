#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/random.hpp"
#include "support/result.hpp"

namespace tandem {

struct Acceptance;
struct Answer;
struct Item;
struct ItemFields;
class Field;

/// The kinds of field that a painter can draw.
enum class FieldKind : std::uint8_t {
  points,         ///< A button for each whole number.
  between_poles,  ///< Likewise, with a word on either side. Only these two can be the rows of a matrix.
  slider,         ///< A line, with no marker until it is clicked.
  one_of,         ///< Radio buttons.
  any_of,         ///< Checkboxes.
  in_order,       ///< Options that are given their places one by one.
  side_by_side,   ///< Two options, of which one is chosen.
  number,         ///< Typed.
  line,
  paragraphs
};

/// The member of an Answer that is used.
enum class AnswerPart : std::uint8_t { number, text, choices };

/// What a simulated participant is inclined to answer.
struct Leaning {
  double number = 0;                 ///< It may be off the item's scale.
  std::vector<std::string> options;  ///< All of them, best first.
  Random random;
};

/// How "accept" screens people or checks their attention.
struct AcceptRule {
  Acceptance (*read)(const Field& field, const Item& item) = nullptr;
  bool (*passes)(const Acceptance& accept, const Answer& answer) = nullptr;
  /// Changes a simulated answer as little as makes it pass.
  void (*amend)(const Item& item, const Acceptance& accept, Answer& answer) = nullptr;
  /// "“Novice” or “Expert”", "18 to 65"
  std::string (*in_words)(const Item& item, const Acceptance& accept) = nullptr;
};

/// All that Tandem knows of one type of questionnaire item. item_types.hpp lists them.
struct ItemType {
  std::string_view name;  ///< In files, messages and exports.
  FieldKind field = FieldKind::line;
  AnswerPart part = AnswerPart::text;

  // Reading.
  std::vector<std::string_view> keys;  ///< Beyond those that every item has.
  void (*read)(const ItemFields& fields, Item& item) = nullptr;
  std::optional<AcceptRule> accept;
  bool needs_text = true;  ///< Otherwise `read` makes one up for the exports, where it has none.
  /// For a shorthand: the type of the items that it stands for, and those items with their ids.
  std::string_view stands_for;
  std::vector<Item> (*expand)(const ItemFields& fields, const Item& item) = nullptr;

  // Answering.
  /// In words for a participant. The answer has the right part and no other.
  std::optional<Refusal> (*unacceptable)(const Item& item, const Answer& answer) = nullptr;
  void (*simulate)(const Item& item, const Leaning& leaning, Answer& answer) = nullptr;
  bool sorts_people = false;  ///< Teams can be matched on it.
  bool compares = false;      ///< It weighs two dimensions of a scale, and its sides are always shuffled.

  // Exports.
  bool has_column = true;  ///< In scores.csv.
  bool several = false;    ///< An answer can have more than one value.
  bool ranked = false;     ///< The order of those values is part of it.
  /// What the values stand for, after the item's wording in the codebook.
  std::string (*in_codebook)(const Item& item) = nullptr;

  // The ethics packet and the report.
  std::vector<std::string> (*offers)(const Item& item) = nullptr;
  bool rated = false;    ///< Its range is a rating scale, which the Method gives and figures span.
  bool ordinal = false;  ///< Its numbers are a few steps rather than amounts, so figures show the share of each.
  /// If the report counts who chose each option: what follows the item's wording there.
  std::optional<std::string_view> tallied;

  static const std::vector<ItemType>& all();
};

}  // namespace tandem
