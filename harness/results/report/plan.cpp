#include <fmt/format.h>

#include "harness/results/report/plan_record.hpp"
#include "harness/results/report/sections.hpp"
#include "support/text.hpp"

namespace tandem::results {
namespace {

std::string when_fixed(const Evidence& evidence) {
  if (evidence.simulated) return "A pilot fixes nothing: the plan is fixed when the first real participant consents.";
  if (!evidence.fixed) return "The plan is not fixed yet. It will be when the first participant consents.";
  return fmt::format("The plan was fixed at {}, when the first participant consented to version {} of the study.",
                     iso_8601(*evidence.fixed), evidence.version);
}

reports::Text later_changes(const Evidence& evidence) {
  if (!evidence.fixed) return {};
  const std::string latest = plan_hash(evidence.latest->plan);
  if (latest == plan_hash(evidence.study->plan)) return "It has not changed since.";
  return "The latest version has another plan, " + reports::code(latest) +
         ". The fixed plan still decides the primary and secondary analyses, and who is in them. Whatever the latest "
         "one adds or changes is labelled exploratory.";
}

}  // namespace

std::string exclusion_sentence(const ExclusionRules& rules) {
  std::vector<std::string> reasons;
  if (rules.failed_checks) reasons.push_back("failed " + counted(*rules.failed_checks, "attention check") + " or more");
  if (rules.timeout) reasons.emplace_back("ran out of time in a trial");
  if (rules.under_seconds) reasons.push_back(fmt::format("ended a trial in under {} s", *rules.under_seconds));
  reasons.insert(reasons.begin(), "did not finish");
  return fmt::format("A team was left out if the researcher excluded a member, or if any member {}.",
                     fmt::join(reasons, ", or "));
}

reports::Section plan_section(const Evidence& evidence) {
  const reports::Text hash = "Its SHA-256 is " + reports::code(plan_hash(evidence.study->plan)) +
                             ", which is that of " + reports::code("plan.json") + " beside this report.";
  return {.title = "The analysis plan",
          .blocks = {reports::Paragraph{reports::joined({when_fixed(evidence), hash, later_changes(evidence)}, " ")}}};
}

}  // namespace tandem::results
