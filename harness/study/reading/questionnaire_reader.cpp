#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/study/reading/readers.hpp"

namespace tandem {
namespace {

constexpr std::size_t max_options = 300;  ///< Room for a list of countries.
constexpr std::size_t max_compared = 20;  ///< 190 pairs.
constexpr std::size_t max_likert_points = 101;

/// What a page's "each" can set for all its items.
const Names& shared_keys() {
  static const Names keys{"type",
                          "min",
                          "max",
                          "step",
                          "labels",
                          "options",
                          "optional",
                          "decline",
                          "not_applicable",
                          "reversed",
                          "shuffle_options",
                          "conditions",
                          "needs_collaboration"};
  return keys;
}

/// An item's keys, falling back on its page's "each".
struct ItemFields {
  Field own;
  Field each;

  Field operator[](std::string_view key) const { return own[key] || !each[key] ? own[key] : each[key]; }
  Field required(std::string_view key) const { return each[key] ? (*this)[key] : own.required(key); }
};

void reject_unsuited_keys(const Field& own, ItemType type) {
  const bool chosen = !is_numeric(type) && !is_text(type);
  const std::initializer_list<std::pair<std::string_view, bool>> suited{
      {"min", is_numeric(type)},
      {"max", is_numeric(type)},
      {"reversed", is_numeric(type)},
      {"step", type == ItemType::slider || type == ItemType::number},
      {"labels", type == ItemType::slider || type == ItemType::likert},
      {"options", chosen},
      {"shuffle_options", chosen}};
  for (const auto& [key, suits] : suited) {
    if (suits || !own[key]) continue;
    own[key].report(fmt::format("A {} item has no \"{}\".", item_type_names.at(static_cast<std::size_t>(type)), key),
                    "Remove it, or change the type.");
  }
}

void read_range(const ItemFields& fields, Item& item) {
  const bool likert = item.type == ItemType::likert;
  const auto bound = [&](const Field& field) {
    return likert ? field.whole_number(-max_magnitude, max_magnitude) : field.number(-max_magnitude, max_magnitude);
  };
  const auto min = bound(fields.required("min"));
  const auto max = bound(fields.required("max"));
  item.reversed = fields["reversed"].flag();
  if (!likert) item.step = fields["step"].number(0, max_magnitude).value_or(1);
  if (item.type != ItemType::number) {
    for (const Field& label : fields["labels"].list(2, max_likert_points)) item.labels.push_back(label.text());
  }
  if (!min || !max) return;
  if (*max <= *min) {
    fields["max"].report(fmt::format("{} is not above \"min\", {}.", *max, *min), "Raise it.");
    return;
  }
  item.min = *min;
  item.max = *max;
  const double points = item.step > 0 ? ((*max - *min) / item.step) + 1 : 2;
  if (likert && points > max_likert_points) {
    fields["max"].report(fmt::format("The limit for a Likert item is {} points.", max_likert_points), "Use a slider.");
  } else if (std::abs(std::remainder(points, 1)) > 1e-6) {
    fields["max"].report(fmt::format("Steps of {} from {} do not reach {}.", item.step, *min, *max),
                         "Set a \"step\" that does, or 0 to allow any value.");
  } else if (item.labels.size() > 2 && static_cast<double>(item.labels.size()) != std::round(points)) {
    fields["labels"].report(fmt::format("There are {} labels for {:.0f} points.", item.labels.size(), points),
                            "Give two, for the ends, or one for each point.");
  }
}

std::vector<Option> read_options(const Field& list, std::size_t most) {
  std::vector<Option> options;
  std::set<std::string> ids;
  for (const Field& entry : list.list(2, most)) {
    const Field option = entry.object({"id", "text"});
    options.push_back({.id = option.required("id").new_id(ids), .text = option.required("text").text()});
  }
  return ids.size() == options.size() ? options : std::vector<Option>{};
}

Acceptance read_acceptance(const Field& field, const Item& item) {
  Acceptance accept{.min = item.min, .max = item.max};
  if (is_numeric(item.type)) {
    const Field range = field.object({"min", "max"});
    accept.min = range["min"].number(item.min, item.max).value_or(item.min);
    accept.max = range["max"].number(accept.min, item.max).value_or(item.max);
  } else if (item.type == ItemType::single || item.type == ItemType::multiple) {
    for (const Field& option : field.list(1, max_options)) {
      if (option.one_of(ids_of(item.options), "an option")) accept.options.push_back(option.text());
    }
  } else {
    field.report("Only a number, a scale, or a single or multiple choice can be checked.", "Remove it.");
  }
  return accept;
}

/// A pair item for every two of an item's options.
std::vector<Item> every_pair(const Item& item) {
  std::vector<Item> pairs;
  for (auto first = item.options.begin(); first != item.options.end(); ++first) {
    for (auto second = first + 1; second != item.options.end(); ++second) {
      Item& pair = pairs.emplace_back(item);
      pair.id = fmt::format("{}_vs_{}", first->id, second->id);
      pair.options = {*first, *second};
    }
  }
  return pairs;
}

Item read_common_keys(const ItemFields& fields, QuestionnaireFile& file) {
  Item item{.text = fields.own.required("text").text(),
            .optional = fields["optional"].flag(),
            .decline = fields["decline"].text(),
            .not_applicable = fields["not_applicable"].text(),
            .needs_collaboration = fields["needs_collaboration"].flag()};
  for (const Field& name : fields["conditions"].list(1, max_conditions)) {
    item.conditions.push_back(name.text());
    if (name.is_text()) file.condition_names.push_back(name);
  }
  if (item.needs_collaboration) file.conditionals.push_back(fields["needs_collaboration"]);
  if (!item.conditions.empty()) file.conditionals.push_back(fields["conditions"]);
  return item;
}

/// One item, or several for the type "pairs".
std::vector<Item> read_item(const ItemFields& fields, std::set<std::string>& ids, QuestionnaireFile& file) {
  Names types{item_type_names.begin(), item_type_names.end()};
  types.emplace_back("pairs");
  const auto type = fields.required("type").one_of(types, "a type of item");
  Item item = read_common_keys(fields, file);
  if (!type) {
    file.whole = false;
    return {};
  }
  const bool all_pairs = *type == item_type_names.size();
  item.type = all_pairs ? ItemType::pair : static_cast<ItemType>(*type);
  reject_unsuited_keys(fields.own, item.type);
  if (is_numeric(item.type)) {
    read_range(fields, item);
  } else if (!is_text(item.type)) {
    const std::size_t most_compared = all_pairs ? max_compared : 2;
    item.options = read_options(fields.required("options"), item.type == ItemType::pair ? most_compared : max_options);
    if (item.options.empty()) file.whole = false;
    item.shuffle_options = fields["shuffle_options"].flag();
  }
  if (fields.own["accept"]) item.accept = read_acceptance(fields.own["accept"], item);
  if (!all_pairs) {
    item.id = fields.own.required("id").new_id(ids);
    return {item};
  }
  if (fields.own["id"]) fields.own["id"].report("Each pair is named after its options: A_vs_B.", "Remove the id.");
  std::vector<Item> pairs = every_pair(item);
  if (std::ranges::any_of(pairs, [&](const Item& pair) { return ids.contains(pair.id); })) {
    fields["options"].report("An earlier item compares two of these.", "Compare each two options once.");
  }
  for (const Item& pair : pairs) ids.insert(pair.id);
  return pairs;
}

QuestionnairePage read_page(const Field& field, std::set<std::string>& ids, QuestionnaireFile& file) {
  QuestionnairePage page{
      .text = field["text"].text(), .matrix = field["matrix"].flag(), .shuffle = field["shuffle"].flag()};
  const Field each = field["each"].object(shared_keys());
  Names keys = shared_keys();
  keys.insert(keys.begin(), {"id", "text", "accept"});
  for (const Field& entry : field.required("items").list(1, max_list)) {
    if (ids.size() > max_list) break;
    for (Item& item : read_item({entry.object(keys), each}, ids, file)) page.items.push_back(std::move(item));
  }
  if (page.items.empty() || std::ranges::count(page.items, "", &Item::id) > 0) file.whole = false;
  return page;
}

bool shares_one_scale(const QuestionnairePage& page) {
  return std::ranges::all_of(page.items, [&first = page.items.front()](const Item& item) {
    return item.type == ItemType::likert && item.min == first.min && item.max == first.max &&
           item.labels == first.labels;
  });
}

}  // namespace

QuestionnaireFile read_questionnaire(const std::string& id, std::string_view text, std::vector<Mistake>& mistakes) {
  const Field top =
      Field::open(fmt::format("questionnaires/{}.json", id), text, {"title", "wording", "pages", "scales"}, mistakes);
  QuestionnaireFile file{.top = top};
  file.questionnaire = {.id = id,
                        .title = top.required("title").text(),
                        .stand_in = top["wording"].one_of({"stand-in", "published", "own"}, "a kind of wording") == 0U};
  std::set<std::string> ids;
  for (const Field& entry : top.required("pages").list(1, max_list)) {
    const Field field = entry.object({"text", "matrix", "shuffle", "each", "items"});
    const std::size_t mistakes_before = mistakes.size();
    const QuestionnairePage& page = file.questionnaire.pages.emplace_back(read_page(field, ids, file));
    if (ids.size() > max_list) {
      top["pages"].report(fmt::format("There are more than the limit of {} items.", max_list), "Split the file.");
      file.whole = false;
      break;
    }
    if (page.matrix && mistakes.size() == mistakes_before && !shares_one_scale(page)) {
      field["matrix"].report("The rows of a matrix must be Likert items with the same points and labels.",
                             "Move the others to another page, or remove \"matrix\".");
    }
  }
  if (file.questionnaire.pages.empty()) file.whole = false;
  read_scales(file);
  return file;
}

}  // namespace tandem
