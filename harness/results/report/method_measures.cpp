#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include "harness/results/report/irregular_trials.hpp"
#include "harness/results/report/method.hpp"
#include "harness/results/report/sections.hpp"
#include "harness/study/measures/activity_columns.hpp"
#include "harness/study/measures/tool_measures.hpp"
#include "support/text.hpp"

namespace tandem::results {
namespace {

std::string primary_measures_in_words(const Findings& findings) {
  std::vector<std::string> labels;
  for (const reports::MeasureFindings& one : findings) {
    if (one.role == reports::Role::primary && std::ranges::count(labels, one.label) == 0) labels.push_back(one.label);
  }
  if (labels.empty()) return "The plan named no primary measure.";
  const bool others = std::ranges::count(findings, reports::Role::secondary, &reports::MeasureFindings::role) > 0;
  return fmt::format("The primary {} {}{}.", labels.size() == 1 ? "measure was" : "measures were",
                     reports::listed(labels), others ? "; the rest were secondary" : "");
}

/// The label of the first of these measures of the trial that the plan has, or nothing.
std::string planned_label(const Study& study, std::initializer_list<std::string_view> ids) {
  for (const std::string_view id : ids) {
    const auto one = std::ranges::find(study.plan.measures, trial_column(study, id), &Measure::id);
    if (one != study.plan.measures.end()) return one->label;
  }
  return {};
}

std::string time_definitions(const Evidence& evidence, const AsRun& run) {
  const std::string of_team = planned_label(*evidence.study, {"seconds", "team_seconds", "seconds_when_correct"});
  const std::string own = planned_label(*evidence.study, {"own_seconds"});
  if (of_team.empty() && own.empty()) return {};
  const bool capped =
      std::ranges::any_of(run.studies(), [](const Study* study) { return planned_limit(*study).has_value(); });
  const bool stopped = distinct(evidence.scores, "outcome").contains("stopped");
  const char* until = run.unit() == "team"
                          ? " was the team’s in every condition: it ran until the last member was done."
                          : " ran until the participant was done.";
  return paragraph_of({of_team.empty() ? "" : of_team + until,
                       own.empty() ? "" : own + " was each person’s: it ran until they were done.",
                       fmt::format("Times left out pauses{}{}.", capped ? " and were capped at the trial’s limit" : "",
                                   stopped ? "; a trial that was stopped has none" : "")});
}

std::string correctness_definition(const Study& study) {
  const std::string label = planned_label(study, {"correctness"});
  return label.empty() ? "" : label + " was the share of the task’s checks that the final work passed.";
}

std::string tool_measure_definitions(const Study& study) {
  std::vector<std::string> sentences;
  for (const ToolMeasure& measure : study.tool_measures) {
    const auto planned = std::ranges::find(study.plan.measures, measure.id, &Measure::id);
    if (planned != study.plan.measures.end())
      sentences.push_back(fmt::format("{} was the {}.", planned->label, definition_of(measure)));
  }
  return paragraph_of(sentences);
}

/// Each by the first sentence that the codebook has on it.
std::string conduct_definitions(const Study& study) {
  const std::vector<ScoreColumn> columns = conduct_columns(study);
  std::vector<std::string> definitions;
  for (const Measure& planned : study.plan.measures) {
    const auto column = std::ranges::find(columns, planned.id, &ScoreColumn::name);
    if (column == columns.end()) continue;
    std::string meaning = column->meaning.substr(0, (column->meaning + " ").find(". "));
    meaning.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(meaning.front())));
    const std::string definition = fmt::format("{} ({})", planned.label, meaning);
    if (std::ranges::count(definitions, definition) == 0) definitions.push_back(definition);
  }
  return definitions.empty() ? "" : fmt::format("For each person, the log gave {}.", reports::listed(definitions));
}

struct PublishedInstrument {
  std::string_view name;
  Source source;
  std::string_view items;  ///< Their ids, sorted. A scale's own id and label could be anything's.
};

constexpr std::array published_instruments{
    PublishedInstrument{"Creativity Support Index", Source::csi,
                        "collaboration_1 collaboration_2 enjoyment_1 enjoyment_2 exploration_1 exploration_2 "
                        "expressiveness_1 expressiveness_2 immersion_1 immersion_2 results_1 results_2"},
    PublishedInstrument{"System Usability Scale", Source::sus,
                        "sus_1 sus_10 sus_2 sus_3 sus_4 sus_5 sus_6 sus_7 sus_8 sus_9"},
    PublishedInstrument{"NASA Task Load Index", Source::nasa_tlx,
                        "effort frustration mental performance physical temporal"}};

std::string source_of_scale(const Scale& scale, References& references) {
  const std::set<std::string> items{scale.items.begin(), scale.items.end()};
  const auto known =
      std::ranges::find(published_instruments, fmt::to_string(fmt::join(items, " ")), &PublishedInstrument::items);
  if (known == published_instruments.end()) return "[cite its source]";
  if (scale.label == known->name) return fmt::format("({})", references.cite(known->source));
  return fmt::format("({}; {})", known->name, references.cite(known->source));
}

