#pragma once

// A seat that no participant fills.

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/clock.hpp"

namespace tandem {

enum class PartnerKind : std::uint8_t { script, wizard, model };
/// What participants are told that the partner is. The first three are the truth about each kind, in that order.
enum class PartnerGuise : std::uint8_t { program, researcher, ai, participant };

// The names in study.json, in each enumeration's order.
constexpr std::array<std::string_view, 3> partner_kind_names{"script", "wizard", "model"};
constexpr std::array<std::string_view, 4> partner_guise_names{"program", "researcher", "ai", "participant"};

struct ScriptLine {
  Duration at{};  ///< On the trial's clock.
  std::string text;
};

struct PartnerScript {
  Duration pace = std::chrono::seconds{5};  ///< From one step of the solution to the next.
  std::vector<ScriptLine> lines;            ///< The earliest first.
};

/// What becomes of a work that a model writes.
enum class ModelChanges : std::uint8_t { none, suggest, edit };
constexpr std::array<std::string_view, 3> model_changes_names{"none", "suggest", "edit"};

struct PartnerModel {
  std::string url;  ///< Where requests are posted.
  std::string name;
  std::string key_env;  ///< Empty if the endpoint needs no key.
  std::string prompt;
  ModelChanges changes = ModelChanges::suggest;
  std::optional<Duration> initiative;  ///< The least time from one call to the next that nobody asked for.
  std::size_t max_calls = 30;          ///< In a trial.
  Duration timeout = std::chrono::seconds{60};
  std::optional<double> temperature;

  /// Without the query, which may be a secret.
  std::string public_url() const { return url.substr(0, url.find('?')); }
};

struct Partner {
  PartnerKind kind = PartnerKind::script;
  PartnerGuise told = PartnerGuise::program;
  PartnerScript script;
  PartnerModel model;

  PartnerGuise truth() const { return static_cast<PartnerGuise>(kind); }
  bool deceives() const { return told != truth(); }
};

/// "an AI", for researchers.
std::string_view guise_in_words(PartnerGuise guise);
/// What participants read before a trial. `seat` is 0 where they have no other partner.
std::string partner_introduction(PartnerGuise guise, std::size_t seat);

/// For the researcher and an ethics board: any deception, and what leaves the server. A few sentences each.
std::vector<std::string> disclosures_of(const Partner& partner);

}  // namespace tandem
