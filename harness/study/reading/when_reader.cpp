#include <fmt/format.h>

#include <algorithm>

#include "harness/study/items/item_fields.hpp"
#include "harness/study/reading/readers.hpp"

namespace tandem {
namespace {

std::optional<When> when_answered(const Field& when, const Questionnaire& questionnaire, const Item& item) {
  if (!item.type->accept) {
    when["item"].report(fmt::format(R"("{}" is a {} item, on which nothing can depend.)", item.id, item.type->name),
                        "Name a number, a scale, or a single or multiple choice.");
    return std::nullopt;
  }
  return When{.questionnaire = questionnaire.id,
              .item = item.id,
              .accept = item.type->accept->read(when.required("accept"), item)};
}

void report_later_item(const Field& name) {
  name.report(fmt::format(R"("{}" is not asked before this, so nobody would have answered it yet.)", name.text()),
              "Name an earlier item, or move that one up.");
}

/// Where an item is in its questionnaire: its page, and its place on that.
std::pair<std::size_t, std::size_t> place_in(const Questionnaire& questionnaire, std::string_view id) {
  for (std::size_t page = 0;; ++page) {
    const std::vector<Item>& items = questionnaire.pages.at(page).items;
    if (const auto found = std::ranges::find(items, id, &Item::id); found != items.end())
      return {page, static_cast<std::size_t>(found - items.begin())};
  }
}

std::optional<When> read_written_when(const WrittenWhen& written, const Questionnaire& questionnaire,
                                      const Study& study) {
  const Field when = written.field.object();
  if (const Item* source = questionnaire.find(when["item"].text())) {
    const auto own_place = written.items.empty() ? std::pair{written.page, std::size_t{0}}
                                                 : place_in(questionnaire, written.items.front());
    if (place_in(questionnaire, source->id) < own_place) return when_answered(when, questionnaire, *source);
    report_later_item(when["item"]);
    return std::nullopt;
  }
  const Step* step = asking_step(study, questionnaire.id);
  return step == nullptr ? std::nullopt : read_when(when, {study.steps.data(), step + 1}, step->position > 0, study);
}

}  // namespace

Schema acceptance_schema() {
  using namespace schema;
  const Schema bound = number(-max_magnitude, max_magnitude);
  return either({list(1, max_options, id()), object({{"min", bound}, {"max", bound}})});
}

SchemaKey when_key() {
  using namespace schema;
  return {"when", object({required("item", id(), "An earlier item."), required("accept", acceptance_schema())}),
          "shown only after one of these answers."};
}

std::optional<When> read_when(const Field& when, std::span<const Step> earlier, bool in_trials, const Study& study) {
  const Field name = when.required("item");
  if (!name) return std::nullopt;
  Names known;
  for (std::size_t index = earlier.size(); index-- > 0;) {
    const Step& step = earlier[index];
    if (step.offer() != Offer::questions || step.name.empty()) continue;
    const Questionnaire& questionnaire = study.questionnaires.at(step.name);
    std::ranges::copy(item_ids(questionnaire), std::back_inserter(known));
    const Item* item = questionnaire.find(name.text());
    if (item == nullptr) continue;
    if (in_trials || step.position == 0) return when_answered(when, questionnaire, *item);
    name.report(fmt::format(R"("{}" is asked in each trial, so it has several answers by now.)", item->id),
                "Move this into the trials, or ask that once.");
    return std::nullopt;
  }
  if (std::ranges::any_of(study.questionnaires,
                          [&](const auto& one) { return one.second.find(name.text()) != nullptr; })) {
    report_later_item(name);
  } else if (name.is_text()) {
    name.report(fmt::format(R"(No questionnaire has an item "{}".)", name.text()),
                known.empty() ? "Name an earlier item by its id." : suggestion(name.text(), known));
  }
  return std::nullopt;
}

void read_questionnaire_whens(const QuestionnaireFile& file, Study& study) {
  if (!file.whole) return;
  Questionnaire& questionnaire = study.questionnaires.at(file.questionnaire.id);
  for (const WrittenWhen& written : file.whens) {
    const std::optional<When> when = read_written_when(written, questionnaire, study);
    QuestionnairePage& page = questionnaire.pages.at(written.page);
    if (written.items.empty()) page.when = when;
    for (Item& item : page.items) {
      if (std::ranges::count(written.items, item.id) > 0) item.when = when;
    }
  }
}

}  // namespace tandem
