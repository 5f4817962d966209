#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/study/items/families.hpp"
#include "support/translation.hpp"

namespace tandem {
namespace {

bool has_accepted_option(const Acceptance& accept, const Answer& answer) {
  return std::ranges::find_first_of(answer.choices, accept.options) != answer.choices.end();
}

}  // namespace

ItemType choice_family(std::string_view name, FieldKind field) {
  return {.name = name,
          .field = field,
          .part = AnswerPart::choices,
          .keys = {"options", "shuffle_options"},
          .read = [](const ItemFields& fields, Item& item) { read_options(fields, max_options, item); },
          .unacceptable = [](const Item& item, const Answer& answer) -> std::optional<Refusal> {
            if (auto refusal = unacceptable_choices(item, answer)) return refusal;
            if (answer.choices.size() > 1) return Refusal{tr("Choose only one option.")};
            return {};
          },
          .simulate = [](const Item&, const Leaning& leaning,
                         Answer& answer) { answer.choices = {leaning.options.front()}; },
          .in_codebook =
              [](const Item& item) {
                std::string meaning;
                for (const Option& option : item.options) meaning += fmt::format(" {}: {}.", option.id, option.text);
                return meaning;
              },
          .offers =
              [](const Item& item) {
                std::vector<std::string> texts;
                for (const Option& option : item.options)
                  texts.push_back(option.text + (option.description.empty() ? "" : " (" + option.description + ")") +
                                  (option.write_in ? " (with typed text)" : ""));
                return texts;
              }};
}

void read_options(const ItemFields& fields, std::size_t most, Item& item) {
  std::set<std::string> ids;
  for (const Field& entry : fields.required("options").list(2, most)) {
    const Field option = entry.object();
    const bool write_in = option["write_in"].flag();
    if (write_in && item.type->field != FieldKind::one_of && item.type->field != FieldKind::any_of) {
      option["write_in"].report(fmt::format("A {} item has no write-in option.", item.type->name),
                                "Remove it, or change the type.");
    } else if (write_in && item.write_in() != nullptr) {
      option["write_in"].report("An earlier option is a write-in too.", "Keep one, or ask a text item with \"when\".");
    }
    auto [text, media] = split_media(option.required("text").text());
    item.options.push_back({.id = option.required("id").new_id(ids),
                            .text = std::move(text),
                            .media = std::move(media),
                            .description = option["description"].text(),
                            .write_in = write_in});
  }
  if (ids.size() != item.options.size()) item.options.clear();
  item.shuffle_options = fields["shuffle_options"].flag();
}

std::optional<Refusal> unacceptable_choices(const Item& item, const Answer& answer) {
  std::set<std::string_view> left;
  for (const Option& option : item.options) left.insert(option.id);
  for (const std::string& choice : answer.choices) {
    if (left.erase(choice) == 0) return Refusal{tr("Choose from the options shown, each at most once.")};
  }
  if (answer.choices.empty()) return Refusal{tr("Choose an option.")};
  return {};
}

AcceptRule any_listed_option() {
  return {.read =
              [](const Field& field, const Item& item) {
                Acceptance accept;
                for (const Field& option : field.list()) {
                  if (option.one_of(ids_of(item.options), "an option")) accept.options.push_back(option.text());
                }
                return accept;
              },
          .passes = has_accepted_option,
          .amend =
              [](const Item&, const Acceptance& accept, Answer& answer) {
                if (!has_accepted_option(accept, answer)) answer.choices = {accept.options.front()};
              },
          .in_words = [](const Item& item,
                         const Acceptance& accept) { return option_texts(item, accept.options, " or "); }};
}

std::string option_texts(const Item& item, const std::vector<std::string>& ids, std::string_view between) {
  std::vector<std::string> texts;
  texts.reserve(ids.size());
  for (const std::string& id : ids) texts.push_back("“" + std::ranges::find(item.options, id, &Option::id)->text + "”");
  return fmt::to_string(fmt::join(texts, between));
}

}  // namespace tandem
