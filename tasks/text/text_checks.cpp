#include "tasks/text/text_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "tasks/text/sequence.hpp"

namespace tandem::prose {
namespace {

constexpr std::size_t most_text_checks = 50;
constexpr std::size_t most_included = 50;

/// Something that a length is counted in.
struct Unit {
  const char* least;
  const char* most;
  const char* too_few;
  const char* too_many;
};
constexpr std::array<Unit, 2> units{
    {{"min_words", "max_words", translatable("Words so far: {}. It needs at least {}."),
      translatable("Words so far: {}. It may have at most {}.")},
     {"min_characters", "max_characters", translatable("Characters so far: {}. It needs at least {}."),
      translatable("Characters so far: {}. It may have at most {}.")}}};

struct Bounds {
  std::size_t least = 0;
  std::size_t most = SIZE_MAX;
};

struct TextCheck {
  std::string id;
  std::string title;
  std::array<Bounds, units.size()> bounds;
  std::vector<std::string> includes;
};

/// Empty if it passes.
std::string shortfall(const TextCheck& check, TextView text) {
  const std::array lengths{count_words(text), text.size()};
  for (std::size_t unit = 0; unit < units.size(); ++unit) {
    const auto [least, most] = check.bounds.at(unit);
    const std::size_t length = lengths.at(unit);
    if (length < least) return fmt::format(fmt::runtime(tr(units.at(unit).too_few)), length, least);
    if (length > most) return fmt::format(fmt::runtime(tr(units.at(unit).too_many)), length, most);
  }
  std::vector<std::string> missing;
  for (const std::string& words : check.includes) {
    if (!has_words(text, decoded(words))) missing.push_back(tr("“{}”", words));
  }
  return missing.empty() ? "" : tr("It still needs {}.", fmt::to_string(fmt::join(missing, ", ")));
}

class TextChecks final : public Checks {
 public:
  explicit TextChecks(std::vector<TextCheck> checks) : checks_{std::move(checks)} {}

  std::size_t count() const override { return checks_.size(); }

  std::vector<CheckResult> run(const Document& work) const override {
    std::vector<CheckResult> results;
    const Text text = checks_.empty() ? Text{} : Sequence{work}.text();
    for (const TextCheck& check : checks_) {
      std::string reason = shortfall(check, text);
      results.push_back({.id = check.id, .title = check.title, .passed = reason.empty(), .reason = std::move(reason)});
    }
    return results;
  }

 private:
  std::vector<TextCheck> checks_;
};

TextCheck read_text_check(const Field& field, std::set<std::string>& ids) {
  TextCheck check{.id = field.required("id").new_id(ids), .title = field.required("title").text()};
  bool asks = static_cast<bool>(field["includes"]);
  for (std::size_t index = 0; index < units.size(); ++index) {
    const Unit& unit = units.at(index);
    auto& [least, most] = check.bounds.at(index);
    if (const auto number = field[unit.least].number()) least = static_cast<std::size_t>(*number);
    if (const auto number = field[unit.most].number()) most = static_cast<std::size_t>(*number);
    if (least > most)
      field[unit.most].report(fmt::format(R"(This is less than "{}", so no text can pass.)", unit.least), "Raise it.");
    asks = asks || field[unit.least] || field[unit.most];
  }
  for (const Field& entry : field["includes"].list()) {
    check.includes.emplace_back(trimmed(entry.text()));
    if (entry.is_text() && check.includes.back().empty())
      entry.report("There is no word here.", "Write one, or remove this.");
  }
  if (field && !asks)
    field.report("This check asks for nothing.", R"(Give it "includes", or a length such as "min_words".)");
  return check;
}

}  // namespace

std::vector<SchemaKey> text_task_keys() {
  using namespace schema;
  Schema check =
      object({required("id", id()),
              required("title", text()),
              {"includes", list(1, most_included, text()), "Words or phrases that must all be there, in any case."}});
  for (const Unit& unit : units) {
    for (const char* name : {unit.least, unit.most}) check.keys.push_back({name, whole_number(1, most_characters)});
  }
  return {{"checks", list(0, most_text_checks, check)}};
}

std::shared_ptr<const Checks> read_text_checks(const Field& top) {
  std::vector<TextCheck> checks;
  std::set<std::string> ids;
  for (const Field& entry : top["checks"].list()) checks.push_back(read_text_check(entry.object(), ids));
  return std::make_shared<TextChecks>(std::move(checks));
}

}  // namespace tandem::prose
