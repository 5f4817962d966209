#include "harness/results/report/as_run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/prose/words.hpp"
#include "support/text.hpp"

namespace tandem::results {

AsRun::AsRun(const Evidence& evidence) : flow_{&evidence.data->flow()} {
  const std::set<std::string> analysed = distinct(evidence.scores, "team");
  for (const Team& team : flow_->teams()) {
    if (!analysed.contains(team_name(team.id))) continue;
    teams_.push_back(&team);
    ++teams_by_version_[team.version];
  }
  if (teams_.empty()) teams_by_version_[evidence.version] = 0;
}

std::vector<const Study*> AsRun::studies() const {
  std::vector<const Study*> all;
  for (const auto& [version, teams] : teams_by_version_) all.push_back(&flow_->study(version));
  return all;
}

std::string_view AsRun::unit() const {
  return std::ranges::any_of(studies(), [](const Study* study) { return study->team_size > 1; }) ? "team"
                                                                                                 : "participant";
}

std::string AsRun::units(std::size_t count) const { return counted(count, unit()); }

std::string AsRun::by_version(const std::function<std::string(const Study&)>& describe) const {
  struct Description {
    std::string text;
    std::vector<std::string> versions;
    std::size_t teams = 0;
  };
  std::vector<Description> descriptions;
  for (const auto& [version, teams] : teams_by_version_) {
    const std::string text = describe(flow_->study(version));
    auto same = std::ranges::find(descriptions, text, &Description::text);
    if (same == descriptions.end()) same = descriptions.insert(same, {.text = text});
    same->versions.push_back(std::to_string(version));
    same->teams += teams;
  }
  if (descriptions.size() == 1) return descriptions.front().text;
  std::vector<std::string> sentences;
  for (const auto& [text, versions, teams] : descriptions) {
    if (text.empty()) continue;
    sentences.push_back(fmt::format("(In {} {} of the study, for {}: {})",
                                    versions.size() == 1 ? "version" : "versions", reports::listed(versions),
                                    units(teams), text));
  }
  return paragraph_of(sentences);
}

std::string count_with_verb(std::size_t count, std::string_view plural) {
  constexpr std::string_view were = "were";
  if (count == 1 && plural.starts_with(were)) return fmt::format("1 was{}", plural.substr(were.size()));
  return fmt::format("{} {}", count, plural);
}

std::string paragraph_of(std::vector<std::string> sentences) {
  std::erase(sentences, "");
  return fmt::to_string(fmt::join(sentences, " "));
}

}  // namespace tandem::results
