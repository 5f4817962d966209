#include <fmt/format.h>

#include "harness/results/report/method.hpp"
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

std::string partners_text(const AsRun& run) {
  std::size_t trials = 0;
  std::size_t failed = 0;
  std::size_t calls = 0;
  for (const Team* team : run.teams()) {
    for (const TrialRun& one : team->trials) {
      const std::optional<Partner>& partner = run.flow().study(team->version).condition(one.trial.condition).partner;
      trials += partner && partner->kind != PartnerKind::script ? 1 : 0;
      failed += one.partner_failure.empty() ? 0 : 1;
      calls += one.model_calls;
    }
  }
  if (trials == 0) return {};
  if (run.flow().simulated() && calls == 0)
    return "In this pilot a simulated partner stood in, and no model was called.";
  if (failed == 0) return {};
  return fmt::format("That partner failed at least once in {} of its {}, which were analysed like the rest.", failed,
                     counted(trials, "trial"));
}

}  // namespace tandem::results
