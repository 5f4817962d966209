#include "harness/study/items/families.hpp"

namespace tandem {
namespace {

constexpr double usual_differential_points = 7;

void read_differential(const ItemFields& fields, Item& item) {
  item.min = 1;
  item.max = usual_differential_points;
  read_range(fields, item);
  if (const Field labels = fields.required("labels"); item.labels.size() > 2)
    labels.report("A differential has a word at either end, and none between.", "Give two.");
  if (item.text.empty()) item.text = poles_in_words(item.labels);
}

}  // namespace

/// A semantic differential: a point between two opposite words.
ItemType differential_item() {
  ItemType type = number_family("differential", FieldKind::between_poles, {"labels"});
  type.read = read_differential;
  type.needs_text = false;
  type.rated = true;
  type.ordinal = true;
  return type;
}

}  // namespace tandem
