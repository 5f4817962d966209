#include "harness/results/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "harness/results/cells.hpp"
#include "harness/results/codebook.hpp"
#include "harness/results/rating_tables.hpp"
#include "harness/study/definition/embeds.hpp"
#include "harness/study/measures/activity_columns.hpp"
#include "harness/study/measures/tool_measures.hpp"

namespace tandem::results {
namespace {

std::string finished_cell(const TrialResult& result) {
  return result.finished ? fmt::format("{:d}", *result.finished) : "";
}

std::string outcome_cell(std::optional<Outcome> outcome) {
  if (!outcome) return "unfinished";
  constexpr std::array names{"completed", "timeout", "stopped", "abandoned"};
  return names.at(static_cast<std::size_t>(*outcome));
}

std::string order_of(const Dataset& data, const Participant& person) {
  return person.team == 0 ? "" : data.flow().team(person.team).order;
}

std::string role_cell(const Dataset& data, const Participant& person, const TrialResult& result) {
  const TeamRole* role = data.flow().role_at(person, result.position);
  return role != nullptr ? role->id : "";
}

/// The cells of `trial_columns`.
Cells trial_cells(const Dataset& data, const Participant& person, const TrialResult& result) {
  return {participant_name(person.id), team_name(person.team), order_of(data, person),      count_cell(result.position),
          result.trial.task,           result.trial.condition, outcome_cell(result.outcome)};
}

Cells typing_cells(const telemetry::Typed* typed) {
  if (typed == nullptr) return Cells(4);
  return {seconds_cell(typed->typing_ms), fmt::to_string(typed->keystrokes), fmt::to_string(typed->pastes),
          fmt::to_string(typed->pasted_characters)};
}

void add_responses(const Dataset& data, const Participant& person, std::size_t index, analysis::Table& table) {
  const Sitting& sitting = person.sittings[index];
  const Study& study = data.flow().study_of(person);
  const std::string condition =
      sitting.position == 0 ? "" : study.order(order_of(data, person)).trials.at(sitting.position - 1).condition;
  const auto add = [&](const std::string& item, const Answer& answer, std::size_t shown) {
    const Item& asked = *study.questionnaires.at(sitting.questionnaire).find(item);
    const std::optional<Time> time = data.answered_at(person.id, index, item);
    for (std::size_t rank = 0; const std::string& value : values_of(answer)) {
      if (asked.type->ranked && answer.state == AnswerState::answered) ++rank;
      Cells cells{participant_name(person.id),
                  team_name(person.team),
                  count_cell(sitting.position),
                  condition,
                  sitting.questionnaire,
                  item,
                  value,
                  state_cell(answer.state),
                  count_cell(rank),
                  count_cell(shown),
                  time ? iso_8601(*time) : "",
                  fmt::to_string(data.simulated()),
                  sitting.occasion,
                  writes_in(asked, {value}) ? answer.text : ""};
      const bool typed = answer.state == AnswerState::answered && (asked.options.empty() || writes_in(asked, {value}));
      std::ranges::move(typing_cells(typed ? data.typing(person.id, sitting, item) : nullptr),
                        std::back_inserter(cells));
      table.add_row(cells);
    }
  };
  std::size_t shown = 0;
  for (const Arrangement::Page& page : sitting.arrangement.pages) {
    for (const std::string& item : page.items) {
      const auto answer = sitting.answers.find(item);
      add(item, answer == sitting.answers.end() ? Answer{} : answer->second, ++shown);
    }
  }
  for (const std::string& item : sitting.arrangement.not_applicable)
    add(item, {.state = AnswerState::not_applicable}, 0);
}

/// The columns of scores.csv that depend on the version of the study.
struct VersionColumns {
  std::vector<ScoreColumn> scores;
  std::vector<std::pair<const MeasureType*, std::string>> measures;
};

VersionColumns version_columns(const Study& study) {
  VersionColumns columns{.scores = score_columns(study)};
  for (const MeasureType& measure : MeasureType::all()) {
    if (measure.is_in(study)) columns.measures.emplace_back(&measure, column_for(study, measure));
  }
  return columns;
}

Performance performance_of(const Dataset& data, const Participant& person, const TrialResult& result) {
  Performance trial{.person = &person, .result = result};
  for (const ParticipantId id : data.flow().seats_in(data.flow().team(person.team), result.position))
    trial.team.push_back(data.activity(data.flow().participant(id), result.position));
  return trial;
}

/// Nothing unless the sitting is a quiz, and each of its pages was got right or used every try.
Scores quiz_scores(const Study& study, const Sitting& sitting) {
  const std::size_t allowed = study.steps.at(sitting.step).tries;
  const Questionnaire& quiz = study.questionnaires.at(sitting.questionnaire);
  Scores scores;
  for (std::size_t page = 0; page < sitting.arrangement.pages.size(); ++page) {
    const std::vector<std::string>& items = sitting.arrangement.pages[page].items;
    if (items.empty()) continue;
    const std::size_t tries = sitting.tries_at(page);
    if (tries == 0 || (tries < allowed && !sitting.marks.at(page).back().empty())) return {};
    const auto marked =
        std::ranges::count_if(items, [&](const std::string& id) { return quiz.find(id)->accept.has_value(); });
    const auto right = [&](const std::vector<std::string>& wrong) {
      return static_cast<double>(marked - std::ranges::count_if(wrong, [&](const std::string& id) {
                                   return std::ranges::count(items, id) > 0;
                                 }));
    };
    const auto score = [&](std::string_view part) -> double& {
      return scores[on_occasion(quiz_column(quiz.id, part), sitting.occasion)];
    };
    score("first_try") += right(sitting.marks.at(page).front());
    score("last_try") += right(sitting.marks.at(page).back());
    score("tries") = std::max(score("tries"), static_cast<double>(tries));
  }
  return scores;
}

void add_answer_cells(const Dataset& data, const Participant& person, std::size_t position,
                      const std::vector<ScoreColumn>& columns, std::map<std::string, std::string>& cells) {
  const Study& study = data.flow().study_of(person);
  AnswerSheets sheets = data.answers(person, position);
  Scores scores = scale_scores(study, sheets);
  for (const Sitting* sitting : data.sittings(person, position)) scores.merge(quiz_scores(study, *sitting));
  for (const auto& [name, score] : scores) cells[name] = number_cell(score);
  for (const ScoreColumn& column : columns) {
    if (column.item.empty()) continue;
    const Answer& answer = sheets[sheet_name(column.questionnaire, column.occasion)][column.item];
    cells[column.name] = column.write_in ? answer.text : fmt::to_string(fmt::join(values_of(answer), ";"));
  }
}

/// One row of scores.csv, by column name. `columns` are those of the person's version.
std::map<std::string, std::string> score_cells(const Dataset& data, const Participant& person,
                                               const TrialResult& result, const VersionColumns& columns) {
  const Study& study = data.flow().study_of(person);
  const Condition& condition = study.condition(result.trial.condition);
  std::map<std::string, std::string> cells = condition.levels;
  for (std::size_t index = 0; std::string& cell : trial_cells(data, person, result)) {
    cells[std::string{trial_columns.at(index++)}] = std::move(cell);
  }
  if (!study.roles.empty()) cells["role"] = role_cell(data, person, result);
  cells["simulated"] = fmt::to_string(data.simulated());
  if (study.repeats > 1) cells["repeat"] = count_cell(((result.position - 1) % study.repeats) + 1);
  add_answer_cells(data, person, result.position, columns.scores, cells);
  for (const ToolMeasure& measure : study.tool_measures) {
    const std::optional<double> value = value_of(measure, data.reported(person.id, result.position));
    if (value && is_in_a_tool(condition, data.flow().study_of(person).tasks.at(result.trial.task)))
      cells[measure.id] = number_cell(*value);
  }
  for (const auto& [name, mean] : judged_scores(data.flow(), person.id, result.position))
    cells.try_emplace(name, number_cell(mean));
  const Performance trial = performance_of(data, person, result);
  for (const auto& [measure, column] : columns.measures) {
    if (measure->applies && !measure->applies(study, condition)) continue;
    if (const std::optional<double> value = measure->of(trial)) cells[column] = number_cell(*value);
  }
  return cells;
}

/// A condition's place in the latest version. One that only earlier versions have comes after them all.
std::ptrdiff_t place_of(const Dataset& data, const TrialResult& result) {
  const std::vector<Condition>& conditions = data.study().conditions;
  return std::ranges::find(conditions, result.trial.condition, &Condition::id) - conditions.begin();
}

struct Scored {
  const Participant* person;
  std::vector<TrialResult> trials;
};

/// Sorted so that conditions first appear in the study's order, also where each team meets only some of them.
std::vector<Scored> included_participants(const Dataset& data) {
  const auto place = [&](const TrialResult& result) { return place_of(data, result); };
  std::vector<Scored> included;
  for (const Team& team : data.flow().teams()) {
    for (const ParticipantId id : team.members) {
      const Participant& person = data.flow().participant(id);
      if (data.standing(person) != Standing::included) continue;
      std::ranges::stable_sort(included.emplace_back(Scored{&person, data.trials(person)}).trials, {}, place);
    }
  }
  std::ranges::stable_sort(included, {}, [&](const Scored& scored) { return place(scored.trials.front()); });
  return included;
}

}  // namespace

analysis::Table participants_table(const Dataset& data) {
  analysis::Table table{column_names(Sheet::participants, data.flow())};
  for (const Participant& person : data.flow().participants()) {
    const Standing standing = data.standing(person);
    table.add_row({participant_name(person.id), team_name(person.team), order_of(data, person),
                   person.ending ? std::string{name_of(*person.ending)} : "unfinished",
                   fmt::to_string(standing != Standing::included), std::string{reason_for(standing)},
                   count_cell(person.version), fmt::to_string(data.simulated()), person.device.browser,
                   person.device.width > 0 ? fmt::to_string(person.device.width) : "",
                   person.device.height > 0 ? fmt::to_string(person.device.height) : "", iso_8601(person.consented),
                   standing == Standing::withdrew ? "" : seconds_cell(person.waited),
                   fmt::to_string(fmt::join(person.failed_checks, ";")), person.exclusion,
                   fmt::to_string(person.erased)});
  }
  return table;
}

analysis::Table notes_table(const Dataset& data) {
  analysis::Table table{column_names(Sheet::notes, data.flow())};
  for (const Participant& person : data.flow().participants()) {
    if (person.notes.empty()) continue;
    table.add_row(
        {participant_name(person.id), team_name(person.team), person.notes, fmt::to_string(data.simulated())});
  }
  return table;
}

analysis::Table outside_ids_table(const Dataset& data) {
  analysis::Table table{column_names(Sheet::outside_ids, data.flow())};
  for (const Participant& person : data.flow().participants()) {
    if (person.ending == Ending::withdrew) continue;
    const auto& [id, study, session] = person.outside_id;
    const std::string booking = person.booking == 0 ? "" : data.flow().bookings().at(person.booking - 1).label;
    if (!id.empty() || !booking.empty()) table.add_row({participant_name(person.id), id, study, session, booking});
  }
  return table;
}

analysis::Table trials_table(const Dataset& data) {
  analysis::Table table{column_names(Sheet::trials, data.flow())};
  for (const Participant& person : data.flow().participants()) {
    for (const TrialResult& result : data.trials(person)) {
      Cells cells = trial_cells(data, person, result);
      cells.insert(cells.end(), {seconds_cell(result.time), seconds_cell(result.own), seconds_cell(result.time),
                                 seconds_cell(result.paused), fmt::to_string(data.simulated()),
                                 role_cell(data, person, result), finished_cell(result), seconds_cell(result.limit)});
      table.add_row(cells);
    }
  }
  return table;
}

analysis::Table responses_table(const Dataset& data) {
  analysis::Table table{column_names(Sheet::responses, data.flow())};
  for (const Participant& person : data.flow().participants()) {
    if (person.ending == Ending::withdrew) continue;
    for (std::size_t index = 0; index < person.sittings.size(); ++index) add_responses(data, person, index, table);
  }
  return table;
}

analysis::Table scores_table(const Dataset& data) {
  analysis::Table table{column_names(Sheet::scores, data.flow())};
  std::vector<VersionColumns> by_version;
  for (std::size_t version = 1; version <= data.flow().latest_version(); ++version)
    by_version.push_back(version_columns(data.flow().study(version)));
  for (const auto& [person, trials] : included_participants(data)) {
    for (const TrialResult& result : trials) {
      auto by_name = score_cells(data, *person, result, by_version[person->version - 1]);
      Cells cells;
      for (const std::string& name : table.columns()) cells.push_back(std::move(by_name[name]));
      table.add_row(cells);
    }
  }
  return table;
}

}  // namespace tandem::results
