#include "tasks/tree/xml/faults.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "tasks/document/wording.hpp"

namespace tandem::xml {
namespace {

/// The fewest and the most children of a built-in node.
std::pair<std::size_t, std::size_t> children_allowed(std::string_view id, std::string_view form) {
  if (id == "TryCatch") return {2, any_number};
  if (id == "IfThenElse" || id == "WhileDoElse") return {2, 3};
  if (id.starts_with("Switch")) {
    const auto cases_and_default = static_cast<std::size_t>(id.back() - '0') + 1;
    return {cases_and_default, cases_and_default};
  }
  if (form == "composite") return {1, any_number};
  return form == "decorator" ? std::pair{1, 1} : std::pair{0, 0};
}

std::string children_in_words(std::size_t count) { return count == 1 ? "1 child" : fmt::format("{} children", count); }

/// Of a built-in node of version 4.
bool has_port(std::string_view id, std::string_view port) {
  static const std::multimap<std::string_view, std::string_view> ports{{"Delay", "delay_msec"},
                                                                       {"Parallel", "success_count"},
                                                                       {"Parallel", "failure_count"},
                                                                       {"ParallelAll", "max_failures"},
                                                                       {"Precondition", "if"},
                                                                       {"Precondition", "else"},
                                                                       {"Repeat", "num_cycles"},
                                                                       {"RetryUntilSuccessful", "num_attempts"},
                                                                       {"RunOnce", "then_skip"},
                                                                       {"Script", "code"},
                                                                       {"ScriptCondition", "code"},
                                                                       {"SetBlackboard", "output_key"},
                                                                       {"SetBlackboard", "value"},
                                                                       {"SkipUnlessUpdated", "entry"},
                                                                       {"Sleep", "msec"},
                                                                       {"Timeout", "msec"},
                                                                       {"TryCatch", "catch_on_halt"},
                                                                       {"UnsetBlackboard", "key"},
                                                                       {"WaitValueUpdate", "entry"},
                                                                       {"WasEntryUpdated", "entry"}};
  if (id.starts_with("Loop")) return port == "queue" || port == "if_empty" || port == "value";
  if (id.starts_with("Switch")) return port == "variable" || port.starts_with("case_");
  const auto [first, last] = ports.equal_range(id);
  return std::any_of(first, last, [&](const auto& entry) { return entry.second == port; });
}

bool is_allowed_id(std::string_view id) {
  const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7F; };
  return id != "root" && id != "Root" && id.find_first_of(R"( <>&"'/\:*?|.)") == std::string_view::npos &&
         std::ranges::none_of(id, is_control);
}

class FaultFinder {
 public:
  FaultFinder(const Element& root, Version version) : root_{root}, version_{version}, models_{models_in(root)} {
    for (const Element& part : root.children) {
      if (part.tag == "BehaviorTree") calls_.try_emplace(part.attributes["ID"]);
    }
  }

  std::set<std::string> find() && {
    for (const Element& tree : root_.children) {
      if (tree.tag == "BehaviorTree") check_tree(tree);
    }
    if (const std::string main = root_.attributes[main_attribute];
        root_.attributes.has(main_attribute) && !calls_.contains(main))
      add(R"(Its main tree, "{}", is not in it. Correct main_tree_to_execute.)", excerpt(main));
    for (const auto& [tree, callees] : calls_) {
      if (std::set<std::string> seen; leads_to(tree, tree, seen))
        add("The tree {} leads back to itself. Remove that SubTree.", excerpt(tree));
    }
    return std::move(faults_);
  }

 private:
  template <typename... Arguments>
  void add(fmt::format_string<Arguments...> text, Arguments&&... arguments) {
    faults_.insert(fmt::format(text, std::forward<Arguments>(arguments)...));
  }

  bool leads_to(const std::string& from, const std::string& to, std::set<std::string>& seen) const {
    return seen.insert(from).second && calls_.contains(from) &&
           std::ranges::any_of(calls_.at(from),
                               [&](const std::string& next) { return next == to || leads_to(next, to, seen); });
  }

  void check_tree(const Element& tree) {
    tree_ = tree.attributes["ID"];
    call_names_.clear();
    if (tree.children.empty()) add("The tree {} is empty. Give it a root, or remove it.", excerpt(tree_));
    if (tree_.empty() && root_.children.size() > 1) add("A tree has no ID. Give it one.");
    if (tree_ == "SubTree" || !built_in_form(tree_, version_).empty())
      add("The tree {} has the name of one of its own nodes. Rename the tree.", tree_);
    check_id(tree_);
    for (const Element& node : tree.children) check_node(node);
  }

