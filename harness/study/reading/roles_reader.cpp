#include <fmt/format.h>

#include <algorithm>

#include "harness/study/reading/readers.hpp"

namespace tandem {
namespace {

Names right_names() {
  Names names;
  for (const Right& right : declared_rights()) names.push_back(right.name);
  return names;
}

Rights read_rights(const Field& list) {
  Rights rights;
  for (const Field& name : list.list()) {
    if (const auto index = name.one_of("something that a role may change"))
      rights = rights | Rights::of({declared_rights()[*index]});
  }
  return rights;
}

void check_role_briefs(const Study& study, std::vector<Mistake>& mistakes) {
  const Names ids = ids_of(study.roles);
  for (const auto& [name, task] : study.tasks) {
    for (const auto& [role, brief] : task.role_briefs) {
      if (std::ranges::count(ids, role) > 0) continue;
      mistakes.push_back({.file = fmt::format("tasks/{}/brief-{}.md", name, role),
                          .cause = fmt::format("study.json has no role \"{}\", so nobody would read this.", role),
                          .fix = ids.empty() ? "Add the role, or rename the file." : suggestion(role, ids)});
    }
  }
}

}  // namespace

SchemaKey roles_key() {
  using namespace schema;
  const Schema role = object(
      {required("id", id()), {"label", text()}, required("may_change", list(0, max_list, word_from(right_names())))});
  return {"roles", list(2, max_team_size, role),
          "The parts that a team's members play. A task's brief-ID.md is that role's own brief."};
}

void read_roles(const Field& top, Study& study, std::vector<Mistake>& mistakes) {
  std::set<std::string> ids;
  std::set<std::string> labels;
  for (const Field& entry : top["roles"].list()) {
    const Field field = entry.object();
    TeamRole role{.id = field.required("id").new_id(ids), .rights = read_rights(field.required("may_change"))};
    role.label = field["label"] ? field.required("label").text() : role.id;
    if (!role.label.empty() && !labels.insert(role.label).second)
      field.report("Another role has this label, so participants could not tell them apart.", "Change it.");
    study.roles.push_back(std::move(role));
  }
  std::size_t smallest = study.team_size + (has_partners(study) ? 1 : 0);
  for (const Condition& condition : study.conditions) {
    if (condition.sharing.mode != Mode::none) smallest = std::min(smallest, study.seats_in(condition));
  }
  if (study.roles.size() > smallest) {
    top["roles"].report(fmt::format("There are {} roles for a team of {}.", study.roles.size(), smallest),
                        R"(Remove one, or raise "team_size".)");
  }
  study.swap_roles = top["swap_roles"].flag();
  if (study.swap_roles && !top["roles"])
    top["swap_roles"].report("There are no roles to swap.", R"(Add "roles", or remove this.)");
  if (!top["roles"] || (!ids.empty() && ids.size() == study.roles.size())) check_role_briefs(study, mistakes);
}

}  // namespace tandem
