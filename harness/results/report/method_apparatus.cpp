#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <set>
#include <utility>

#include "harness/results/report/method.hpp"
#include "harness/study/definition/embeds.hpp"
#include "tasks/craft.hpp"

namespace tandem::results {
namespace {

using Phrases = std::vector<std::string>;

/// What the trials' tasks have between them.
struct Materials {
  Phrases titles;
  std::set<const Craft*> crafts;
  bool checks = false;

  std::string noun() const { return crafts.size() == 1 ? (*crafts.begin())->noun : "document"; }
  std::string nouns() const { return crafts.size() == 1 ? (*crafts.begin())->nouns : "documents"; }
  /// Whether some craft has something for this feature to work on.
  bool use(std::string_view feature) const {
    return std::ranges::any_of(
        crafts, [&](const Craft* craft) { return std::ranges::count(craft->rights, feature, &Right::feature) > 0; });
  }
};

Materials materials_of(const Study& study) {
  Materials materials;
  std::set<std::string> seen;
  for (const Order& order : study.orders) {
    for (const Trial& trial : order.trials) {
      if (!seen.insert(trial.task).second) continue;
      const Task& task = study.tasks.at(trial.task);
      materials.titles.push_back("“" + task.title + "”");
      materials.crafts.insert(&craft_of(task.start));
      materials.checks = materials.checks || task.checks->count() > 0;
    }
  }
  return materials;
}

/// Without its query, or a name and password, which may be secrets.
std::string public_address(std::string url) {
  url.erase(std::min(url.find_first_of("?#"), url.size()));
  const std::size_t host = url.find("//") + 2;
  if (const std::size_t at = url.rfind('@', url.find('/', host)); at != std::string::npos)
    url.erase(host, at + 1 - host);
  return url;
}

Phrases workplace_in(const Study& study, const Condition& condition, const Materials& materials) {
  if (!condition.tool.empty()) {
    return {
        fmt::format("participants worked in an outside tool ({}) [describe it], while Tandem showed the brief and "
                    "kept the time",
                    public_address(condition.tool))};
  }
  Phrases places;
  Phrases products;
  for (std::string verb; const Craft* craft : crafts()) {
    if (!materials.crafts.contains(craft) || craft->embedded) continue;
    products.push_back(std::exchange(verb, craft->verb) == craft->verb ? craft->products
                                                                       : craft->verb + " " + craft->products);
  }
  if (!products.empty()) places.push_back(fmt::format("participants {} in Tandem’s editor", reports::listed(products)));
  for (const std::string& page : embeds_in(study, condition)) {
    places.push_back(fmt::format(
        "participants worked in a web tool ({}) [describe it], embedded beside the brief in Tandem’s task screen",
        page.starts_with(tool_folder) ? page : public_address(page)));
  }
  return places;
}

/// The log does not know how an outside tool shared the work.
Phrases sharing_in(const Condition& condition, const Materials& materials, bool teams) {
  constexpr std::array modes{"each person worked alone",
                             "each person had their own {}, and took in the others’ additions when they chose",
                             "each person had their own {}, which took in the others’ additions at once",
                             "the team edited one shared {}"};  // By Mode.
  const Mode mode = condition.sharing.mode;
  if (!teams || (!condition.tool.empty() && mode != Mode::none)) return {};
  if (mode == Mode::async && std::ranges::all_of(materials.crafts, &Craft::merges_whole)) {
    return {
        fmt::format("each person had their own {}, and merged in the others’ changes when they chose, with those that "
                    "overlapped shown as conflicts",
                    materials.noun())};
  }
  return {fmt::format(fmt::runtime(modes.at(static_cast<std::size_t>(mode))), materials.noun())};
}

/// Those that were switched on and had something to work on.
Phrases features_in(const Condition& condition, const Materials& materials, bool teams) {
  if (!condition.tool.empty()) return {};
  const Features& on = condition.sharing.features;
  const bool other_branches = on.alternatives || (teams && condition.sharing.mode != Mode::live);
  const auto descriptions = std::to_array<std::pair<bool, const char*>>(
      {{on.game || std::ranges::all_of(materials.crafts, &Craft::always_played), "a game to try the {} in"},
       {on.liveness, "edits that took effect during play"},
       {on.checks && materials.checks, "a list of the task’s checks"},
       {on.done_needs_checks && materials.checks, "no way to finish before the checks passed"},
       {on.chat && teams, "text chat"},
       {on.preview && other_branches, "a preview of other {1}"},
       {on.conflicts && other_branches, "a list of conflicting changes to resolve"},
       {on.differences && other_branches, "a view of the differences between {1}"},
       {on.history, "a history of changes"},
       {on.alternatives, "alternative versions"},
       {on.cursors && teams, "each other’s cursors"},
       {on.locks && teams, "locks on parts of the {}"},
       {on.pausing && teams, "a way to pause incoming changes"},

       {on.stubs && materials.use("stubs"), "stubs for actions and senses that did not exist yet"},
       {on.board && materials.use("board"), "a feature board"},
       {on.menus && std::ranges::any_of(materials.crafts, &Craft::has_menus), "menus in place of dragging"}});
  Phrases features;
  for (const auto& [had, description] : descriptions) {
    if (had) features.push_back(fmt::format(fmt::runtime(description), materials.noun(), materials.nouns()));
  }
  for (const Craft* craft : crafts()) {
    if (on.notes && materials.crafts.contains(craft) && !craft->notes.empty()) features.push_back(craft->notes);
  }
  return features;
}

/// "In Async and Sync", "Where Sharing was Async", or nothing if they are all the conditions.
std::string scope_of(const Study& study, const std::vector<const Condition*>& conditions) {
  if (conditions.size() == study.conditions.size()) return {};
  const bool factorial = study.factors.size() > 1;
  Phrases labels;
  for (const Factor& factor : study.factors) {
    labels.clear();
    for (const Level& level : factor.levels) {
      const auto has_it = [&](const Condition* one) { return one->levels.at(factor.id) == level.id; };
      if (std::ranges::any_of(conditions, has_it)) labels.push_back(level.label);
    }
    if (labels.size() * study.conditions.size() != conditions.size() * factor.levels.size()) continue;
    return factorial ? fmt::format("Where {} was {}", factor.label, fmt::join(labels, " or "))
                     : "In " + reports::listed(labels);
  }
  labels.clear();
  for (const Condition* condition : conditions) labels.push_back("“" + condition->label + "”");
  return "In " + reports::listed(labels);
}

/// Says each phrase once, in a sentence with the others that hold in the same conditions.
std::string scoped_sentences(const Study& study, const std::function<Phrases(const Condition&)>& phrases_in,
                             std::string_view opening = "") {
  std::vector<std::pair<std::string, Phrases>> by_scope;
  for (const Condition& condition : study.conditions) {
    for (const std::string& phrase : phrases_in(condition)) {
      std::vector<const Condition*> holders;
      for (const Condition& other : study.conditions) {
        if (std::ranges::count(phrases_in(other), phrase) > 0) holders.push_back(&other);
      }
      if (holders.front() != &condition) continue;
      const std::string scope = scope_of(study, holders);
      auto same = std::ranges::find_if(by_scope, [&](const auto& entry) { return entry.first == scope; });
      if (same == by_scope.end()) same = by_scope.insert(scope.empty() ? by_scope.begin() : same, {scope, {}});
      same->second.push_back(phrase);
    }
  }
  Phrases sentences;
  for (const auto& [scope, phrases] : by_scope) {
    std::string& sentence = sentences.emplace_back(
        fmt::format("{}{}{}{}.", scope, scope.empty() ? "" : ", ", opening, reports::listed(phrases)));
    sentence.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence.front())));
  }
  return paragraph_of(sentences);
}

