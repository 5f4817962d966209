#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "harness/study/definition/embeds.hpp"
#include "harness/study/definition/study_files.hpp"
#include "harness/study/reading/readers.hpp"
#include "support/text.hpp"
#include "tasks/craft/task_json.hpp"

namespace tandem {
namespace {

constexpr double max_seed = 4'294'967'295;
constexpr double most_repeats = 20;

/// NAME, if the path is `before` NAME `after`.
std::optional<std::string> name_in(std::string_view path, std::string_view before, std::string_view after) {
  if (!path.starts_with(before) || !path.ends_with(after)) return std::nullopt;
  return std::string{path.substr(before.size(), path.size() - before.size() - after.size())};
}

/// A work with an error is held back from partners, so a task can neither start nor end with one.
Document read_sound_work(const TaskJson& task, std::string_view text, const std::string& file,
                         std::vector<Mistake>& mistakes) {
  const std::size_t mistakes_before = mistakes.size();
  Document work = task.reader().read(text, file, mistakes);
  if (mistakes.size() > mistakes_before) return task.reader().blank();
  if (task.named_craft != nullptr && task.named_craft != &craft_of(work)) {
    mistakes.push_back({.file = file,
                        .cause = fmt::format(R"(This is a {}, but the craft in task.json is "{}".)",
                                             craft_of(work).noun, task.named_craft->id),
                        .fix = "Change one of the two."});
  }
  for (const Problem& problem : problems(work)) {
    if (problem.severity != Severity::error) continue;
    mistakes.push_back({.file = file, .place = problem.field, .cause = problem.summary, .fix = problem.fix});
  }
  return work;
}

Mistake missing_file(const std::string& path, std::string_view purpose) {
  return {.file = path, .cause = "The file is missing.", .fix = fmt::format("Add it, with {}.", purpose)};
}

Task read_task(const std::string& id, const StudyFiles& files, std::vector<Mistake>& mistakes) {
  Task task{.id = id};
  const auto with_file = [&](std::string_view name, std::string_view purpose, const auto& read) {
    const std::string path = fmt::format("tasks/{}/{}", id, name);
    if (files.contains(path)) return read(path, files.at(path));
    mistakes.push_back(missing_file(path, purpose));
  };
  using Text = const std::string&;
  TaskJson json;
  with_file("task.json", "the task's format and title", [&](Text path, Text text) {
    json = read_task_json(text, path, mistakes);
    task.file = text;
    task.title = json.title;
    task.checks = json.checks;
    task.embed = json.embed;
  });
  with_file("brief.md", "what participants are to build", [&](Text, Text text) { task.brief = text; });
  for (const auto& [path, text] : files) {
    if (const auto role = name_in(path, fmt::format("tasks/{}/brief-", id), ".md")) task.role_briefs[*role] = text;
  }
  const auto work_or = [&](std::string_view name, const Document& otherwise) {
    const auto file = files.find(fmt::format("tasks/{}/{}{}", id, name, json.reader().extension));
    return file != files.end() ? read_sound_work(json, file->second, file->first, mistakes) : otherwise;
  };
  for (const Craft* craft : crafts()) {
    const std::string start = fmt::format("tasks/{}/start{}", id, craft->extension);
    if (json.named_craft != nullptr || craft->extension == json.reader().extension || !files.contains(start)) continue;
    mistakes.push_back({.file = fmt::format("tasks/{}/task.json", id),
                        .cause = fmt::format("The task starts as a {}, but names no craft.", craft->noun),
                        .fix = fmt::format(R"(Add "craft": "{}".)", craft->id)});
  }
  task.start = work_or("start", json.reader().blank());
  task.solution = work_or("solution", task.start);
  return task;
}

/// A study that never opens the built-in editor can do without them, and a task with no checks without a solution.
void check_works_exist(const StudyFiles& files, const Study& study, std::vector<Mistake>& mistakes) {
  if (!study.conditions.empty() && !has_canvas(study)) return;
  for (const Task& task : std::views::values(study.tasks)) {
    const Craft& craft = craft_of(task.start);
    const auto require = [&](std::string_view name, const std::string& purpose) {
      const std::string path = fmt::format("tasks/{}/{}{}", task.id, name, craft.extension);
      if (!files.contains(path)) mistakes.push_back(missing_file(path, purpose));
    };
    require("start", fmt::format("the {} to start from: {} is an empty one", craft.noun, craft.example));
    if (task.checks->count() > 0) require("solution", fmt::format("a {} that meets the brief", craft.noun));
  }
}

/// Everything but study.json.
QuestionnaireFiles read_folders(const StudyFiles& files, Study& study, std::vector<Mistake>& mistakes) {
  QuestionnaireFiles questionnaires;
  for (const auto& [path, text] : files) {
    if (path.starts_with(media_folder)) {
      study.media[path] = text;
    } else if (path.starts_with(tool_folder)) {
      study.tool_files[path] = text;
    } else if (const auto page = name_in(path, "pages/", ".md")) {
      study.pages[*page] = text;
      if (!is_blank(text)) continue;
      mistakes.push_back({.file = path, .cause = "The page is empty.", .fix = "Write its text, or delete the file."});
    } else if (const auto id = name_in(path, "questionnaires/", ".json")) {
      const auto entry = questionnaires.emplace(*id, read_questionnaire(*id, text, mistakes)).first;
      study.questionnaires[*id] = entry->second.questionnaire;
    } else if (const auto in_tasks = name_in(path, "tasks/", "")) {
      const std::string task = in_tasks->substr(0, in_tasks->find('/'));
      if (!study.tasks.contains(task)) study.tasks.emplace(task, read_task(task, files, mistakes));
    }
  }
  return questionnaires;
}

void check_embeds_of_tasks(const Study& study, std::vector<Mistake>& mistakes) {
  for (const auto& [id, task] : study.tasks) {
    if (const auto [cause, fix] = fault_in_embed(task.embed, study); !cause.empty())
      mistakes.push_back({.file = fmt::format("tasks/{}/task.json", id), .place = "embed", .cause = cause, .fix = fix});
  }
}

void check_conditional_items(const QuestionnaireFile& file, const Study& study) {
  if (asking_step(study, file.questionnaire.id) == nullptr) return;
  const auto asks_it_once = [&](const Step& step) {
    return step.offer() == Offer::questions && step.name == file.questionnaire.id && step.position == 0;
  };
  if (std::ranges::any_of(study.steps, asks_it_once)) {
    for (const Field& field : file.conditionals) {
      field.report("This questionnaire is asked outside the trials, where there is no condition.",
                   "Remove this, or move the step into the trials.");
    }
  } else if (!study.conditions.empty()) {
    for (const Field& name : file.condition_names) name.one_of(ids_of(study.conditions), "a condition");
  }
}

}  // namespace

std::string read_file_name(const Field& field, const Names& existing, std::string_view path) {
  std::string name = field.text();
  if (!field.is_text() || std::ranges::find(existing, name) != existing.end()) return name;
  field.report(fmt::format("There is no {}.", fmt::format(fmt::runtime(path), name)),
               existing.empty() ? "Add it." : suggestion(name, existing) + " Or add it.");
  return "";
}

const Schema& study_schema() {
  using namespace schema;
  static const Schema file =
      object({required("title", text(), "Shown to participants and in reports."),
              {"contact", text(), "How to reach the researcher, in Markdown. Every screen offers it."},
              language_key(),
              {"seed", whole_number(0, max_seed), "For shuffles and for ties between orders."},
              {"team_size", whole_number(1, max_team_size), "", static_cast<double>(Study{}.team_size)},
              roles_key(),
              {"swap_roles", flag(), "Each member has the next role in the next trial.", false},
              factors_key(),
              conditions_key(),
              orders_key(),
              {"repeats", whole_number(1, most_repeats), "Trials in each condition, each with its own task.", 1.0},
              tasks_key(),
              steps_key(),
              tool_measures_key(),
              judging_key(),
              recruitment_key(),
              waiting_key(),
              endings_key(),
              plan_key(),
              pilot_key()});
  return file;
}

Result<Study> parse_study(const StudyFiles& files, Edition edition) {
  if (!files.contains("study.json")) return Refusal{"study.json: The file is missing. Make a study with tandem init."};
  std::vector<Mistake> mistakes;
  const Field top = Field::open("study.json", files.at("study.json"), study_schema(), mistakes);
  Study study{.title = top.required("title").text(), .contact = top["contact"].text()};
  if (const auto seed = top["seed"].number()) study.seed = static_cast<std::uint64_t>(*seed);
  if (const auto size = top["team_size"].number()) study.team_size = static_cast<std::size_t>(*size);
  study.repeats = static_cast<std::size_t>(top["repeats"].number().value_or(1));
  read_language(top, files, study, mistakes);
  const QuestionnaireFiles questionnaires = read_folders(files, study, mistakes);
  read_conditions(top, study);
  read_steps(top, study);
  for (const auto& [id, file] : questionnaires) read_questionnaire_whens(file, study);
  read_orders(top, study);
  fit_conditions_to_crafts(top, study);
  read_roles(top, study, mistakes);
  read_tool_measures(top, study);
  read_judging(top, questionnaires, study);
  check_works_exist(files, study, mistakes);
  check_embeds_of_tasks(study, mistakes);
  read_recruitment(top, study);
  for (const auto& [id, file] : questionnaires) {
    check_conditional_items(file, study);
    check_comparisons(file, questionnaires, study);
  }
  read_plan(top, questionnaires, edition, study);
  read_assumptions(top, questionnaires, study);
  if (mistakes.empty()) return study;
  std::ranges::stable_sort(mistakes, {}, &Mistake::file);
  return refusal_for(mistakes);
}

}  // namespace tandem
