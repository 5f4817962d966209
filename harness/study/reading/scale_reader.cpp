#include <fmt/format.h>

#include <algorithm>

#include "harness/study/reading/readers.hpp"

namespace tandem {
namespace {

constexpr std::size_t max_scales = 100;
constexpr std::size_t max_dimensions = 20;

/// The numeric items that a list names. `taken` holds those that the scale has already.
std::vector<std::string> read_scored_items(const Field& list, const QuestionnaireFile& file,
                                           std::set<std::string>& taken) {
  std::vector<std::string> items;
  for (const Field& field : list.list()) {
    const Item* item = field.is_text() ? file.questionnaire.find(field.text()) : nullptr;
    if (item == nullptr) {
      if (file.whole) field.one_of(item_ids(file.questionnaire), "an item of this questionnaire");
    } else if (!item->is_numeric()) {
      field.report(fmt::format("The answer to \"{}\" is not a number.", item->id),
                   "Use Likert, slider or number items.");
    } else if (!taken.insert(item->id).second) {
      field.report(fmt::format("\"{}\" is in this scale twice.", item->id), "Remove one.");
    } else {
      items.push_back(item->id);
    }
  }
  return items;
}

void reject_keys(const Field& scale, const Names& keys, std::string_view rule) {
  for (const std::string_view key : keys) {
    if (scale[key]) scale[key].report(fmt::format("A {} has no \"{}\".", rule, key), "Remove it, or change the rule.");
  }
}

void read_plain(const Field& field, const QuestionnaireFile& file, Scale& scale) {
  reject_keys(field, {"dimensions", "comparisons"}, "sum or mean");
  std::set<std::string> taken;
  scale.items = read_scored_items(field.required("items"), file, taken);
  const auto listed = static_cast<double>(field["items"].list().size());
  if (listed > 0) scale.minimum = static_cast<std::size_t>(field["minimum"].whole_number(1, listed).value_or(listed));
}

void read_weighted(const Field& field, const QuestionnaireFile& file, Scale& scale) {
  reject_keys(field, {"items", "minimum"}, "weighted scale");
  scale.comparisons = field.required("comparisons").text();
  std::set<std::string> ids;
  std::set<std::string> taken;
  for (const Field& entry : field.required("dimensions").list()) {
    const Field part = entry.object();
    Dimension& dimension = scale.dimensions.emplace_back();
    dimension.id = part.required("id").new_id(ids);
    dimension.label = part["label"].text(dimension.id);
    dimension.items = read_scored_items(part.required("items"), file, taken);
    dimension.also_without = part["also_without"].flag();
    scale.items.insert(scale.items.end(), dimension.items.begin(), dimension.items.end());
  }
  if (ids.size() != scale.dimensions.size()) scale.dimensions.clear();
}

/// Counts are comparable only if the dimensions are compared each with each, once, and with nothing else.
void check_pairs(const Field& field, const Scale& scale, const Questionnaire& comparisons) {
  using Pair = std::set<std::string_view>;
  std::multiset<Pair> asked;
  std::multiset<Pair> needed;
  for (const Item& item : comparisons.items()) {
    const Names options = ids_of(item.options);
    if (item.type->compares && std::ranges::find_first_of(options, ids_of(scale.dimensions)) != options.end()) {
      asked.emplace(options.begin(), options.end());
    }
  }
  for (const Dimension& first : scale.dimensions) {
    for (const Dimension& second : scale.dimensions) {
      if (first.id < second.id) needed.insert({first.id, second.id});
    }
  }
  if (asked == needed) return;
  field.report(fmt::format("\"{}\" does not compare every two of this scale's dimensions once.", comparisons.id),
               fmt::format("Give it an item of type \"pairs\" whose options' ids are {}.",
                           fmt::join(ids_of(scale.dimensions), ", ")));
}

}  // namespace

Names item_ids(const Questionnaire& questionnaire) {
  Names ids;
  for (const Item& item : questionnaire.items()) ids.emplace_back(item.id);
  return ids;
}

SchemaKey scales_key() {
  using namespace schema;
  const Scale usual;
  const Schema items = list(1, max_list, id());
  const Schema amount = number(-max_magnitude, max_magnitude);
  const Schema dimension = object({required("id", id(), "Also its option's id in the pairs."),
                                   {"label", text()},
                                   required("items", items),
                                   {"also_without", flag(), "Score the scale without this dimension too."}});
  const Schema scale =
      object({required("id", id(), "Its column in scores.csv."),
              {"label", text()},
              required("rule", word({"sum", "mean", "weighted"})),
              {"items", items, "For sum and mean."},
              {"minimum", whole_number(1, max_list), "How many items must be answered; by default, all."},
              {"multiplier", amount, "", usual.multiplier},
              {"offset", amount, "Added after the multiplier.", usual.offset},
              {"dimensions", list(2, max_dimensions, dimension), "For weighted."},
              {"comparisons", text(), "For weighted: the questionnaire with the pairs."}});
  return {"scales", list(0, max_scales, scale)};
}

void read_scales(QuestionnaireFile& file) {
  std::set<std::string> ids;
  const std::vector<Field> entries = file.top["scales"].list();
  bool whole = true;
  for (const Field& entry : entries) {
    const Field field = entry.object();
    Scale scale{.id = field.required("id").new_id(ids),
                .multiplier = field["multiplier"].number().value_or(1),
                .offset = field["offset"].number().value_or(0)};
    scale.label = field["label"].text(scale.id);
    const auto rule = field.required("rule").one_of("a scoring rule");
    if (rule) {
      scale.rule = static_cast<ScaleRule>(*rule);
      (scale.rule == ScaleRule::weighted ? read_weighted : read_plain)(field, file, scale);
    }
    whole = whole && rule && (scale.rule != ScaleRule::weighted || !scale.dimensions.empty());
    file.scales.push_back(field);
    file.questionnaire.scales.push_back(std::move(scale));
  }
  file.whole = file.whole && whole && ids.size() == entries.size();
}

void check_comparisons(const QuestionnaireFile& file, const QuestionnaireFiles& files, const Study& study) {
  for (std::size_t index = 0; index < file.scales.size(); ++index) {
    const Scale& scale = file.questionnaire.scales[index];
    const Field field = file.scales[index]["comparisons"];
    if (scale.rule != ScaleRule::weighted) continue;
    if (read_file_name(field, keys_of(files), "questionnaires/{}.json").empty()) continue;
    const QuestionnaireFile& comparisons = files.at(scale.comparisons);
    if (comparisons.whole && !scale.dimensions.empty()) check_pairs(field, scale, comparisons.questionnaire);
    const Step* rated = asking_step(study, file.questionnaire.id);
    const Step* compared = asking_step(study, scale.comparisons);
    if (rated != nullptr && compared == nullptr) {
      field.report(fmt::format("No step asks \"{}\", so this scale would have no weights.", scale.comparisons),
                   "Add it to the steps in study.json, or remove this scale.");
    } else if (rated != nullptr && rated->position == 0 && compared->position > 0) {
      field.report(fmt::format("\"{}\" is asked in each trial, but this questionnaire only once.", scale.comparisons),
                   "Move that step out of the trials.");
    }
  }
}

}  // namespace tandem
