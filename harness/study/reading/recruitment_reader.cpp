#include <fmt/format.h>

#include <algorithm>

#include "harness/study/reading/readers.hpp"

namespace tandem {
namespace {

constexpr double most_teams = 1'000'000;
constexpr double widest_screen = 10'000;

/// The between factor that a key names, or null.
const Factor* between_factor(const std::string& id, const Field& field, const Study& study) {
  const auto found = std::ranges::find(study.factors, id, &Factor::id);
  if (found != study.factors.end() && found->between) return &*found;
  if (!study.factors.empty()) {
    field.report(fmt::format("\"{}\" is not a between factor.", id), R"(Name one of "factors" that is "between".)");
  }
  return nullptr;
}

void read_quotas(const Field& quotas, Study& study) {
  for (const auto& [id, field] : quotas.entries()) {
    const Factor* factor = between_factor(id, field, study);
    if (factor == nullptr) continue;
    const Field levels = field.object(ids_of(factor->levels));
    for (const Level& level : factor->levels) {
      const auto most = levels[level.id].number();
      if (most) study.recruitment.quotas[id][level.id] = static_cast<std::size_t>(*most);
    }
  }
}

Lineup read_lineup(const Field& field, const Item& item, const Study& study) {
  Lineup lineup;
  for (const auto& [id, level] : field["levels"].entries()) {
    const Factor* factor = between_factor(id, level, study);
    if (factor != nullptr && level.one_of(ids_of(factor->levels), "a level")) lineup.levels[id] = level.text();
  }
  const std::set<std::size_t> sizes = study.team_sizes(lineup.levels);
  if (sizes.size() > 1) {
    field.report("The study has teams of several sizes, and this does not say which.",
                 R"(Give it "levels" that decide its size.)");
    return lineup;
  }
  const std::size_t size = sizes.empty() ? study.team_size : *sizes.begin();
  for (const Field& answer : field.required("answers").list(size, size)) {
    if (answer.one_of(ids_of(item.options), "an option of that item")) lineup.answers.push_back(answer.text());
  }
  return lineup;
}

/// An item whose answer everyone in the lobby has given, or null.
const Item* find_matching_item(const Field& name, Study& study) {
  for (const Step& step : steps_before_pairing(study)) {
    if (step.offer() != Offer::questions) continue;
    const Item* item = study.questionnaires.at(step.name).find(name.text());
    if (item == nullptr || !item->type->sorts_people) continue;
    const auto hides_it = [&](const QuestionnairePage& page) {
      return page.when && std::ranges::count(page.items, item->id, &Item::id) > 0;
    };
    if (step.when || item->when || std::ranges::any_of(study.questionnaires.at(step.name).pages, hides_it))
      name.report("Only some people are asked this, so the others could join no team.",
                  R"(Remove the "when" that hides it.)");
    study.recruitment.matching_questionnaire = step.name;
    study.recruitment.matching_item = item->id;
    return item;
  }
  if (name.is_text() && !study.steps.empty()) {
    name.report(fmt::format(R"(No questionnaire before pairing has a "single" item "{}".)", name.text()),
                "Add one, or ask it earlier.");
  }
  return nullptr;
}

void read_matching(const Field& matching, Study& study) {
  const Item* item = find_matching_item(matching.required("item"), study);
  if (item == nullptr) return;
  study.recruitment.lineups.clear();
  for (const Field& entry : matching.required("teams").list()) {
    study.recruitment.lineups.push_back(read_lineup(entry.object(), *item, study));
  }
}

/// That every between level can be reached, and that the quotas leave room for the target.
void check_can_fill(const Field& field, const Study& study) {
  const Recruitment& rules = study.recruitment;
  for (const Factor& factor : study.factors) {
    if (!factor.between || rules.lineups.empty()) continue;
    for (const Level& level : factor.levels) {
      const auto reaches = [&](const Lineup& one) {
        return !one.levels.contains(factor.id) || one.levels.at(factor.id) == level.id;
      };
      if (std::ranges::any_of(rules.lineups, reaches)) continue;
      field["matching"].report(fmt::format(R"(No team could have the level "{}" of "{}".)", level.id, factor.id),
                               R"(Add an entry for it to "teams".)");
    }
    const auto quotas = rules.quotas.find(factor.id);
    if (quotas == rules.quotas.end() || quotas->second.size() < factor.levels.size()) continue;
    std::size_t room = 0;
    for (const auto& [level, most] : quotas->second) room += most;
    if (room >= rules.target_teams) continue;
    field["target_teams"].report(fmt::format(R"(The quotas of "{}" allow only {} teams.)", factor.id, room),
                                 "Raise them, or lower the target.");
  }
}

void read_waits(const Field& field, Recruitment& recruitment) {
  recruitment.lobby_limit = read_minutes(field["lobby_minutes"]).value_or(recruitment.lobby_limit);
  recruitment.grace = read_minutes(field["grace_minutes"]).value_or(recruitment.grace);
  recruitment.patience = read_minutes(field["patience_minutes"]).value_or(recruitment.patience);
  recruitment.idle_limit = read_minutes(field["idle_minutes"]).value_or(recruitment.idle_limit);
  recruitment.carry_on_alone = field["when_partner_leaves"].one_of("a rule") == 1U;
  recruitment.waiting_bonus_per_hour = field["bonus_per_hour"].number().value_or(0);
}

Schema up_to_a_week() { return schema::number(0.01, 7 * 24 * 60); }

}  // namespace

Schema minutes_schema() { return schema::named<up_to_a_week>("minutes"); }

std::optional<Duration> read_minutes(const Field& field) {
  const auto minutes = field.number();
  if (!minutes) return std::nullopt;
  return std::chrono::round<Duration>(std::chrono::duration<double, std::ratio<60>>{*minutes});
}

SchemaKey recruitment_key() {
  using namespace schema;
  const Recruitment usual;
  const Schema lineup = object({required("answers", list(1, max_team_size, id()), "An option's id for each seat."),
                                {"levels", map(id()), "A level, by between factor."}});
  const Schema matching = object({required("item", id(), "A single item that is asked before pairing."),
                                  required("teams", list(1, max_conditions, lineup))});
  const Schema screen =
      object({{"width", whole_number(0, widest_screen), "", static_cast<double>(usual.minimum_width)},
              {"height", whole_number(0, widest_screen), "", static_cast<double>(usual.minimum_height)}});
  return {
      "recruitment",
      object({{"entry", word({"open", "links", "prolific", "sona"}), "Who gets in besides those with a personal link."},
              {"target_teams", whole_number(1, most_teams), "The study closes at this many complete teams."},
              {"quotas", map(map(whole_number(0, most_teams))), "The most teams, by between factor and level."},
              {"matching", matching},
              {"minimum_screen", screen}})};
}

SchemaKey waiting_key() {
  using namespace schema;
  const Recruitment usual;
  const auto wait = [](std::string_view name, const char* help, Duration limit) {
    return SchemaKey{name, minutes_schema(), help, in_seconds(limit) / 60};
  };
  return {"waiting", object({wait("lobby_minutes", "The longest wait for a team.", usual.lobby_limit),
                             wait("grace_minutes", "For a disconnected partner.", usual.grace),
                             wait("patience_minutes", "For a connected partner who does nothing.", usual.patience),
                             wait("idle_minutes", "For someone whom nobody waits for.", usual.idle_limit),
                             {"when_partner_leaves", word({"finish", "carry_on"}), "", std::string_view{"finish"}},
                             {"bonus_per_hour", number(0, max_magnitude), "Pay for waiting."}})};
}

void read_recruitment(const Field& top, Study& study) {
  Recruitment& recruitment = study.recruitment;
  const Field field = top["recruitment"].object();
  recruitment.entrance = field["entry"].choice("a way in", Entrance::open);
  recruitment.target_teams = static_cast<std::size_t>(field["target_teams"].number().value_or(0));
  read_quotas(field["quotas"], study);
  read_matching(field["matching"].object(), study);
  check_can_fill(field, study);
  const Field screen = field["minimum_screen"].object();
  for (const auto& [key, least] :
       {std::pair{"width", &recruitment.minimum_width}, std::pair{"height", &recruitment.minimum_height}}) {
    *least = static_cast<int>(screen[key].number().value_or(*least));
  }
  read_waits(top["waiting"].object(), recruitment);
  read_endings(top, study);
}

}  // namespace tandem
