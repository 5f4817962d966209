// What differs between the files of BehaviorTree.CPP 3.8 and 4.

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "tasks/xml/tree_xml.hpp"

namespace tandem::xml {
namespace {

/// Version 3's name, and version 4's.
using Renaming = std::pair<std::string_view, std::string_view>;

class VersionChanger {
 public:
  explicit VersionChanger(Version to) : to_{to} {}

  void change(Element& node) {
    const bool by_attribute = !form_in(node.tag).empty();
    std::string id = by_attribute ? node.attributes["ID"] : node.tag;
    if (node.tag == "SubTree" || node.tag == "SubTreePlus") {
      change_call(node);
    } else {
      rename(id, {"SequenceStar", "SequenceWithMemory"});
      if (to_ == Version::v4) rename(id, {"RetryUntilSuccesful", "RetryUntilSuccessful"});
      if (by_attribute) node.attributes.set("ID", id);
      if (!by_attribute) node.tag = id;
      if (id == "Parallel") change_parallel(node);
      if (lacks(id) || (id == "FallbackStar" && to_ == Version::v4)) lacking_.insert(id);
    }
    for (Attribute& attribute : node.attributes.all) change_attribute(attribute);
    for (Element& child : node.children) change(child);
  }

  const std::set<std::string>& lacking() const { return lacking_; }

 private:
  void rename(std::string& name, const Renaming& names) const {
    const bool forwards = to_ == Version::v4;
    if (name == (forwards ? names.first : names.second)) name = forwards ? names.second : names.first;
  }

  void rename_attributes(Element& node, const std::vector<Renaming>& all) const {
    for (Attribute& attribute : node.attributes.all) {
      std::string name = attribute.name;
      for (const Renaming& names : all) rename(name, names);
      if (!node.attributes.has(name)) attribute.name = name;
    }
  }

  void change_attribute(Attribute& attribute) {
    static const std::set<std::string> scripts{"_skipIf",    "_failureIf", "_successIf", "_while",
                                               "_onSuccess", "_onFailure", "_onHalted",  "_post"};
    auto& [name, text] = attribute;
    if (to_ == Version::v4 && text.starts_with("${") && text.ends_with('}')) text.erase(0, 1);
    if (to_ == Version::v3 && scripts.contains(name)) lacking_.insert(name);
    if (to_ == Version::v3 && (text.starts_with("{@") || text == "{=}")) lacking_.insert(text);
  }

  /// Early files have one threshold, and only version 4 has a default for it.
  void change_parallel(Element& node) const {
    if (to_ == Version::v4) rename_attributes(node, {{"threshold", "success_count"}});
    rename_attributes(node, {{"success_threshold", "success_count"}, {"failure_threshold", "failure_count"}});
    if (to_ == Version::v3 && !node.attributes.has("success_threshold")) node.attributes.set("success_threshold", "-1");
  }

  /// Version 4's SubTree is version 3's SubTreePlus. Version 3's own names the blackboard's keys without braces.
  void change_call(Element& node) const {
    if (to_ == Version::v4 && node.tag == "SubTree") {
      for (auto& [name, text] : node.attributes.all) {
        if (name != "ID" && name != "name" && !name.starts_with('_') && !text.ends_with('}')) text = "{" + text + "}";
      }
      rename_attributes(node, {{"__shared_blackboard", "_autoremap"}});
    }
    rename_attributes(node, {{"__autoremap", "_autoremap"}});
    node.tag = to_ == Version::v4 ? "SubTree" : "SubTreePlus";
  }

  bool lacks(const std::string& id) const {
    const auto in_target = [&](const Equivalent& one) { return one.id == id && one.only_in.value_or(to_) == to_; };
    if (const BuiltIn* built_in = find_built_in(id)) return built_in->only_in.value_or(to_) != to_;
    return std::ranges::count(equivalents(), id, &Equivalent::id) > 0 && std::ranges::none_of(equivalents(), in_target);
  }

  Version to_;
  std::set<std::string> lacking_;
};

}  // namespace

void change_version(Element& root, Version to, Losses& losses) {
  root.attributes.take("BTCPP_format");
  if (to == Version::v4) root.attributes.all.insert(root.attributes.all.begin(), {"BTCPP_format", "4"});
  VersionChanger changer{to};
  for (Element& tree : root.children) {
    if (tree.tag != "BehaviorTree") continue;
    for (Element& node : tree.children) changer.change(node);
  }
  if (!changer.lacking().empty()) {
    losses.push_back(fmt::format("Version {} has no {}. They are written as they were, for you to replace.",
                                 static_cast<int>(to), fmt::join(changer.lacking(), ", ")));
  }
}

}  // namespace tandem::xml
