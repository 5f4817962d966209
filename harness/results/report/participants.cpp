#include <fmt/format.h>

#include <algorithm>

#include "harness/results/recruitment_words.hpp"
#include "harness/results/report/answers.hpp"
#include "harness/results/report/as_run.hpp"
#include "harness/results/report/attrition.hpp"
#include "harness/results/report/sections.hpp"
#include "reports/prose/words.hpp"
#include "support/text.hpp"

namespace tandem::results {
namespace {

/// " on 2026-03-01 (UTC)". A pilot's clock is not the world's.
std::string days_of_consent(const Evidence& evidence) {
  if (evidence.simulated) return {};
  std::set<std::string> days;
  for (const std::string& time : distinct(evidence.participants, "consented"))
    days.insert(time.substr(0, time.find('T')));
  return days.size() == 1 ? fmt::format(" on {} (UTC)", *days.begin())
                          : fmt::format(" between {} and {} (UTC)", *days.begin(), *days.rbegin());
}

/// A booking's links let people in whatever the study's own entrance is.
std::string ways_in_taken(const Flow& flow) {
  std::map<Entrance, std::size_t> counts;
  for (const Participant& person : flow.participants())
    ++counts[person.booking != 0 ? Entrance::links : flow.study_of(person).recruitment.entrance];
  std::vector<std::string> ways;
  for (const auto& [entrance, count] : counts) {
    ways.push_back(
        fmt::format("{}{}", entrance_in_words(entrance), counts.size() > 1 ? fmt::format(" ({})", count) : ""));
  }
  return fmt::format("They came in through {}.", reports::listed(ways));
}

std::string sample_in_words(const AsRun& run) {
  if (run.teams().empty()) return "None is analysed.";
  std::size_t people = 0;
  std::set<std::size_t> sizes;
  for (const Team* team : run.teams()) {
    people += team->members.size();
    sizes.insert(team->members.size());
  }
  const bool all = people > 2 && people == run.flow().participants().size();
  const std::string teams = fmt::format(", in {} of {}", run.units(run.teams().size()), fmt::join(sizes, " or "));
  return fmt::format("We analysed {}{}{}.", all ? "all " : "", people, run.unit() == "team" ? teams : "");
}

std::string losses_in_words(const Evidence& evidence, const AsRun& run) {
  std::vector<std::string> sentences;
  if (const std::vector<Loss> late = losses_of(evidence, true); !late.empty()) {
    sentences.push_back(fmt::format("Of those analysed, {}; each measure was analysed for every {} that had it.",
                                    fmt::join(loss_clauses(late), "; "), run.unit()));
  }
  if (const std::vector<Loss> others = losses_of(evidence, false); !others.empty()) {
    sentences.push_back(fmt::format("Of the {} left out, {}.", others.size(), fmt::join(loss_clauses(others), "; ")));
  }
  return paragraph_of(sentences);
}

reports::Text ages_in_words(const AskedItem& asked, std::size_t analysed) {
  const std::optional<NumberSummary> ages = summary_of(asked);
  if (!ages || asked.item->type->ordinal) return {};  // The points of a Likert item are not years.
  const analysis::Descriptives& found = ages->descriptives;
  const std::string whose =
      found.n == analysed ? "Their ages" : fmt::format("The ages of the {} who gave one", found.n);
  if (ages->least == ages->most) return fmt::format("{} were {}.", whose, ages->least);
  return fmt::format("{} ran from {} to {} (", whose, ages->least, ages->most) + reports::italic("M") + " = " +
         reports::decimal(found.mean, 1) + ", " + reports::italic("SD") + " = " + reports::decimal(found.sd, 1) + ").";
}

std::string genders_in_words(const AskedItem& asked) {
  std::vector<std::string> genders;
  for (const auto& [label, count] : tallies_of(asked)) genders.push_back(fmt::format("“{}” ({})", label, count));
  return genders.empty() ? "" : fmt::format("They gave their gender as {}.", reports::listed(genders));
}

/// Of those analysed. Only the items with the ids `age` and `gender` can be put into a sentence.
reports::Text demographics_in_words(const Evidence& evidence, const Responses& responses) {
  std::vector<reports::Text> sentences;
  for (const AskedItem& asked : asked_once(*evidence.study, responses, true)) {
    if (asked.item->id == "age")
      sentences.push_back(ages_in_words(asked, distinct(evidence.scores, "participant").size()));
    if (asked.item->id == "gender" && !asked.item->options.empty()) sentences.emplace_back(genders_in_words(asked));
  }
  return joined(sentences, " ");
}

}  // namespace

reports::Section participants_section(const Evidence& evidence, const Responses& responses) {
  const AsRun run{evidence};
  reports::Section section{.title = "Participants"};
  const std::size_t consented = run.flow().participants().size();
  if (consented == 0) return section;
  section.add(reports::Paragraph{
      paragraph_of({fmt::format("In all, {} consented{}.",
                                counted(consented, evidence.simulated ? "simulated participant" : "participant"),
                                days_of_consent(evidence)),
                    evidence.simulated ? "" : ways_in_taken(run.flow()), run.by_version(selection_in_words),
                    "[Say where they were recruited, how they were paid, and who approved the study.]"})});
  section.add(reports::Paragraph{reports::joined(
      {sample_in_words(run), demographics_in_words(evidence, responses), losses_in_words(evidence, run)}, " ")});
  return section;
}

}  // namespace tandem::results
