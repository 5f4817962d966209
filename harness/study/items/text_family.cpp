#include <fmt/format.h>

#include "harness/study/items/families.hpp"
#include "support/text.hpp"

namespace tandem {

ItemType text_family(std::string_view name, FieldKind field) {
  return {.name = name,
          .field = field,
          .part = AnswerPart::text,
          .read = [](const ItemFields&, Item&) {},
          .unacceptable = [](const Item&, const Answer& answer) -> std::optional<Refusal> {
            if (is_blank(answer.text)) return Refusal{"Type an answer."};
            if (character_count(answer.text) <= max_text_characters) return {};
            return Refusal{fmt::format("Shorten your answer to {} characters.", max_text_characters)};
          },
          .simulate = [](const Item&, const Leaning&, Answer& answer) { answer.text = "A simulated answer."; },
          .in_codebook = [](const Item&) { return std::string{" As typed."}; },
          .offers = [](const Item&) { return std::vector<std::string>{"Typed text"}; }};
}

}  // namespace tandem
