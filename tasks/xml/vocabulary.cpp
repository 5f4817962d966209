#include "tasks/xml/vocabulary.hpp"

#include <algorithm>

namespace tandem::xml {
namespace {

void add_parallels(std::vector<Equivalent>& all, Version version, const std::string& suffix) {
  const auto add = [&](const char* until, const char* successes, const char* failures) {
    all.push_back({.id = "Parallel",
                   .type = "parallel",
                   .only_in = version,
                   .settings = {{"until", std::string{until}}},
                   .attributes = {{"success" + suffix, successes}, {"failure" + suffix, failures}}});
  };
  add("first_failure", "-1", "1");
  add("first_success", "1", "-1");
  add("either", "1", "1");
}

std::vector<Equivalent> make_equivalents() {
  constexpr auto repeat_stops = "Repeat fails there as soon as its child does, where Tandem's goes on.";
  constexpr auto reactive_reruns =
      "A reactive node runs its finished actions again there, where a dynamic one does not.";
  const auto mode = [](const char* id) { return std::map<std::string_view, Value>{{"mode", std::string{id}}}; };
  std::vector<Equivalent> all{
      {.id = "Sequence", .type = "sequencer"},
      {.id = "SequenceWithMemory", .type = "sequencer", .only_in = Version::v4},
      {.id = "SequenceStar", .type = "sequencer", .only_in = Version::v3},
      {.id = "AsyncSequence", .type = "sequencer", .only_in = Version::v4},
      {.id = "ReactiveSequence", .type = "sequencer", .settings = {{"dynamic", true}}, .caveat = reactive_reruns},
      {.id = "Fallback", .type = "selector"},
      {.id = "AsyncFallback", .type = "selector", .only_in = Version::v4},
      {.id = "ReactiveFallback", .type = "selector", .settings = {{"dynamic", true}}, .caveat = reactive_reruns},
      {.id = "Inverter", .type = "invert"},
      {.id = "ForceSuccess", .type = "succeed"},
      {.id = "Repeat",
       .type = "repeat",
       .settings = mode("forever"),
       .attributes = {{"num_cycles", "-1"}},
       .caveat = repeat_stops},
      {.id = "Repeat", .type = "repeat", .counted = "num_cycles", .port = "times", .caveat = repeat_stops},
      {.id = "RetryUntilSuccessful",
       .type = "repeat",
       .settings = mode("until_success"),
       .attributes = {{"num_attempts", "-1"}}},
      {.id = "KeepRunningUntilFailure",
       .type = "repeat",
       .settings = mode("until_failure"),
       .caveat = "KeepRunningUntilFailure ends in failure there, where Tandem's Repeat succeeds."},
      {.id = "Timeout", .type = "timeout", .counted = "msec", .port = "seconds", .per_unit = 1000},
      {.id = "Sleep", .type = "wait", .only_in = Version::v4, .counted = "msec", .port = "seconds", .per_unit = 1000}};
  add_parallels(all, Version::v4, "_count");
  add_parallels(all, Version::v3, "_threshold");
  return all;
}

std::map<std::string_view, BuiltIn> make_built_ins() {
  std::map<std::string_view, BuiltIn> all{{"AlwaysFailure", {.form = "action", .fails = true}},
                                          {"ScriptCondition", {.form = "sense", .only_in = Version::v4}},
                                          {"WasEntryUpdated", {.form = "sense", .only_in = Version::v4}}};
  const auto add = [&](std::string_view form, std::optional<Version> only_in, std::initializer_list<const char*> ids) {
    for (const char* id : ids) all[id] = {.form = form, .only_in = only_in};
  };
  add("action", {}, {"AlwaysSuccess", "SetBlackboard"});
  add("action", Version::v4, {"Script", "Sleep", "UnsetBlackboard"});
  add("decorator", {}, {"ForceFailure", "Delay", "Repeat", "RetryUntilSuccessful", "Timeout"});
  add("decorator", Version::v3,
      {"RetryUntilSuccesful", "BlackboardCheckInt", "BlackboardCheckDouble", "BlackboardCheckString",
       "BlackboardCheckBool"});
  add("decorator", Version::v4,
      {"RunOnce", "Precondition", "LoopInt", "LoopBool", "LoopDouble", "LoopString", "SkipUnlessUpdated",
       "WaitValueUpdate"});
  add("composite", {},
      {"Parallel", "IfThenElse", "WhileDoElse", "Switch2", "Switch3", "Switch4", "Switch5", "Switch6"});
  add("composite", Version::v4, {"ParallelAll"});
  return all;
}

}  // namespace

std::span<const Equivalent> equivalents() {
  static const auto all = make_equivalents();
  return all;
}

const BuiltIn* find_built_in(std::string_view id) {
  static const auto all = make_built_ins();
  const auto found = all.find(id);
  return found == all.end() ? nullptr : &found->second;
}

std::string imported_default(std::string_view id, std::string_view form) {
  const BuiltIn* built_in = find_built_in(id);
  return form == "action" && (built_in == nullptr || !built_in->fails) ? "success" : "failure";
}

std::string_view category_of(Family family) {
  switch (family) {
    case Family::composite: return "Control";
    case Family::decorator: return "Decorator";
    case Family::condition: return "Condition";
    case Family::action: return "Action";
    case Family::subtree: break;
  }
  return "SubTree";
}

std::string_view form_in(std::string_view category) {
  if (category == "Control") return "composite";
  if (category == "Decorator") return "decorator";
  if (category == "Condition") return "sense";
  return category == "Action" || category == "SubTree" || category == "SubTreePlus" ? "action" : "";
}

std::string own_id(const NodeType& type) {
  std::string id = "Tandem";
  for (char before = '_'; const char letter : type.id) {
    if (letter != '_') id += before == '_' ? static_cast<char>(letter - 'a' + 'A') : letter;
    before = letter;
  }
  return id;
}

}  // namespace tandem::xml
