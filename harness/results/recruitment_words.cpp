#include "harness/results/recruitment_words.hpp"

#include <fmt/format.h>

#include <array>

#include "harness/study/items/families.hpp"
#include "reports/prose/words.hpp"
#include "support/text.hpp"

namespace tandem::results {
namespace {

std::string screening_in_words(const Study& study) {
  std::string text;
  for (const Step& step : steps_before_pairing(study)) {
    if (step.offer() != Offer::questions || step.tries > 0) continue;
    for (const Item& item : study.questionnaires.at(step.name).items()) {
      if (item.accept)
        text += fmt::format(" To go on, they had to answer “{}” with {}.", item.text,
                            item.type->accept->in_words(item, *item.accept));
    }
  }
  return text;
}

std::string matching_in_words(const Study& study) {
  const Recruitment& rules = study.recruitment;
  if (rules.matching_item.empty()) return {};
  const Item& item = *study.questionnaires.at(rules.matching_questionnaire).find(rules.matching_item);
  std::vector<std::string> lineups;
  for (const Lineup& lineup : rules.lineups) {
    std::string& words = lineups.emplace_back(option_texts(item, lineup.answers, " with "));
    for (const auto& [factor, level] : lineup.levels)
      words += fmt::format(" ({} was then {}, not drawn at random)", factor, level);
  }
  return fmt::format(" Teams were matched on “{}”: {}.", item.text, fmt::join(lineups, "; "));
}

}  // namespace

std::string_view entrance_in_words(Entrance entrance) {
  constexpr std::array ways_in{"one open link", "personal links", "Prolific", "SONA"};
  return ways_in.at(static_cast<std::size_t>(entrance));
}

std::string selection_in_words(const Study& study) {
  const Recruitment& rules = study.recruitment;
  const char* unit = study.team_size > 1 ? "team" : "participant";
  std::string text = screening_in_words(study) + matching_in_words(study);
  if (rules.target_teams != 0)
    text += fmt::format(" The target was {}.", counted(rules.target_teams, fmt::format("complete {}", unit)));
  for (const auto& [factor, quotas] : rules.quotas) {
    for (const auto& [level, most] : quotas)
      text += fmt::format(" The quota for {} {} was {}.", factor, level, counted(most, unit));
  }
  return std::string{trimmed(text)};
}

std::string recruitment_in_words(const Study& study) {
  const std::string selection = selection_in_words(study);
  return fmt::format("Participants came in through {}.{}{}", entrance_in_words(study.recruitment.entrance),
                     selection.empty() ? "" : " ", selection);
}

}  // namespace tandem::results
