#include "tasks/tree/xml/vocabulary.hpp"

#include <algorithm>
#include <charconv>
#include <set>

namespace tandem::xml {
namespace {

/// By default all must succeed and one may fail, though version 3 has no default for the first. The fuller spellings
/// come first, and so are the usual ones.
void add_parallels(std::vector<Equivalent>& all) {
  const auto add = [&](Version version, const char* until, std::vector<Attribute> thresholds) {
    for (Attribute& threshold : thresholds) threshold.name += version == Version::v4 ? "_count" : "_threshold";
    all.push_back({.id = "Parallel",
                   .type = "parallel",
                   .only_in = version,
                   .settings = {{"until", std::string{until}}},
                   .attributes = std::move(thresholds)});
  };
  for (const Version version : {Version::v4, Version::v3}) {
    add(version, "first_failure", {{"success", "-1"}, {"failure", "1"}});
    add(version, "first_success", {{"success", "1"}, {"failure", "-1"}});
    add(version, "either", {{"success", "1"}, {"failure", "1"}});
    add(version, "first_failure", {{"success", "-1"}});
    add(version, "either", {{"success", "1"}});
  }
  add(Version::v4, "first_failure", {{"failure", "1"}});
  add(Version::v4, "first_failure", {});
}

std::vector<Equivalent> make_equivalents() {
  constexpr auto repeat_stops = "BehaviorTree.CPP's Repeat fails as soon as its child does, where Tandem's goes on.";
  constexpr auto reactive_reruns =
      "BehaviorTree.CPP's reactive nodes run their finished actions again, where Tandem's dynamic ones do not.";
  constexpr auto remembers =
      "After a failure, SequenceWithMemory and SequenceStar go on from the child that failed, where Tandem's "
      "Sequencer starts again from its first.";
  constexpr auto yields =
      "AsyncSequence and AsyncFallback can be cut off between two children that end at once, where Tandem's Sequencer "
      "and Selector cannot.";
  const auto mode = [](const char* id) { return std::map<std::string_view, Value>{{"mode", std::string{id}}}; };
  std::vector<Equivalent> all{
      {.id = "Sequence", .type = "sequencer"},
      {.id = "SequenceWithMemory", .type = "sequencer", .only_in = Version::v4, .caveat = remembers},
      {.id = "SequenceStar", .type = "sequencer", .only_in = Version::v3, .caveat = remembers},
      {.id = "AsyncSequence", .type = "sequencer", .only_in = Version::v4, .caveat = yields},
      {.id = "ReactiveSequence", .type = "sequencer", .settings = {{"dynamic", true}}, .caveat = reactive_reruns},
      {.id = "Fallback", .type = "selector"},
      {.id = "AsyncFallback", .type = "selector", .only_in = Version::v4, .caveat = yields},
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
       .caveat = "KeepRunningUntilFailure ends in failure, where Tandem's Repeat succeeds."},
      {.id = "Timeout", .type = "timeout", .counted = "msec", .port = "seconds", .per_unit = 1000, .least = 1},
      {.id = "Sleep", .type = "wait", .only_in = Version::v4, .counted = "msec", .port = "seconds", .per_unit = 1000}};
  add_parallels(all);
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
  add("composite", Version::v4, {"ParallelAll", "TryCatch"});
  add("composite", Version::v3, {"FallbackStar"});
  return all;
}

}  // namespace

std::span<const Equivalent> equivalents() {
  static const auto all = make_equivalents();
  return all;
}

bool came_with_caveat(const Document& document, const Equivalent& equivalent) {
  const std::string ids = " " + document.get<Attributes>(main_tree(), field::xml)[spelling::unlike] + " ";
  return ids.find(" " + std::string{equivalent.id} + " ") != std::string::npos;
}

const BuiltIn* find_built_in(std::string_view id) {
  static const auto all = make_built_ins();
  const auto found = all.find(id);
  return found == all.end() ? nullptr : &found->second;
}

std::string_view built_in_form(std::string_view id, std::optional<Version> version) {
  const auto is_in = [&](std::optional<Version> only_in) { return !version || !only_in || only_in == version; };
  if (const BuiltIn* built_in = find_built_in(id)) return is_in(built_in->only_in) ? built_in->form : "";
  for (const Equivalent& one : equivalents()) {
    if (one.id == id && is_in(one.only_in)) return form_in(category_of(find_node_type(one.type)->family));
  }
  return "";
}

bool is_script(std::string_view attribute) {
  static const std::set<std::string_view> scripts{"_skipIf",    "_failureIf", "_successIf", "_while",
                                                  "_onSuccess", "_onFailure", "_onHalted",  "_post"};
  return scripts.contains(attribute);
}

bool is_port(std::string_view attribute) {
  return attribute != "ID" && attribute != "name" && !attribute.starts_with('_');
}

std::optional<int> whole_number(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

bool is_true(std::string_view text) { return text == "true" || text == "True" || text == "TRUE" || text == "1"; }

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

std::string node_id(const Element& node) { return form_in(node.tag).empty() ? node.tag : node.attributes["ID"]; }

bool is_call(const Element& node) { return node.tag == "SubTree" || node.tag == "SubTreePlus"; }

std::map<std::string, const Element*> models_in(const Element& root) {
  std::map<std::string, const Element*> models;
  for (const Element& part : root.children) {
    if (part.tag != "TreeNodesModel") continue;
    for (const Element& model : part.children) models[model.attributes["ID"]] = &model;
  }
  return models;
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
