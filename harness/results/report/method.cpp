#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/results/recruitment_words.hpp"
#include "harness/results/report/answers.hpp"
#include "harness/results/report/run_plan.hpp"
#include "harness/results/report/sections.hpp"
#include "reports/analysis_method.hpp"
#include "reports/apa.hpp"
#include "support/text.hpp"

namespace tandem::results {
namespace {

using Words = std::vector<std::string>;

/// Only the items with the ids `age` and `gender` can be put into a sentence.
reports::Text demographic_sentence(const AskedItem& asked) {
  if (const auto age = summary_of(asked); age && asked.item->id == "age") {
    return fmt::format("They were aged {} to {} (", age->least, age->most) + reports::italic("M") + " = " +
           reports::decimal(age->descriptives.mean, 1) + ", " + reports::italic("SD") + " = " +
           reports::decimal(age->descriptives.sd, 1) + ").";
  }
  if (asked.item->id != "gender" || asked.item->options.empty()) return {};
  Words genders;
  for (const auto& [label, count] : tallies_of(asked)) genders.push_back(fmt::format("“{}” ({})", label, count));
  return genders.empty() ? "" : fmt::format("They gave their gender as {}.", reports::listed(genders));
}

reports::Text participants_text(const Evidence& evidence, const Responses& responses) {
  const Study& study = *evidence.study;
  const std::size_t analysed = distinct(evidence.scores, "participant").size();
  const std::size_t teams = distinct(evidence.scores, "team").size();
  std::vector<reports::Text> all{fmt::format(
      "Of {} who consented, we analysed {}{}.",
      counted(evidence.participants.row_count(), evidence.simulated ? "simulated participant" : "participant"),
      analysed, study.team_size > 1 ? fmt::format(", in {} of {}", counted(teams, "team"), study.team_size) : "")};
  std::vector<reports::Text> reasons;
  for (const std::string& reason : distinct(evidence.participants, "reason")) {
    reasons.emplace_back(
        fmt::format("{} ({})", reason, distinct(evidence.participants, "participant", {{"reason", reason}}).size()));
  }
  if (!reasons.empty()) all.push_back("The others were left out: " + joined(reasons, "; ") + ".");
  for (const AskedItem& asked : asked_once(study, responses, true)) all.push_back(demographic_sentence(asked));
  all.emplace_back(recruitment_in_words(study));
  all.emplace_back("[Say where they were recruited, how they were paid, and who approved the study.]");
  return joined(all, " ");
}

std::string roles_sentences(const Study& study) {
  if (study.roles.empty()) return "";
  Words labels;
  std::string rights;
  for (const TeamRole& role : study.roles) {
    labels.push_back(role.label);
    Words parts;
    for (std::size_t index = 0; index < right_names.size(); ++index) {
      if (role.rights.has(static_cast<Right>(index))) parts.emplace_back(right_names.at(index));
    }
    rights += fmt::format(" The {} could change {}.", role.label,
                          parts.empty() ? "nothing" : "the " + reports::listed(parts));
  }
  const bool alone =
      std::ranges::any_of(study.conditions, [](const Condition& one) { return one.sharing.mode == Mode::none; });
  return fmt::format(" The members had the roles {}, which {}.{}{}", reports::listed(labels),
                     study.swap_roles ? "they swapped between trials" : "they kept throughout", rights,
                     alone ? " Members who worked alone had no role." : "");
}

std::string design_text(const Study& study) {
  Words factors;
  for (const Factor& factor : study.factors) {
    Words levels;
    for (const Level& level : factor.levels) levels.push_back(level.label);
    factors.push_back(fmt::format("{} ({}) varied {} {}", factor.label, fmt::join(levels, ", "),
                                  factor.between ? "between" : "within",
                                  study.team_size > 1 ? "teams" : "participants"));
  }
  std::string text = study.conditions.size() > 1 ? reports::listed(factors) + "." : "There was one condition.";
  const std::size_t trials = study.orders.front().trials.size();
  text += fmt::format(" Each {} did {}", study.team_size > 1 ? "team" : "participant", counted(trials, "trial"));
  text += trials > 1 && study.orders.size() > 1 ? fmt::format(", in one of {} orders.", study.orders.size()) : ".";
  if (task_confounded_with_position(study)) text += " Tasks were not counterbalanced across positions.";
  if (task_confounded_with_condition(study)) text += " Tasks were not counterbalanced across conditions.";
  return text + roles_sentences(study);
}

/// `work` is what was built: "tree" or "scene".
std::string sharing_text(const Sharing& sharing, std::string_view work) {
  constexpr std::array modes{
      "each person worked alone on their own {}",
      "each person had their own {}, and took in the others’ additions when they chose; other changes became "
      "conflicts",
      "each person had their own {}, which took in the others’ additions at once; other changes became conflicts",
      "the team edited one shared {}"};  // By Mode.
  constexpr std::array<std::pair<bool Features::*, const char*>, 16> descriptions{
      {{&Features::game, "a game to try the {} in"},
       {&Features::liveness, "edits that took effect during play"},
       {&Features::checks, "a list of the task’s checks"},
       {&Features::done_needs_checks, "no way to finish before those passed"},
       {&Features::chat, "text chat"},
       {&Features::preview, "a preview of the others’ {}s"},
       {&Features::conflicts, "a list of conflicts to resolve"},
       {&Features::differences, "a view of the differences between {}s"},
       {&Features::history, "a history of changes"},
       {&Features::alternatives, "alternative versions"},
       {&Features::cursors, "each other’s cursors"},
       {&Features::locks, "locks on parts of the {}"},
       {&Features::pausing, "a way to pause incoming changes"},
       {&Features::notes, "notes on objects"},
       {&Features::stubs, "stubs for actions and senses that did not exist yet"},
       {&Features::board, "a feature board"}}};
  Words features;
  for (const auto& [feature, description] : descriptions) {
    if (sharing.features.*feature) features.push_back(fmt::format(fmt::runtime(description), work));
  }
  return fmt::format(fmt::runtime(modes.at(static_cast<std::size_t>(sharing.mode))), work) +
         (features.empty() ? "." : ". They had " + reports::listed(features) + ".");
}

std::string apparatus_text(const Study& study) {
  std::set<std::string> used;
  Words tasks;
  for (const Order& order : study.orders) {
    for (const Trial& trial : order.trials) {
      if (used.insert(trial.task).second) tasks.push_back("“" + study.tasks.at(trial.task).title + "”");
    }
  }
  const bool scenes =
      std::ranges::all_of(used, [&](const std::string& id) { return has_scene(study.tasks.at(id).start); });
  std::string text =
      fmt::format("Participants built {} in Tandem’s editor. The {} {}.", scenes ? "game levels" : "behaviour trees",
                  tasks.size() == 1 ? "task was" : "tasks were", reports::listed(tasks));
  for (const Condition& condition : study.conditions) {
    text += fmt::format(" In {}, {}", condition.label,
                        condition.tool.empty() ? sharing_text(condition.sharing, scenes ? "scene" : "tree")
                                               : "they used another tool instead [describe it].");
  }
  return text;
}

std::string questionnaire_text(const Study& study, const std::string& id) {
  for (const auto& [other, questionnaire] : study.questionnaires) {
    const auto scale = std::ranges::find(questionnaire.scales, id, &Scale::comparisons);
    if (scale != questionnaire.scales.end()) return "made the paired comparisons of the " + scale->label;
  }
  return "answered the " + title_of(study.questionnaires.at(id)) + " questionnaire";
}

/// Empty for a step that a reader need not know of.
std::string step_text(const Study& study, const Step& step) {
  switch (step.type) {
    case StepType::consent: return "gave consent";
    case StepType::page: return "read instructions";
    case StepType::questionnaire: return questionnaire_text(study, step.name);
    case StepType::practice: return "practised alone";
    case StepType::pairing: return study.team_size > 1 ? "were put into teams" : "";
    case StepType::tutorial: return "read about the condition";
    case StepType::task:
      if (!step.limit) return "did the task";
      return fmt::format("did the task (for at most {:g} minutes)", in_seconds(*step.limit) / 60);
    case StepType::moderated: return "talked with the researcher";
    case StepType::end: break;
  }
  return "were debriefed";
}

std::string procedure_text(const Study& study) {
  std::array<Words, 3> parts;  // Before, in and after the trials.
  for (std::size_t part = 0; const Step& step : study.steps) {
    if (step.position > 0) part = 1;
    if (step.position == 0 && part == 1) part = 2;
    const std::string text = step_text(study, step);
    if (step.position <= 1 && !text.empty() && std::ranges::count(parts.at(part), text) == 0)
      parts.at(part).push_back(text);
  }
  return fmt::format("Participants {}. In each trial they {}. Finally, they {}.", reports::listed(parts[0]),
                     reports::listed(parts[1]), reports::listed(parts[2]));
}

std::string scale_text(const Questionnaire& questionnaire, const Scale& scale) {
  const Item& item = *questionnaire.find(scale.items.front());
  std::string text = fmt::format("The {} has {}, rated from {} to {}", scale.label, counted(scale.items.size(), "item"),
                                 item.min, item.max);
  if (scale.rule == ScaleRule::weighted) {
    text += fmt::format(", in {} factors that are weighted by paired comparisons", scale.dimensions.size());
  }
  return text + (questionnaire.stand_in ? "; its wording was not the published one." : ".");
}

std::string measures_text(const Study& study, const Findings& findings) {
  Words all;
  for (const reports::Role role : {reports::Role::primary, reports::Role::secondary}) {
    Words labels;
    for (const reports::MeasureFindings& one : findings) {
      if (one.role == role) labels.push_back(one.label);
    }
    if (labels.empty()) continue;
    all.push_back(fmt::format("The {} {} {}.", name_of(role), labels.size() == 1 ? "measure was" : "measures were",
                              reports::listed(labels)));
  }
  for (const AskedQuestionnaire& asked : asked_questionnaires(study)) {
    for (const Scale& scale : asked.questionnaire->scales) all.push_back(scale_text(*asked.questionnaire, scale));
  }
  all.emplace_back("A trial’s time left out pauses.");
  return fmt::to_string(fmt::join(all, " "));
}

std::string correction_text(const Plan& plan) {
  const std::string across = reports::adjustment_name(adjustment_of(plan.across_primary));
  if (across.empty()) return "No correction was made across measures.";
  return fmt::format(
      "The tests of the primary measures were corrected together by {}’s method, and the others were not.", across);
}

}  // namespace

reports::Section method_section(const Evidence& evidence, const Responses& responses, const Findings& findings) {
  const Study& study = *evidence.study;
  reports::Section section{.title = "Method (draft)"};
  const auto add = [&](const char* title, const reports::Text& text) {
    section.add(reports::Paragraph{reports::bold(title) + " " + text});
  };
  add("Participants.", participants_text(evidence, responses));
  add("Design.", design_text(study));
  add("Apparatus and tasks.", apparatus_text(study));
  add("Procedure.", procedure_text(study));
  add("Measures.", measures_text(study, findings));
  add("Analysis.", (evidence.fixed ? "The plan was fixed when the first participant consented. " : "") +
                       exclusion_sentence(study.plan.exclude));
  std::vector<reports::Paragraph> tests = analysis_method(findings, conventions_of(study.plan));
  tests.back().text += " " + correction_text(study.plan);
  for (reports::Paragraph& paragraph : tests) section.add(std::move(paragraph));
  return section;
}

}  // namespace tandem::results
