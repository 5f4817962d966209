#include "harness/study/items/families.hpp"

namespace tandem {

/// Every option that applies.
ItemType multiple_item() {
  ItemType type = choice_family("multiple", FieldKind::any_of);
  type.accept = any_listed_option();
  type.unacceptable = unacceptable_choices;
  type.simulate = [](const Item&, const Leaning& leaning, Answer& answer) {
    Random random = leaning.random;
    answer.choices = leaning.options;
    answer.choices.resize(1 + random.below((leaning.options.size() + 1) / 2));
  };
  type.several = true;
  type.tallied = " (any number)";
  return type;
}

}  // namespace tandem
