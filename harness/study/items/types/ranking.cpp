#include "harness/study/items/families.hpp"
#include "support/translation.hpp"

namespace tandem {

/// All of the options, first place first.
ItemType ranking_item() {
  ItemType type = choice_family("ranking", FieldKind::in_order);
  type.unacceptable = [](const Item& item, const Answer& answer) -> std::optional<Refusal> {
    if (auto refusal = unacceptable_choices(item, answer); refusal && !answer.choices.empty()) return refusal;
    if (answer.choices.size() < item.options.size()) return Refusal{tr("Rank all of the options.")};
    return {};
  };
  type.simulate = [](const Item&, const Leaning& leaning, Answer& answer) { answer.choices = leaning.options; };
  type.several = true;
  type.ranked = true;
  type.tallied = " (first place)";
  return type;
}

}  // namespace tandem
