#pragma once

// How people get into a study, how long anyone waits, and the ways out.

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "support/clock.hpp"

namespace tandem {

/// Who may come in besides those with a personal link.
enum class Entrance : std::uint8_t { open, links, prolific, sona };

/// How someone's part ends. Those from `no_consent` to `wrong_link`, and `study_full` if it comes before consent, leave
/// nothing in the log.
enum class Ending : std::uint8_t {
  finished,
  no_partner,
  partner_left,
  screened_out,
  withdrew,
  dropped_out,
  stopped,  ///< By the researcher.
  study_full,
  no_consent,
  unsupported_device,
  repeat,          ///< Their outside id has taken part.
  wrong_link,      ///< It lacks the outside id, or is a personal link that is not, or no longer, known.
  stopped_waiting  ///< For a partner who was still there.
};

/// The names in files, in the enumeration's order.
constexpr std::array<std::string_view, 13> ending_names{
    "finished",   "no_partner", "partner_left",       "screened_out", "withdrew",   "dropped_out",    "stopped",
    "study_full", "no_consent", "unsupported_device", "repeat",       "wrong_link", "stopped_waiting"};

constexpr std::string_view name_of(Ending ending) { return ending_names.at(static_cast<std::size_t>(ending)); }

/// Level ids, by factor id.
using Levels = std::map<std::string, std::string>;

struct Farewell {
  std::string text;  ///< Markdown.
  std::string code;  ///< Empty for whoever is owed nothing because they cannot start.
  std::string url;   ///< Where to go next. {code} and {id} stand for the code and the outside id.
  /// Where the researcher gave no code and one is due: the ending under whose name `fill_codes` looks it up.
  std::string drawn_code;
};

/// The completion codes that were drawn for a study, by the ending's name.
using Codes = std::map<std::string, std::string>;

/// One kind of team that matching may form.
struct Lineup {
  std::vector<std::string> answers;  ///< By seat: the option that this member chose. Empty if anyone will do.
  Levels levels;                     ///< The between levels that such a team gets.
};

struct Recruitment {
  Entrance entrance = Entrance::open;
  std::size_t target_teams = 0;  ///< 0 sets no target.
  /// The most teams for a between level, by factor id and level id.
  std::map<std::string, std::map<std::string, std::size_t>> quotas;
  std::string matching_questionnaire;
  std::string matching_item;
  std::vector<Lineup> lineups = std::vector<Lineup>(1);
  int minimum_width = 1024;  ///< Of the screen, in points.
  int minimum_height = 600;

  Duration lobby_limit = std::chrono::minutes{15};
  Duration grace = std::chrono::minutes{2};        ///< For a disconnected member whom a partner is waiting for.
  Duration patience = std::chrono::minutes{10};    ///< For one who is connected, but does nothing.
  Duration idle_limit = std::chrono::minutes{60};  ///< For anyone whom nobody is waiting for.
  bool carry_on_alone = false;                     ///< Otherwise those whom a partner leaves finish, with pay.
  double waiting_bonus_per_hour = 0;
  std::map<Ending, Farewell> farewells;  ///< One for every ending.
};

/// The letters and digits of a drawn code, which are hard to misread.
constexpr std::string_view code_alphabet = "ACDEFHJKLMNPRTUVWXY34679";

/// What Tandem 0.1.0 showed. It logged no codes, and a study that took its first participants then keeps these.
Codes codes_of_first_release(std::string_view title, std::uint64_t seed);

void fill_codes(Recruitment& rules, const Codes& drawn);

/// The address that ends a person's part, with its blanks filled in. Empty if there is nothing to fill one with.
std::string return_url(const Farewell& farewell, std::string_view outside_id);

}  // namespace tandem