/// The labels of the factors that have two levels which are alike in these phrases.
Phrases factors_alike_in(const Study& study, const std::function<Phrases(const Condition&)>& all_phrases_in) {
  Phrases labels;
  for (const Factor& factor : study.factors) {
    std::map<std::string, std::map<Levels, Phrases>> by_level;
    for (const Condition& condition : study.conditions) {
      Levels others = condition.levels;
      others.erase(factor.id);
      by_level[condition.levels.at(factor.id)][others] = all_phrases_in(condition);
    }
    std::set<std::map<Levels, Phrases>> different;
    for (const auto& [level, setup] : by_level) different.insert(setup);
    if (different.size() < by_level.size()) labels.push_back(factor.label);
  }
  return labels;
}

/// Asks about each factor that has two levels which Tandem set up alike.
std::string unexplained_factors(const Study& study, const std::function<Phrases(const Condition&)>& all_phrases_in) {
  const Phrases labels = factors_alike_in(study, all_phrases_in);
  if (labels.empty()) return {};
  const Phrases untaught = factors_alike_in(study, [](const Condition& one) { return Phrases{one.tutorial}; });
  Phrases taught = labels;
  std::erase_if(taught, [&](const std::string& label) { return std::ranges::count(untaught, label) > 0; });
  const bool shown = std::ranges::any_of(study.steps, [](const Step& step) { return step.type->page != nullptr; });
  return paragraph_of(
      {taught.empty() || !shown ? "" : fmt::format("Each level of {} had its own tutorial.", reports::listed(taught)),
       fmt::format("[Say what else set the levels of {} apart.]", reports::listed(labels))});
}

}  // namespace

std::string apparatus_text(const Study& study) {
  const Materials materials = materials_of(study);
  const auto teams = [&](const Condition& one) { return study.seats_in(one) > 1; };
  const auto workplace = [&](const Condition& one) { return workplace_in(study, one, materials); };
  const auto sharing = [&](const Condition& one) { return sharing_in(one, materials, teams(one)); };
  const auto features = [&](const Condition& one) { return features_in(one, materials, teams(one)); };
  const auto everything = [&](const Condition& one) {
    Phrases all = features(one);
    all.push_back(std::to_string(study.team_size_in(one)));
    std::ranges::move(workplace(one), std::back_inserter(all));
    std::ranges::move(sharing(one), std::back_inserter(all));
    std::ranges::move(partner_in(one), std::back_inserter(all));
    return all;
  };
  return paragraph_of({scoped_sentences(study, workplace),
                       fmt::format("The {} {}.", materials.titles.size() == 1 ? "task was" : "tasks were",
                                   reports::listed(materials.titles)),
                       scoped_sentences(study, partner_in), scoped_sentences(study, sharing),
                       scoped_sentences(study, features, "everyone had "), unexplained_factors(study, everything)});
}

}  // namespace tandem::results
