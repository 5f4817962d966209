#include <fmt/format.h>

#include <algorithm>

#include "harness/study/definition/embeds.hpp"
#include "harness/study/reading/readers.hpp"

namespace tandem {

SchemaKey tool_measures_key() {
  using namespace schema;
  const Schema measure = object({required("id", id(), "Its column in scores.csv."),
                                 {"label", text()},
                                 required("event", text(), "The name under which the tool posts it."),
                                 required("rule", word_from(tool_rule_names)),
                                 {"field", text(), "For every rule but count: a number in the event's details."}});
  return {"tool_measures", list(0, max_list, measure), "Columns from the events of an outside tool."};
}

void read_tool_measures(const Field& top, Study& study) {
  std::set<std::string> ids;
  for (const Field& entry : top["tool_measures"].list()) {
    const Field field = entry.object();
    ToolMeasure measure{.id = field.required("id").new_id(ids), .event = field.required("event").text()};
    measure.label = field["label"].text(measure.id);
    const auto rule = field.required("rule").one_of("a rule");
    measure.rule = static_cast<ToolRule>(rule.value_or(0));
    if (measure.rule != ToolRule::count) {
      measure.field = field.required("field").text();
    } else if (rule && field["field"]) {
      field["field"].report("A count has no \"field\".", "Remove it, or change the rule.");
    }
    study.tool_measures.push_back(std::move(measure));
  }
  const auto in_editor = [&](const Condition& condition) { return !uses_a_tool(study, condition); };
  if (!study.tool_measures.empty() && !study.conditions.empty() && !study.orders.empty() &&
      std::ranges::all_of(study.conditions, in_editor))
    top["tool_measures"].report("No condition has an outside tool to report these.",
                                R"(Give a condition a "tool" or a task an "embed", or remove them.)");
}

}  // namespace tandem
