#include "analysis/cronbach_alpha.hpp"
#include "harness/results/report/sections.hpp"
#include "reports/apa.hpp"

namespace tandem::results {
namespace {

/// Some items of a questionnaire, as they were answered in one condition.
struct ItemSet {
  const Questionnaire& questionnaire;
  const Responses& responses;
  const Condition* condition;  ///< Null if they are asked once.

  /// Those who answered every item that the condition asks.
  analysis::Sample sample_of(const std::vector<std::string>& ids) const {
    analysis::Factor items{.name = "item"};
    std::map<std::string_view, analysis::Unit> people;
    for (const std::string& id : ids) {
      const Item& item = *questionnaire.find(id);
      if (!is_asked(item, condition)) continue;
      items.levels.push_back(id);
      for (const Response& response : responses.to(questionnaire.id, id)) {
        const auto value = analysis::to_number(response.value);
        if (!value || (condition != nullptr && response.condition != condition->id)) continue;
        people[response.participant].values.push_back(item.reversed ? item.min + item.max - *value : *value);
      }
    }
    analysis::Sample sample{.within = {items}};
    for (auto& [id, unit] : people) {
      if (unit.values.size() == items.levels.size()) sample.units.push_back(std::move(unit));
    }
    return sample;
  }

  void add_row(reports::Grid::Group& group, const std::string& label, const std::vector<std::string>& ids) const {
    if (const auto found = cronbach_alpha(sample_of(ids))) {
      group.rows.push_back({label, std::to_string(found->items), std::to_string(found->n),
                            reports::proportion(found->alpha), reports::proportion_interval(found->ci)});
    }
  }
};

void add_scale(reports::Grid& grid, const Study& study, const AskedQuestionnaire& asked, const Responses& responses,
               const Scale& scale) {
  const auto add_group = [&](const std::string& title, const std::vector<std::string>& ids) {
    reports::Grid::Group& group = grid.groups.emplace_back(reports::Grid::Group{.title = title});
    ItemSet items{.questionnaire = *asked.questionnaire, .responses = responses, .condition = nullptr};
    if (!asked.per_trial) {
      items.add_row(group, "Asked once", ids);
      return;
    }
    for (const Condition& condition : study.conditions) {
      items.condition = &condition;
      items.add_row(group, condition.label, ids);
    }
  };
  add_group(scale.label, scale.items);
  for (const Dimension& dimension : scale.dimensions) add_group(scale.label + ": " + dimension.label, dimension.items);
}

}  // namespace

reports::Section reliability_section(const Study& study, const Responses& responses) {
  reports::Grid grid{.title = "Cronbach’s alpha of each scale",
                     .header = {"", "Items", reports::italic("n"), "α", "95% CI"},
                     .note =
                         "By participant, among those who answered every item asked, after any reversal. Intervals "
                         "are Feldt’s. Where α is undefined, there is no row."};
  for (const AskedQuestionnaire& asked : asked_questionnaires(study)) {
    for (const Scale& scale : asked.questionnaire->scales) add_scale(grid, study, asked, responses, scale);
  }
  reports::Section section{.title = "Reliability"};
  section.add_any(std::move(grid));
  return section;
}

}  // namespace tandem::results
