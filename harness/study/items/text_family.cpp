
#include "harness/study/items/families.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace tandem {

ItemType text_family(std::string_view name, FieldKind field) {
  return {.name = name,
          .field = field,
          .part = AnswerPart::text,
          .read = [](const ItemFields&, Item&) {},
          .unacceptable = [](const Item&, const Answer& answer) -> std::optional<Refusal> {
            if (is_blank(answer.text)) return Refusal{tr("Type an answer.")};
            return {};
          },
          .simulate = [](const Item&, const Leaning&, Answer& answer) { answer.text = "A simulated answer."; },
          .in_codebook = [](const Item&) { return std::string{" As typed."}; },
          .offers =
              [](const Item&) { return std::vector<std::string>{"Typed text, with its time, keystrokes and pastes"}; }};
}

}  // namespace tandem