/// "12 items, rated from 0 to 10". It gives no range unless they share one.
std::string items_in_words(const Questionnaire& questionnaire, const std::vector<std::string>& ids,
                           std::string_view noun) {
  std::set<std::string> ranges;
  for (const std::string& id : ids) {
    const Item& item = *questionnaire.find(id);
    ranges.insert(item.type->rated ? fmt::format(", rated from {} to {}", item.min, item.max) : "");
  }
  return counted(ids.size(), noun) + (questionnaire.stand_in ? " in stand-in wording" : "") +
         (ranges.size() == 1 ? *ranges.begin() : "");
}

std::string scale_in_words(const Questionnaire& questionnaire, const Scale& scale, References& references) {
  const std::string opening = fmt::format("The {} score {}", scale.label, source_of_scale(scale, references));
  const std::string items = items_in_words(questionnaire, scale.items, "item");
  if (scale.rule == ScaleRule::weighted) {
    return fmt::format("{} came from {}, in {} factors weighted by paired comparisons.", opening, items,
                       scale.dimensions.size());
  }
  return fmt::format("{} was the {}{} of {}.", opening, scale.multiplier == 1 && scale.offset == 0 ? "" : "rescaled ",
                     scale.rule == ScaleRule::sum ? "sum" : "mean", items);
}

/// A weighted scale less one of its factors, if that is analysed.
std::string lesser_scales_in_words(const Scale& scale, const Findings& findings) {
  std::vector<std::string> sentences;
  for (const Dimension& dimension : scale.dimensions) {
    const auto one = std::ranges::find(findings, without_column(scale, dimension), &reports::MeasureFindings::id);
    if (one == findings.end()) continue;
    sentences.push_back(fmt::format("{} weighted only the {} factors other than {}, and had the same range.",
                                    one->label, scale.dimensions.size() - 1, dimension.label));
  }
  return paragraph_of(sentences);
}

/// Those of its columns that the plan has.
std::string quiz_in_words(const Study& study, const Questionnaire& quiz, const Findings& findings) {
  const auto questions = std::ranges::count_if(quiz.items(), [](const Item& item) { return item.accept.has_value(); });
  const std::string right =
      fmt::format("the number of right answers to the {} of {}",
                  counted(static_cast<std::size_t>(questions), "question"), questionnaire_name(study, quiz));
  const std::map<std::string, std::string> meanings{
      {quiz_column(quiz.id, "first_try"), right + ", at the first try"},
      {quiz_column(quiz.id, "last_try"), right + ", at the last try"},
      {quiz_column(quiz.id, "tries"), "the most tries at a page of " + questionnaire_name(study, quiz)}};
  std::vector<std::string> sentences;
  for (const reports::MeasureFindings& one : findings) {
    const auto meaning = meanings.find(column_called(study, one.id).value_or(ScoreColumn{}).stem);
    if (meaning != meanings.end() && one.decides())
      sentences.push_back(fmt::format("{} was {}.", one.label, meaning->second));
  }
  return paragraph_of(sentences);
}

/// Those of its items that the plan analyses one by one.
std::string single_items_in_words(const Study& study, const Questionnaire& questionnaire, const Findings& findings) {
  std::vector<std::string> items;
  std::string label;
  for (const ScoreColumn& column : score_columns(study)) {
    const auto planned = std::ranges::find_if(
        findings, [&](const auto& one) { return (one.id == column.name || one.id == column.stem) && one.decides(); });
    if (planned == findings.end() || column.questionnaire != questionnaire.id || column.item.empty()) continue;
    if (std::ranges::count(items, column.item) == 0) items.push_back(column.item);
    label = planned->label;
  }
  if (items.empty()) return {};
  const std::string name = questionnaire_name(study, questionnaire);
  return items.size() == 1
             ? fmt::format("In {}, {} came from {}.", name, label, items_in_words(questionnaire, items, "item"))
             : fmt::format("From {} we analysed {}.", name, items_in_words(questionnaire, items, "single item"));
}

/// Every scale that was asked, and the items that the plan analyses one by one.
std::string instruments_in_words(const Study& study, const Findings& findings, References& references) {
  std::vector<std::string> sentences;
  for (const AskedQuestionnaire& asked : asked_questionnaires(study)) {
    const Questionnaire& questionnaire = *asked.questionnaire;
    for (const Scale& scale : questionnaire.scales) {
      sentences.push_back(scale_in_words(questionnaire, scale, references));
      sentences.push_back(lesser_scales_in_words(scale, findings));
    }
    if (asked.step->tries > 0) sentences.push_back(quiz_in_words(study, questionnaire, findings));
    sentences.push_back(single_items_in_words(study, questionnaire, findings));
  }
  return paragraph_of(sentences);
}

}  // namespace

std::string measures_text(const Evidence& evidence, const AsRun& run, const Findings& findings,
                          References& references) {
  const Study& planned = *evidence.study;
  return paragraph_of(
      {primary_measures_in_words(findings), time_definitions(evidence, run), correctness_definition(planned),
       tool_measure_definitions(planned),
       run.by_version([&](const Study& study) { return instruments_in_words(study, findings, references); }),
       conduct_definitions(planned)});
}

}  // namespace tandem::results
