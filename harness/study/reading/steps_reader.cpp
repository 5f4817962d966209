#include <fmt/format.h>

#include <algorithm>

#include "harness/study/reading/readers.hpp"

namespace tandem {
namespace {

/// The types of step, and last the block that holds the steps of a trial.
const std::vector<StepType>& written_types() {
  static const std::vector<StepType> types = [] {
    std::vector<StepType> all = StepType::all();
    for (StepType& type : all) {
      if (!type.if_missing.empty()) continue;  // Nobody can do without such a step.
      type.keys.push_back(when_key());
      type.keys.push_back(
          {"per", schema::word({"trial", "condition", "change_of_condition"}), "which trials have it."});
    }
    all.push_back({.name = "trials", .keys = {{"steps", steps_key().value, "repeated for each trial."}}});
    return all;
  }();
  return types;
}

bool has_key(const std::vector<SchemaKey>& keys, std::string_view name) {
  return std::ranges::count(keys, name, &SchemaKey::name) > 0;
}

/// The keys of every type, each with the types that it is for.
Schema step_schema() {
  Schema step = schema::object({});
  for (const StepType& type : written_types()) {
    for (const SchemaKey& key : type.keys) {
      if (!has_key(step.keys, key.name)) step.keys.push_back(key);
    }
  }
  for (SchemaKey& key : step.keys) {
    Names users;
    for (const StepType& type : written_types()) {
      if (has_key(type.keys, key.name)) users.push_back(type.name);
    }
    key.help = fmt::format("For {}: {}", fmt::join(users, ", "), key.help);
  }
  step.keys.push_back(schema::required("type", schema::word(names_of(written_types()))));
  return step;
}

struct WrittenStep {
  Field field;
  Step step;  ///< At position 1 if it is inside the trials.
};

/// Reads the steps as they are written, with the trials' block opened.
struct StepReader {
  const Study& study;
  std::vector<WrittenStep> steps;
  std::size_t blocks = 0;
  bool types_known = true;
  bool names_known = true;

  void read_list(const Field& list, std::size_t position) {
    const std::vector<Field> entries = list.list();
    if (entries.empty()) types_known = false;
    for (const Field& entry : entries) read_entry(entry, position);
  }

  void read_entry(const Field& entry, std::size_t position) {
    const Field field = entry.object();
    const auto index = field.required("type").one_of("a type of step");
    if (!index) {
      types_known = false;
      return;
    }
    const StepType& type = written_types()[*index];
    static const Names keys = names_of(step_schema().keys);
    for (const std::string_view key : keys) {
      if (key == "type" || has_key(type.keys, key) || !field[key]) continue;
      field[key].report(fmt::format("A {} step has no \"{}\".", type.name, key), "Remove it, or change the type.");
    }
    if (&type != &written_types().back()) {
      steps.push_back({field, read_step(field, type, position)});
    } else if (++blocks == 1) {
      read_list(field.required("steps"), 1);
    } else {
      field.report("A study has one \"trials\" step.", "Keep one: its steps are repeated for each trial.");
    }
  }

  void read_whether(const Field& field, Step& step) const {
    std::vector<Step> earlier;
    for (const WrittenStep& one : steps) earlier.push_back(one.step);
    if (field["when"]) step.when = read_when(field["when"].object(), earlier, step.position > 0, study);
    step.per = field["per"].choice("a choice of trials", step.per);
    if (field["per"] && step.position == 0) {
      field["per"].report("This step is outside the trials.", "Remove this, or move the step into the trials.");
    } else if (step.per == Per::change_of_condition && step.offer() == Offer::questions) {
      field["per"].report("One of a team's conditions would then have no answers.", R"(Use "condition".)");
    } else if (step.per == Per::change_of_condition && !study.factors.empty() && conditions_met(study) == 1) {
      field["per"].report("A team meets only one condition, so this step would never come.",
                          R"(Use "trial" or "condition".)");
    }
  }

