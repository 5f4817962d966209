#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "conditions/counterbalancing.hpp"
#include "harness/study/reading/readers.hpp"
#include "support/text.hpp"

namespace tandem {
namespace {

constexpr std::size_t max_fully_ordered = 7;
constexpr std::size_t max_orders = 5040;  ///< Every order of that many conditions.

/// The conditions that share their between levels, and the orders in which a team can meet them.
struct Group {
  std::string prefix;  ///< Of its orders' ids: "novice-".
  Names conditions;
  std::vector<Sequence> sequences;
  std::vector<std::string> ids;  ///< Of the sequences, if they were listed.
};

struct Tasks {
  std::vector<std::string> names;
  bool counterbalanced = false;
};

/// A to Z, then AA, AB and so on.
std::string letters(std::size_t index) {
  constexpr std::size_t alphabet = 26;
  return (index < alphabet ? "" : letters((index / alphabet) - 1)) + static_cast<char>('A' + (index % alphabet));
}

std::vector<Group> groups_of(const Study& study) {
  std::vector<Group> groups;
  std::map<Names, std::size_t> index_by_levels;
  for (const Condition& condition : study.conditions) {
    Names levels;
    for (const Factor& factor : study.factors) {
      if (factor.between) levels.emplace_back(condition.levels.at(factor.id));
    }
    if (index_by_levels.emplace(levels, groups.size()).second) {
      groups.push_back({.prefix = fmt::format("{}{}", fmt::join(levels, "-"), levels.empty() ? "" : "-")});
    }
    groups[index_by_levels.at(levels)].conditions.emplace_back(condition.id);
  }
  return groups;
}

std::vector<std::string> listed_tasks(const Field& list, const Study& study) {
  std::vector<std::string> names;
  for (const Field& name : list.list()) names.push_back(read_file_name(name, keys_of(study.tasks), "tasks/{}/"));
  return names;
}

std::vector<std::string> tasks_not_for_practice(const Field& field, const Study& study) {
  std::vector<std::string> names;
  if (study.steps.empty()) return names;
  for (const auto& entry : study.tasks) {
    const auto practises = [&](const Step& step) {
      return step.offer() == Offer::practice && step.name == entry.first;
    };
    if (std::ranges::none_of(study.steps, practises)) names.push_back(entry.first);
  }
  if (names.empty()) field.report("There are no tasks but those for practice.", "Add folders to tasks/.");
  return names;
}

/// They are counterbalanced unless a plain list fixes their order.
Tasks read_tasks(const Field& field, const Study& study) {
  const bool listed = field && !field.is_text();
  Tasks tasks{.counterbalanced = !listed || field.is_object()};
  if (listed) {
    tasks.names = listed_tasks(field.is_object() ? field.object().required("counterbalanced") : field, study);
  } else if (field && field.text() != "counterbalanced") {
    field.report("This is neither a list of tasks nor \"counterbalanced\".", "Write one of those.");
  } else {
    tasks.names = tasks_not_for_practice(field, study);
  }
  if (tasks.names.empty() || study.conditions.empty() || tasks.names.size() == trial_count(study)) return tasks;
  field.report(fmt::format("A team has {}, but there {} {}: {}.", counted(trial_count(study), "trial"),
                           tasks.names.size() == 1 ? "is" : "are", counted(tasks.names.size(), "task"),
                           fmt::join(tasks.names, ", ")),
               listed ? "List one task for each trial. A task may come more than once."
                      : "Keep one folder in tasks/ for each trial, besides those for practice, or choose among them "
                        R"(with "tasks": {"counterbalanced": [...]}.)");
  return {};
}

void generate_sequences(const Field& field, std::vector<Group>& groups) {
  const auto rule = field.one_of("a way to make orders");
  if (!rule || groups.empty()) return;
  const std::size_t count = groups.front().conditions.size();
  if (*rule == 0 && count > max_fully_ordered) {
    field.report(fmt::format("{} conditions have more than the limit of {} orders.", count, max_orders),
                 "Use \"balanced_latin_square\", or list the orders.");
    return;
  }
  for (Group& group : groups) group.sequences = *rule == 0 ? all_orders(count) : balanced_latin_square(count);
}

/// Adds an order to its group. False if it has a mistake.
bool read_listed_order(const Field& list, const std::string& id, const Study& study, std::vector<Group>& groups) {
  const std::vector<Field> entries = list.list();
  if (groups.empty()) return false;
  Names names;
  for (const Field& name : entries) {
    const auto index = name.one_of(ids_of(study.conditions), "a condition");
    if (index) names.emplace_back(study.conditions[*index].id);
  }
  if (names.empty() || names.size() != entries.size()) return false;
  Group& group =
      *std::ranges::find_if(groups, [&](const Group& one) { return std::ranges::count(one.conditions, names[0]) > 0; });
  if (!std::ranges::is_permutation(names, group.conditions)) {
    list.report("An order holds each condition that a team meets, once.",
                fmt::format("List {}, in any order.", fmt::join(group.conditions, ", ")));
    return false;
  }
  Sequence& sequence = group.sequences.emplace_back();
  for (const std::string_view name : names) {
    sequence.push_back(static_cast<std::size_t>(std::ranges::find(group.conditions, name) - group.conditions.begin()));
  }
  group.ids.push_back(id);
  return true;
}

void read_listed_sequences(const Field& list, const Study& study, std::vector<Group>& groups) {
  std::set<std::string> ids;
  const std::vector<Field> entries = list.list();
  bool whole = !entries.empty();
  for (const Field& entry : entries) {
    const Field field = entry.object();
    const std::string id = field.required("id").new_id(ids);
    whole = read_listed_order(field.required("conditions"), id, study, groups) && whole;
  }
  for (const Group& group : groups) {
    if (!whole || !group.sequences.empty()) continue;
    list.report(fmt::format("No order has {}.", fmt::join(group.conditions, ", ")), "Add one that does.");
  }
}

std::vector<TaskedOrder> with_tasks(const Group& group, const Tasks& tasks, std::size_t repeats) {
  if (tasks.counterbalanced) return counterbalance_tasks(group.sequences, repeats);
  Sequence fixed(tasks.names.size());
  std::iota(fixed.begin(), fixed.end(), 0);
  std::vector<TaskedOrder> rows;
  for (std::size_t order = 0; order < group.sequences.size(); ++order) rows.push_back({order, fixed});
  return rows;
}

void add_orders(const Group& group, const Tasks& tasks, std::size_t repeats, std::vector<Order>& orders) {
  const std::vector<TaskedOrder> rows = with_tasks(group, tasks, repeats);
  std::vector<std::size_t> copies(group.sequences.size());
  for (const TaskedOrder& row : rows) {
    Order& order = orders.emplace_back();
    order.id = group.ids.empty() ? group.prefix + letters(row.order) : group.ids[row.order];
    if (rows.size() > group.sequences.size()) order.id += fmt::format("/{}", ++copies[row.order]);
    for (std::size_t position = 0; position < row.tasks.size(); ++position) {
      order.trials.push_back(
          {.condition = std::string{group.conditions[group.sequences[row.order][position / repeats]]},
           .task = tasks.names[row.tasks[position]]});
    }
  }
}

}  // namespace

SchemaKey orders_key() {
  using namespace schema;
  const Schema order = object({required("id", id()), required("conditions", list(1, max_conditions, id()))});
  return required("orders", either({word({"all", "balanced_latin_square"}), list(1, max_orders, order)}));
}

SchemaKey tasks_key() {
  using namespace schema;
  const Schema names = list(1, max_conditions, text());
  const Schema ways =
      either({object({required("counterbalanced", names, "These tasks, balanced over conditions and positions.")}),
              explained("The task at each position, which confounds task with position.", names),
              explained("Every task that is not for practice, balanced over conditions and positions.",
                        word({"counterbalanced"}))});
  return {"tasks", ways, "", std::string_view{"counterbalanced"}};
}

void read_orders(const Field& top, Study& study) {
  const Tasks tasks = read_tasks(top["tasks"], study);
  const Field field = top.required("orders");
  std::vector<Group> groups = groups_of(study);
  if (field.is_text()) {
    generate_sequences(field, groups);
  } else {
    read_listed_sequences(field, study, groups);
  }
  for (const Group& group : groups) {
    if (!tasks.names.empty() && !group.sequences.empty()) add_orders(group, tasks, study.repeats, study.orders);
    if (study.orders.size() <= max_orders) continue;
    field.report(fmt::format("This design has more than the limit of {} orders.", max_orders),
                 "Use \"balanced_latin_square\", or list fewer.");
    return;
  }
}

}  // namespace tandem
