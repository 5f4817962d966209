#include <fmt/format.h>

#include <algorithm>

#include "harness/study/reading/readers.hpp"

namespace tandem {
namespace {

/// What a page's "each" can set for all its items.
Schema shared_by_items() {
  using namespace schema;
  const Schema bound = number(-max_magnitude, max_magnitude);
  return object({{"type", word(names_of(ItemType::all())), "pairs makes a pair item for every two options."},
                 {"min", bound},
                 {"max", bound},
                 {"step", number(0, max_magnitude), "0 allows any value.", Item{}.step},
                 {"labels", list(2, max_likert_points, text()), "The two ends, or one for each point."},
                 {"options", list(2, max_options,
                                  object({required("id", id()),
                                          required("text", text()),
                                          {"description", text(), "Shown below it."},
                                          {"write_in", flag(), "Whoever chooses it types what they mean."}}))},
                 {"ticks", flag(), "A slider marks each step."},
                 {"optional", flag(), "May be left unanswered."},
                 {"decline", text(), "The label of a choice that is stored as declined."},
                 {"not_applicable", text(), "The label of a choice that is stored as not_applicable."},
                 {"reversed", flag(), "Counts as min + max - value in scales."},
                 {"shuffle_options", flag()},
                 {"conditions", list(1, max_conditions, id()), "Asked only in these."},
                 {"needs_collaboration", flag(), "Not asked in the mode none."}});
}

Schema item_schema() {
  using namespace schema;
  Schema item = shared_by_items();
  item.keys.insert(item.keys.begin(),
                   {{"id", id()},
                    {"text", text(), "Only a differential can do without. It may hold ![words](media/FILE)."},
                    {"description", text(), "Shown below the text."},
                    {"accept", acceptance_schema(),
                     "The answers that pass. In a quiz they are the right ones. Elsewhere another ends the session "
                     "before pairing, and is only flagged after it."},
                    {"feedback", text(), "In a quiz: Markdown that explains a wrong answer."},
                    when_key()});
  return item;
}

void reject_unsuited_keys(const Field& own, const ItemType& type) {
  for (const std::string_view key :
       {"min", "max", "reversed", "step", "labels", "ticks", "options", "shuffle_options"}) {
    if (!own[key] || std::ranges::count(type.keys, key) > 0) continue;
    own[key].report(fmt::format("A {} item has no \"{}\".", type.name, key), "Remove it, or change the type.");
  }
}

void read_acceptance(const Field& field, Item& item) {
  if (!field) return;
  item.accept = item.type->accept ? item.type->accept->read(field, item) : Acceptance{};
  if (!item.type->accept)
    field.report("Only a number, a scale, or a single or multiple choice can be checked.", "Remove it.");
}

Item read_common_keys(const ItemFields& fields, bool needs_text, QuestionnaireFile& file) {
  auto [text, media] = split_media((needs_text ? fields.own.required("text") : fields.own["text"]).text());
  if (fields.own["feedback"] && !fields.own["accept"])
    fields.own["feedback"].report("This item has no wrong answer to explain.",
                                  R"(Mark the right answers with "accept", or remove this.)");
  Item item{.text = std::move(text),
            .optional = fields["optional"].flag(),
            .decline = fields["decline"].text(),
            .not_applicable = fields["not_applicable"].text(),
            .needs_collaboration = fields["needs_collaboration"].flag(),
            .feedback = fields.own["feedback"].text(),
            .media = std::move(media),
            .description = fields.own["description"].text()};
  for (const Field& name : fields["conditions"].list()) {
    item.conditions.push_back(name.text());
    if (name.is_text()) file.condition_names.push_back(name);
  }
  if (item.needs_collaboration) file.conditionals.push_back(fields["needs_collaboration"]);
  if (!item.conditions.empty()) file.conditionals.push_back(fields["conditions"]);
  return item;
}

/// One item, or all that a shorthand stands for.
std::vector<Item> read_item(const ItemFields& fields, std::set<std::string>& ids, QuestionnaireFile& file) {
  const auto index = fields.required("type").one_of("a type of item");
  Item item = read_common_keys(fields, index && ItemType::all()[*index].needs_text, file);
  if (!index) {
    file.whole = false;
    return {};
  }
  const ItemType& written = ItemType::all()[*index];
  item.type = Declared<ItemType>{written.stands_for.empty() ? written.name : written.stands_for};
  reject_unsuited_keys(fields.own, *item.type);
  written.read(fields, item);
  if (item.type->part == AnswerPart::choices && item.options.empty()) file.whole = false;
  read_acceptance(fields.own["accept"], item);
  if (written.expand == nullptr) {
    item.id = fields.own.required("id").new_id(ids);
    return {item};
  }
  std::vector<Item> items = written.expand(fields, item);
  for (const Item& one : items) ids.insert(one.id);
  return items;
}

QuestionnairePage read_page(const Field& field, std::set<std::string>& ids, QuestionnaireFile& file) {
  QuestionnairePage page{
      .text = field["text"].text(), .matrix = field["matrix"].flag(), .shuffle = field["shuffle"].flag()};
  const Field each = field["each"].object();
  const std::size_t index = file.questionnaire.pages.size();
  if (field["when"]) file.whens.push_back({field["when"], index});
  for (const Field& entry : field.required("items").list()) {
    if (ids.size() > max_list) break;
    const Field own = entry.object();
    WrittenWhen when{own["when"], index};
    for (Item& item : read_item({own, each, &ids}, ids, file)) {
      when.items.push_back(item.id);
      page.items.push_back(std::move(item));
    }
    if (when.field) file.whens.push_back(std::move(when));
  }
  if (page.items.empty() || std::ranges::count(page.items, "", &Item::id) > 0) file.whole = false;
  return page;
}

bool shares_one_scale(const QuestionnairePage& page) {
  return std::ranges::all_of(page.items, [&](const Item& item) { return share_points(item, page.items.front()); });
}

}  // namespace

const Schema& questionnaire_schema() {
  using namespace schema;
  static const Schema page = object({{"text", text(), "Markdown above the items."},
                                     {"matrix", flag(), "Likert items or differentials as the rows of one table."},
                                     {"shuffle", flag(), "Items in random order."},
                                     when_key(),
                                     {"each", shared_by_items(), "Defaults for this page's items."},
                                     required("items", list(1, max_list, item_schema()))});
  static const Schema file = object({required("title", text(), "Shown to participants."),
                                     {"label", text(), "Its name in reports."},
                                     {"wording", word({"stand-in", "published", "own"}),
                                      "With stand-in, reports say that scores are not comparable with published ones."},
                                     required("pages", list(1, max_list, page)),
                                     scales_key()});
  return file;
}

QuestionnaireFile read_questionnaire(const std::string& id, std::string_view text, std::vector<Mistake>& mistakes) {
  const Field top = Field::open(fmt::format("questionnaires/{}.json", id), text, questionnaire_schema(), mistakes);
  QuestionnaireFile file{.top = top};
  file.questionnaire = {.id = id,
                        .title = top.required("title").text(),
                        .stand_in = top["wording"].one_of("a kind of wording") == 0U,
                        .label = top["label"].text()};
  std::set<std::string> ids;
  for (const Field& entry : top.required("pages").list()) {
    const Field field = entry.object();
    const std::size_t mistakes_before = mistakes.size();
    const QuestionnairePage& page = file.questionnaire.pages.emplace_back(read_page(field, ids, file));
    if (ids.size() > max_list) {
      top["pages"].report(fmt::format("There are more than the limit of {} items.", max_list), "Split the file.");
      file.whole = false;
      break;
    }
    if (page.matrix && mistakes.size() == mistakes_before && !shares_one_scale(page)) {
      field["matrix"].report(
          "The rows of a matrix must be Likert items with the same points and labels, or differentials with the same "
          "points.",
          "Move the others to another page, or remove \"matrix\".");
    }
  }
  if (file.questionnaire.pages.empty()) file.whole = false;
  read_scales(file);
  return file;
}

}  // namespace tandem
