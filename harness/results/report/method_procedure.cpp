#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/results/report/attrition.hpp"
#include "harness/results/report/irregular_trials.hpp"
#include "harness/results/report/method.hpp"
#include "harness/results/report/sections.hpp"
#include "harness/study/definition/language.hpp"
#include "harness/study/steps/packet_text.hpp"
#include "support/markdown.hpp"
#include "support/media.hpp"
#include "support/text.hpp"

namespace tandem::results {
namespace {

constexpr std::string_view answering_verb = "answered ";

/// Its name, and where it is left out.
std::string asked_in_words(const Study& study, const Step& step) {
  const Questionnaire& questionnaire = study.questionnaires.at(step.name);
  const std::string name = questionnaire_name(study, questionnaire);
  std::vector<std::string> skipped;
  for (const Condition& condition : study.conditions) {
    const auto asked = [&](const Item& item) { return is_asked(item, step.position == 0 ? nullptr : &condition); };
    if (std::ranges::none_of(questionnaire.items(), asked)) skipped.push_back(condition.label);
  }
  return name + (step.occasion.empty() ? "" : " (" + step.occasion + ")") +
         (skipped.empty() ? "" : " (except in " + reports::listed(skipped) + ")");
}

void add_step(std::vector<std::string>& steps, const std::string& text) {
  if (text.empty() || std::ranges::count(steps, text) > 0) return;
  if (text.starts_with(answering_verb) && !steps.empty() && steps.back().starts_with(answering_verb)) {
    steps.back() += " and then " + text.substr(answering_verb.size());
  } else {
    steps.push_back(text);
  }
}

/// " (with a picture and a video)"
std::string media_in_words(const Study& study, const Step& step) {
  std::set<std::string> pages;
  if (step.offer() == Offer::page && step.type->page == nullptr) pages.insert(step.name);
  for (const Condition& condition : study.conditions) {
    if (step.type->page != nullptr) pages.insert(condition.tutorial);
  }
  std::set<std::string> kinds;
  for (const std::string& page : pages) {
    constexpr std::array names{"pictures", "sound", "video", "captions"};  // By MediaKind.
    for (const MediaUse& use : media_in(study.pages.at(page))) {
      if (study.media.contains(use.path))
        kinds.insert(names.at(static_cast<std::size_t>(media_type_of(use.path)->kind)));
    }
  }
  return kinds.empty() ? "" : " (with " + reports::listed({kinds.begin(), kinds.end()}) + ")";
}

std::string step_in_words(const Study& study, const Step& step) {
  std::string text = step.type->in_method(study, step);
  if (text.empty()) return text;
  text += step.offer() == Offer::questions ? asked_in_words(study, step) : media_in_words(study, step);
  if (step.per == Per::change_of_condition) text += " (only between conditions)";
  if (step.per == Per::condition && study.repeats > 1) text += " (once in each condition)";
  if (step.when) text += fmt::format(" (only if {})", when_in_words(study, *step.when));
  return text;
}

std::string presentation_in_words(const Study& study) {
  std::size_t conditional = 0;
  for (const AskedQuestionnaire& asked : asked_questionnaires(study)) {
    for (const QuestionnairePage& page : asked.questionnaire->pages) {
      for (const Item& item : page.items) conditional += page.when || item.when ? 1 : 0;
    }
  }
  return paragraph_of(
      {conditional == 0 ? ""
                        : fmt::format("{} {} asked only after a certain answer.", counted(conditional, "question"),
                                      conditional == 1 ? "was" : "were"),
       study.language == "en" ? "" : fmt::format("The study was shown in {}.", language_name(study.language))});
}

std::string steps_in_words(const Study& study, bool all_stayed) {
  std::array<std::vector<std::string>, 3> parts;  // Before, in and after the trials.
  for (std::size_t part = 0; const Step& step : study.steps) {
    if (step.position > 0) part = 1;
    if (step.position == 0 && part == 1) part = 2;
    if (!step.is_repetition()) add_step(parts.at(part), step_in_words(study, step));
  }
  const std::size_t trials = study.orders.front().trials.size();
  return paragraph_of(
      {fmt::format("Participants {}.", reports::listed(parts[0])),
       fmt::format("In {} they {}.", trials == 1 ? "one trial" : fmt::format("each of {} trials", trials),
                   reports::listed(parts[1])),
       parts[2].empty()
           ? ""
           : fmt::format("Finally, {} {}.", all_stayed ? "they" : "those who stayed", reports::listed(parts[2]))});
}

std::string limit_in_words(const Study& study) {
  const std::optional<Duration> limit = planned_limit(study);
  return limit ? fmt::format("A trial began with a time limit of {}.", minutes_in_words(*limit))
               : "Trials had no time limit.";
}

std::string irregularities_in_words(const AsRun& run) {
  std::size_t begun = 0;
  for (const Team& team : run.flow().teams()) begun += team.trials.size();
  std::size_t analysed = 0;
  for (const Team* team : run.teams()) analysed += team->trials.size();
  std::multiset<Duration> limits;
  std::map<std::string, std::size_t> endings;
  for (const IrregularTrial& trial : irregular_trials(run.flow())) {
    if (trial.extended) limits.insert(*trial.run->limit);
    if (!trial.ending.empty()) ++endings[trial.ending];
  }

  std::vector<std::string> clauses;
  if (!limits.empty()) {
    const Duration least = *limits.begin();
    const Duration most = *limits.rbegin();
    clauses.push_back(count_with_verb(limits.size(), "were extended by the researcher, to ") +
                      (least == most ? "" : fmt::format("between {:g} and ", in_seconds(least) / 60)) +
                      minutes_in_words(most));
  }
  for (const auto& [ending, count] : endings) clauses.push_back(count_with_verb(count, ending));
  const bool any_limit =
      std::ranges::any_of(run.studies(), [](const Study* one) { return planned_limit(*one).has_value(); });
  if (clauses.empty())
    return begun == 0 ? "" : "Every trial was completed" + std::string{any_limit ? ", and none was extended." : "."};
  return fmt::format("Of the {} that began{}, {}.", counted(begun, "trial"),
                     begun == analysed ? "" : " (analysed or not)", fmt::join(clauses, "; "));
}

}  // namespace

std::string questionnaire_name(const Study& study, const Questionnaire& questionnaire) {
  for (const auto& [id, other] : study.questionnaires) {
    const auto scale = std::ranges::find(other.scales, questionnaire.id, &Scale::comparisons);
    if (scale != other.scales.end()) return "the paired comparisons of the " + scale->label;
  }
  return "the " + title_of(questionnaire) + " questionnaire";
}

std::string procedure_text(const Evidence& evidence, const AsRun& run) {
  const bool all_stayed = losses_of(evidence, true).empty();
  std::size_t moved = 0;
  for (const Team* team : run.teams()) {
    for (const ParticipantId id : team->members) moved += evidence.milestones.at(id).moved_past_a_step ? 1 : 0;
  }
  return paragraph_of(
      {run.by_version([&](const Study& study) { return steps_in_words(study, all_stayed); }),
       moved == 0 ? "" : fmt::format("The researcher moved {} past an unfinished step.", counted(moved, "participant")),
       run.by_version(presentation_in_words), run.by_version(limit_in_words), irregularities_in_words(run)});
}

}  // namespace tandem::results
