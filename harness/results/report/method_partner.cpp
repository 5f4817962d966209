#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/results/report/method.hpp"
#include "reports/prose/words.hpp"
#include "support/text.hpp"

namespace tandem::results {
namespace {

std::string script_in_words(const PartnerScript& script) {
  return fmt::format("a script that built the solution at one step every {:g} s{}", in_seconds(script.pace),
                     script.lines.empty() ? "" : " and said " + counted(script.lines.size(), "set line"));
}

std::string model_in_words(const PartnerModel& model, bool chat) {
  constexpr std::array deeds{"", "suggest changes for participants to accept or reject",
                             "edit the work"};  // By ModelChanges.
  std::vector<std::string> abilities;
  if (chat) abilities.emplace_back("chat");
  if (model.changes != ModelChanges::none) abilities.emplace_back(deeds.at(static_cast<std::size_t>(model.changes)));
  std::vector<std::string> occasions;
  if (chat) occasions.emplace_back("after messages in the chat");
  if (model.initiative) occasions.push_back(fmt::format("unasked at most every {:g} s", in_seconds(*model.initiative)));
  return fmt::format("a language model ({}{}; called {}, up to {} in a trial) that could {}", model.name,
                     model.temperature ? fmt::format(", temperature {:g}", *model.temperature) : "",
                     fmt::join(occasions, " and "), counted(model.max_calls, "time"), fmt::join(abilities, " and "));
}

struct TrialTally {
  std::size_t trials = 0;
  std::size_t failed = 0;

  void add(bool failure) {
    ++trials;
    failed += failure ? 1 : 0;
  }
};
using TrialTallies = std::map<std::string, TrialTally>;  ///< By the condition's label.

/// The sentence with "1 of 4 trials in AI and 0 of 4 trials in Wizard", unless there were no failures.
std::string failures_in_words(std::string_view sentence, const TrialTallies& tallies) {
  std::vector<std::string> counts;
  bool any = false;
  for (const auto& [condition, tally] : tallies) {
    any = any || tally.failed > 0;
    counts.push_back(fmt::format("{} of {} in {}", tally.failed, counted(tally.trials, "trial"), condition));
  }
  return any ? fmt::format(fmt::runtime(sentence), reports::listed(counts)) : "";
}

}  // namespace

std::vector<std::string> partner_in(const Condition& condition) {
  if (!condition.partner) return {};
  const Partner& partner = *condition.partner;
  std::string what = "a researcher (a wizard)";
  if (partner.kind == PartnerKind::script) what = script_in_words(partner.script);
  if (partner.kind == PartnerKind::model) what = model_in_words(partner.model, condition.sharing.features.chat);
  return {fmt::format("a further seat was filled by {}; participants were {}told that it was {}", what,
                      partner.deceives() ? "falsely " : "", guise_in_words(partner.told))};
}

std::string partners_text(const Evidence& evidence, const AsRun& run) {
  TrialTallies left_out;
  TrialTallies analysed;
  std::size_t calls = 0;
  for (const Team& team : run.flow().teams()) {
    const bool is_analysed = std::ranges::count(run.teams(), &team) > 0;
    for (std::size_t position = 0; const TrialRun& one : team.trials) {
      ++position;
      const Condition& condition = run.flow().study(team.version).condition(one.trial.condition);
      if (!has_model_or_wizard(condition)) continue;
      calls += one.model_calls;
      left_out[condition.label].add(evidence.data->went_without_partner(team, position));
      if (is_analysed) analysed[condition.label].add(!one.partner_failure.empty());
    }
  }
  const bool stood_in = run.flow().simulated() && !left_out.empty() && calls == 0;
  return paragraph_of(
      {stood_in ? "In this pilot a simulated partner stood in, and no model was called." : "",
       failures_in_words("The partner failed and contributed nothing in {}; those who had such a trial were left out.",
                         left_out),
       failures_in_words("Among those analysed, the partner failed at least once but still contributed in {}.",
                         analysed)});
}

}  // namespace tandem::results