  void check_id(const std::string& id) {
    if (version_ == Version::v4 && !is_allowed_id(id))
      add(R"(It allows no ID such as "{}". Rename that with letters, digits and underscores, and not as root.)",
          excerpt(id));
  }

  void check_node(const Element& node) {
    const std::string id = node_id(node);
    if (is_call(node)) {
      check_call(node, id);
    } else if (const std::string_view form = built_in_form(id, version_); !form.empty()) {
      check_built_in(node, id, form);
    } else if (version_ == Version::v4 && !built_in_form(id).empty() && !models_.contains(id)) {
      add("Version 4 has no {}. Replace it, or register one.", id);
    }
    if (version_ == Version::v4) check_spelling(node, id);
    for (const Element& child : node.children) check_node(child);
  }

  void check_spelling(const Element& node, const std::string& id) {
    if (node.tag == id) check_id(id);
    if (node.tag == id && node.attributes.has("ID")) add("<{}> has the attribute ID. Remove it.", excerpt(id));
    if (node.tag == "SubTreePlus" || (node.tag != "SubTree" && calls_.contains(id) && built_in_form(id).empty()))
      add(R"(Version 4 calls a tree only as <SubTree ID="{}"/>. Write that.)", excerpt(id));
    if (id != "ReactiveSequence") return;
    if (std::ranges::count(node.children, "AsyncSequence", &Element::tag) > 1)
      add("A ReactiveSequence has more than one AsyncSequence. Make the others Sequences.");
    for (const Element& child : node.children) {
      if (is_call(child) || child.tag == node_id(child)) continue;
      add(R"(A ReactiveSequence has <{0} ID="{1}"> as a child. Write <{1}>.)", child.tag, excerpt(node_id(child)));
    }
  }

  void check_built_in(const Element& node, const std::string& id, std::string_view form) {
    const auto [least, most] = children_allowed(id, form);
    const std::size_t children = node.children.size();
    if (children < least)
      add("Its {} needs {}, and has {}. Add what is missing, or remove it.", id, children_in_words(least), children);
    if (children > most) add("Its {} takes {}, and has {}. Move the others.", id, children_in_words(most), children);
    for (const auto& [name, text] : node.attributes.all) {
      if (!is_port(name)) continue;
      if (version_ == Version::v4 && !has_port(id, name))
        add("Its {} has no port {}. Remove or correct that.", id, excerpt(name));
      if (id.starts_with("Parallel") && children > 0 && whole_number(text).value_or(0) > std::ssize(node.children))
        add("A {} has fewer children than its {} of {}. Lower that.", id, excerpt(name), excerpt(text));
    }
  }

  void check_call(const Element& node, const std::string& id) {
    calls_[tree_].insert(id);
    if (!calls_.contains(id))
      add("It calls the tree {}, and does not define it. Register that tree's file too.", excerpt(id));
    if (version_ != Version::v4) return;
    if (const std::string name = node.attributes["name"];
        node.attributes.has("name") && !call_names_.insert(name).second)
      add(R"(Two SubTrees of the tree {} are named "{}". Rename one.)", excerpt(tree_), excerpt(name));
    if (!models_.contains(id) || is_true(node.attributes["_autoremap"])) return;
    for (const Element& port : models_.at(id)->children) {
      const std::string name = port.attributes["name"];
      if (port.tag.ends_with("_port") && port.attributes["default"].empty() && !node.attributes.has(name))
        add("The SubTree {} leaves out its port {}. Give it a value, or its model a default.", excerpt(id),
            excerpt(name));
    }
  }

  const Element& root_;
  Version version_;
  std::map<std::string, const Element*> models_;
  std::map<std::string, std::set<std::string>> calls_;  ///< The trees that each tree calls.
  std::string tree_;                                    ///< The one in hand,
  std::set<std::string> call_names_;                    ///< and the names of its SubTrees so far.
  std::set<std::string> faults_;
};

}  // namespace

std::string fault_note(std::string_view cause_and_fix) {
  return fmt::format("BehaviorTree.CPP will refuse this file. {}", cause_and_fix);
}

void add_faults(const Element& root, Version version, Losses& losses) {
  for (const std::string& fault : FaultFinder{root, version}.find()) losses.push_back(fault_note(fault));
}

}  // namespace tandem::xml
