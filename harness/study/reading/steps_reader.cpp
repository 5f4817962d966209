#include <fmt/format.h>

#include <algorithm>

#include "harness/study/reading/readers.hpp"

namespace tandem {
namespace {

/// The types of step, and last the block that holds the steps of a trial.
const std::vector<StepType>& written_types() {
  static const std::vector<StepType> types = [] {
    std::vector<StepType> all = StepType::all();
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

  Step read_step(const Field& field, const StepType& type, std::size_t position) {
    Step step{.type = Declared<StepType>{type.name}, .position = position};
    if (type.read != nullptr) type.read(field, study, step);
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

/// Answers are told apart by questionnaire and position alone. False if that would not be enough.
bool check_asked_once(const std::vector<WrittenStep>& steps) {
  std::set<std::string> asked;
  bool once = true;
  for (const auto& [field, step] : steps) {
    if (step.offer() != Offer::questions || step.name.empty() || asked.insert(step.name).second) continue;
    field.report(fmt::format("An earlier step asks \"{}\" too.", step.name),
                 "Copy the file under another name, and give the copy's items and scales their own ids.");
    once = false;
  }
  return once;
}

std::vector<Step> flattened(const std::vector<WrittenStep>& written, std::size_t trials) {
  std::vector<Step> steps;
  auto next = written.begin();
  for (; next != written.end() && next->step.position == 0; ++next) steps.push_back(next->step);
  const auto block = next;
  for (std::size_t position = 1; position <= trials; ++position) {
    for (next = block; next != written.end() && next->step.position > 0; ++next) {
      steps.emplace_back(next->step).position = position;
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
  if (check_asked_once(reader.steps) && reader.types_known && reader.names_known && reader.blocks == 1) {
    study.steps = flattened(reader.steps, trial_count(study));
  }
}

const Step* asking_step(const Study& study, std::string_view questionnaire) {
  const auto found = std::ranges::find_if(
      study.steps, [&](const Step& step) { return step.offer() == Offer::questions && step.name == questionnaire; });
  return found == study.steps.end() ? nullptr : &*found;
}

}  // namespace tandem