  Step read_step(const Field& field, const StepType& type, std::size_t position) {
    Step step{.type = Declared<StepType>{type.name}, .position = position};
    if (type.read != nullptr) type.read(field, study, step);
    if (type.if_missing.empty()) read_whether(field, step);
    if ((type.offer == Offer::practice || type.offer == Offer::questions) && step.name.empty()) names_known = false;
    return step;
  }
};

/// Where a step belongs, if that is not where it is.
std::string_view proper_place(const std::vector<WrittenStep>& steps, std::size_t index) {
  const Step& step = steps[index].step;
  const auto in_trials = [](const WrittenStep& one) { return one.step.position > 0; };
  switch (step.type->place) {
    case StepPlace::first: return index == 0 && step.position == 0 ? "" : "first";
    case StepPlace::last: return index + 1 == steps.size() && step.position == 0 ? "" : "last";
    case StepPlace::before_trials:
      return std::ranges::none_of(std::span{steps}.first(index + 1), in_trials) ? "" : "before the trials";
    case StepPlace::in_trials: return step.position > 0 ? "" : "inside the trials";
    case StepPlace::anywhere: break;
  }
  return "";
}

void check_sequence(const Field& list, const StepReader& reader) {
  if (reader.blocks == 0) {
    list.report("There is no \"trials\" step.",
                R"(Add {"type": "trials", "steps": [{"type": "task"}]} after pairing.)");
  }
  std::set<std::string_view> seen;
  for (std::size_t index = 0; index < reader.steps.size(); ++index) {
    const auto& [field, step] = reader.steps[index];
    const std::string_view place = proper_place(reader.steps, index);
    if (!seen.insert(step.type->name).second && !step.type->if_missing.empty()) {
      field.report(fmt::format("This is a second \"{}\" step.", step.type->name), "Keep one.");
    } else if (!place.empty() && reader.blocks > 0) {
      field.report(fmt::format("The \"{}\" step must come {}.", step.type->name, place), "Move it there.");
    }
  }
  for (const StepType& type : StepType::all()) {
    if (type.if_missing.empty() || seen.contains(type.name)) continue;
    if (type.place == StepPlace::in_trials && reader.blocks == 0) continue;
    list.report(fmt::format("There is no \"{}\" step.", type.name), std::string{type.if_missing});
  }
}

/// Answers are told apart by questionnaire, occasion and position alone. False if that would not be enough.
bool check_occasions(const std::vector<WrittenStep>& steps) {
  std::map<std::string, std::set<std::string>> occasions;
  bool distinct = true;
  for (const auto& [field, step] : steps) {
    if (step.offer() != Offer::questions || step.name.empty()) continue;
    std::set<std::string>& earlier = occasions[step.name];
    if (!earlier.empty() && (step.occasion.empty() || earlier.contains("") || earlier.contains(step.occasion))) {
      field.report(fmt::format("An earlier step asks \"{}\" too.", step.name),
                   R"(Give each of these steps its own "occasion", such as "pre" and "post".)");
      distinct = false;
    }
    earlier.insert(step.occasion);
  }
  return distinct;
}

bool is_in_trial(const Step& step, bool before_task, std::size_t position, const Study& study) {
  if (step.per == Per::trial) return true;
  const std::size_t trials_on_its_side = before_task ? position - 1 : trial_count(study) - position;
  return trials_on_its_side % study.repeats == 0 && (step.per == Per::condition || trials_on_its_side > 0);
}

std::vector<Step> flattened(const std::vector<WrittenStep>& written, const Study& study) {
  std::vector<Step> steps;
  auto next = written.begin();
  for (; next != written.end() && next->step.position == 0; ++next) steps.push_back(next->step);
  const auto block = next;
  std::map<const Step*, std::size_t> first_positions;
  for (std::size_t position = 1; position <= trial_count(study); ++position) {
    bool before_task = true;
    for (next = block; next != written.end() && next->step.position > 0; ++next) {
      before_task = before_task && next->step.offer() != Offer::trial;
      if (!is_in_trial(next->step, before_task, position, study)) continue;
      Step& step = steps.emplace_back(next->step);
      step.position = position;
      step.first_position = first_positions.emplace(&next->step, position).first->second;
    }
  }
  for (; next != written.end(); ++next) steps.push_back(next->step);
  return steps;
}

}  // namespace

SchemaKey steps_key() {
  return schema::required("steps", schema::list(1, max_list, schema::named<step_schema>("step")));
}

void read_steps(const Field& top, Study& study) {
  StepReader reader{.study = study};
  reader.read_list(top.required("steps"), 0);
  if (reader.types_known) check_sequence(top["steps"], reader);
  for (const auto& [field, step] : reader.steps) {
    if (step.type->check != nullptr) step.type->check(top);
  }
  if (check_occasions(reader.steps) && reader.types_known && reader.names_known && reader.blocks == 1) {
    study.steps = flattened(reader.steps, study);
  }
}

const Step* asking_step(const Study& study, std::string_view questionnaire) {
  const auto found = std::ranges::find_if(
      study.steps, [&](const Step& step) { return step.offer() == Offer::questions && step.name == questionnaire; });
  return found == study.steps.end() ? nullptr : &*found;
}

}  // namespace tandem
