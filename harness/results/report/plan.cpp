#include <fmt/format.h>

#include <algorithm>
#include <map>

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

reports::Text latest_plan(const Evidence& evidence) {
  const std::vector<std::string> parts = changed_parts(*evidence.study, *evidence.latest);
  if (parts.empty()) return {};
  const std::string hash = plan_hash(*evidence.latest);
  const std::string differs = fmt::format("differs in its {}", reports::listed(parts));
  if (hash == plan_hash(*evidence.study))
    return fmt::format("The latest version {}, which a hash from Tandem 0.1.0 does not cover.", differs);
  const reports::Text another = "The latest version has another plan, " + reports::code(hash) + ", which " + differs;
  if (std::ranges::count(parts, "analyses") == 0) return another + ".";
  return another +
         ". The fixed plan still decides the primary and secondary analyses, and who is in them. Any analysis that the "
         "latest one adds or changes is labelled exploratory.";
}

/// A change that was later taken back still shaped the data of the teams that met it.
reports::Text departures(const Evidence& evidence) {
  const Flow& flow = evidence.data->flow();
  std::map<std::size_t, std::size_t> teams_by_version;
  for (const Team& team : flow.teams()) ++teams_by_version[team.version];
  std::vector<reports::Text> sentences;
  for (const auto& [version, teams] : teams_by_version) {
    std::vector<std::string> parts = changed_parts(*evidence.study, flow.study(version));
    std::erase(parts, "analyses");
    if (parts.empty()) continue;
    sentences.emplace_back(fmt::format("{} took part in version {}, which departs from the fixed plan in its {}.",
                                       counted(teams, "team"), version, reports::listed(parts)));
  }
  return reports::joined(sentences, " ");
}

reports::Text later_changes(const Evidence& evidence) {
  if (!evidence.fixed) return {};
  const reports::Text changes = reports::joined({departures(evidence), latest_plan(evidence)}, " ");
  return changes.empty() ? "The latest version has the same plan." : changes;
}

}  // namespace

std::string exclusion_sentence(const Study& study) {
  const ExclusionRules& rules = study.plan.exclude;
  std::vector<std::string> reasons;
  if (rules.failed_checks) reasons.push_back("failed " + counted(*rules.failed_checks, "attention check") + " or more");
  if (rules.timeout) reasons.emplace_back("ran out of time in a trial");
  if (rules.under_seconds) reasons.push_back(fmt::format("ended a trial in under {} s", *rules.under_seconds));
  reasons.insert(reasons.begin(), "withdrew, or left before the end of the last trial");
  if (std::ranges::any_of(study.conditions, has_model_or_wizard))
    reasons.emplace_back("had a trial in which the model or wizard failed and contributed nothing");
  return (study.team_size > 1 ? "A team was left out if the researcher excluded a member, or if any member "
                              : "A participant was left out if the researcher excluded them, or if they ") +
         fmt::format("{}.", fmt::join(reasons, ", or "));
}

reports::Section plan_section(const Evidence& evidence, Beside beside) {
  const reports::Text stated = "Its SHA-256 is " + reports::code(plan_hash(*evidence.study));
  const reports::Text hash = beside == Beside::nothing
                                 ? stated + "."
                                 : stated + ", which is that of " + reports::code("plan.json") + " beside this report.";
  return {.title = "The analysis plan",
          .blocks = {reports::Paragraph{reports::joined({when_fixed(evidence), hash, later_changes(evidence)}, " ")}},
          .appendix = true};
}

}  // namespace tandem::results
