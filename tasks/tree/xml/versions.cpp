// What differs between the files of BehaviorTree.CPP 3.8 and 4.

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "tasks/document/wording.hpp"
#include "tasks/tree/xml/tree_xml.hpp"

namespace tandem::xml {
namespace {

/// Version 3's name, and version 4's.
using Renaming = std::pair<std::string_view, std::string_view>;

class VersionChanger {
 public:
  VersionChanger(const Element& root, Version to) : to_{to}, models_{models_in(root)} {
    for (const Element& part : root.children) {
      if (part.tag == "BehaviorTree") trees_.insert(part.attributes["ID"]);
    }
  }

  void change(Element& node) {
    if (to_ == Version::v4 && calls_by_id(node)) {
      if (node.tag != "Action") node.attributes.all.insert(node.attributes.all.begin(), {"ID", node.tag});
      node.tag = "SubTree";
    }
    is_call(node) ? change_call(node) : change_id(node);
    for (Attribute& attribute : node.attributes.all) change_attribute(attribute);
    for (Element& child : node.children) change(child);
  }

  void report(Losses& losses) const {
    losses.insert(losses.end(), notes_.begin(), notes_.end());
    if (lacking_.empty()) return;
    losses.push_back(fmt::format("Version 3 has no {}. They are written as they were, for you to replace.",
                                 fmt::join(lacking_, ", ")));
  }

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

  /// Version 3 takes an action that nobody registered for the tree of that ID.
  bool calls_by_id(const Element& node) const {
    const std::string id = node_id(node);
    const bool modelled = models_.contains(id) && !is_call(*models_.at(id));
    return (node.tag == id || node.tag == "Action") && node.children.empty() && trees_.contains(id) && !modelled &&
           built_in_form(id, Version::v3).empty();
  }

  void change_id(Element& node) {
    const std::string was = node_id(node);
    std::string id = was;
    rename(id, {"SequenceStar", "SequenceWithMemory"});
    if (id != was) {
      notes_.insert(
          "Once it is cut off, version 4's SequenceWithMemory goes on where it was. In some releases of "
          "version 3, SequenceStar starts again.");
    }
    if (to_ == Version::v4) rename(id, {"RetryUntilSuccesful", "RetryUntilSuccessful"});
    if (form_in(node.tag).empty()) {
      node.tag = id;
    } else {
      node.attributes.set("ID", id);
    }
    if (id == "Parallel") change_parallel(node);
    const bool in_3 = !built_in_form(to_ == Version::v3 ? id : was, Version::v3).empty();
    if (in_3 || built_in_form(id, Version::v4).empty()) return;
    if (to_ == Version::v3) {
      lacking_.insert(id);
    } else {
      notes_.insert(fmt::format("Version 4 has its own {}, and will run that. If yours differs, rename it.", id));
    }
  }

  void change_attribute(Attribute& attribute) {
    auto& [name, text] = attribute;
    if (to_ == Version::v4) {
      if (text.starts_with("${") && text.ends_with('}')) text.erase(0, 1);
      if (is_script(name)) notes_.insert(fmt::format("Version 4 runs {} as a script, where version 3 does not.", name));
      return;
    }
    if (text == "{=}") text = "{" + name + "}";
    if (is_script(name)) lacking_.insert(name);
    if (text.starts_with("{@")) lacking_.insert(excerpt(text));
  }

  /// Early files have one threshold, and fail only once it is out of reach. Only version 4 has a default for it.
  void change_parallel(Element& node) const {
    const bool early = to_ == Version::v4 && node.attributes.has("threshold");
    if (early) rename_attributes(node, {{"threshold", "success_count"}});
    rename_attributes(node, {{"success_threshold", "success_count"}, {"failure_threshold", "failure_count"}});
    if (to_ == Version::v3 && !node.attributes.has("success_threshold")) node.attributes.set("success_threshold", "-1");
    if (!early || node.attributes.has("failure_count")) return;
    // Version 4 too fails once success is out of reach, so -1, for all, suits a threshold that is a key.
    const std::ptrdiff_t needed = whole_number(node.attributes["success_count"]).value_or(0);
    const std::ptrdiff_t children = std::ssize(node.children);
    node.attributes.set("failure_count",
                        std::to_string(needed >= 1 && needed <= children ? children - needed + 1 : -1));
  }

  /// Version 4's SubTree is version 3's SubTreePlus.
  void change_call(Element& node) {
    if (to_ == Version::v4 && node.tag == "SubTree") change_early_call(node);
    rename_attributes(node, {{"__autoremap", "_autoremap"}});
    node.tag = to_ == Version::v4 ? "SubTree" : "SubTreePlus";
    const std::string id = node.attributes["ID"];
    if (!models_.contains(id) || is_true(node.attributes[to_ == Version::v4 ? "_autoremap" : "__autoremap"])) return;
    for (const Element& port : models_.at(id)->children) {
      const std::string name = port.attributes["name"];
      if (!is_port(name) || node.attributes.has(name) || port.attributes["default"].empty()) continue;
      notes_.insert(fmt::format("Only version 4 gives the port {} of the SubTree {} its model's default.",
                                excerpt(name), excerpt(id)));
    }
  }

  /// Version 3's SubTree names the blackboard's keys without braces, and ignores them if the blackboard is shared.
  void change_early_call(Element& node) {
    const bool shared = is_true(node.attributes["__shared_blackboard"]);
    for (const auto& [name, text] : Attributes{node.attributes}.all) {
      if (!is_port(name)) continue;
      if (shared) {
        node.attributes.take(name);
        notes_.insert(fmt::format(
            R"({}="{}" is left out of the SubTree {}, because version 3 ignores it on a shared blackboard.)",
            excerpt(name), excerpt(text), excerpt(node.attributes["ID"])));
      } else if (!text.ends_with('}')) {
        node.attributes.set(name, "{" + text + "}");
      }
    }
    rename_attributes(node, {{"__shared_blackboard", "_autoremap"}});
  }

  Version to_;
  std::map<std::string, const Element*> models_;
  std::set<std::string> trees_;
  std::set<std::string> lacking_;  ///< In version 3. What version 4 lacks is among the faults of any file.
  std::set<std::string> notes_;
};

}  // namespace

void change_version(Element& root, Version to, Losses& losses) {
  root.attributes.take("BTCPP_format");
  if (to == Version::v4) root.attributes.all.insert(root.attributes.all.begin(), {"BTCPP_format", "4"});
  VersionChanger changer{root, to};
  for (Element& tree : root.children) {
    if (tree.tag != "BehaviorTree") continue;
    for (Element& node : tree.children) changer.change(node);
  }
  changer.report(losses);
}

}  // namespace tandem::xml
