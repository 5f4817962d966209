#pragma once

#include <fmt/format.h>

#include <map>
#include <string>
#include <string_view>

// Every word that a participant sees goes through `tr`, and scripts/translations gathers them for gettext. A message is
// a whole sentence or label, since other languages order and inflect their parts differently.

namespace tandem {

/// Translations, by the English message.
using Catalogue = std::map<std::string, std::string, std::less<>>;

/// While it lasts, `tr` on this thread uses the catalogue, which must outlive it. Otherwise all is English.
class Speaking {
 public:
  explicit Speaking(const Catalogue& catalogue);
  Speaking(const Speaking&) = delete;
  Speaking& operator=(const Speaking&) = delete;
  ~Speaking();

 private:
  const Catalogue* before_;
};

/// Marks a message that is declared in one place, and given to `tr` where it is shown.
constexpr const char* translatable(const char* english) { return english; }

const char* tr(const char* english);
std::string tr(std::string_view english);

/// Fills in the message's placeholders. A translation has the same ones, in any order.
template <typename First, typename... Rest>
std::string tr(fmt::format_string<const First&, const Rest&...> english, const First& first, const Rest&... rest) {
  const fmt::string_view text = english;
  return fmt::vformat(tr(std::string_view{text.data(), text.size()}), fmt::make_format_args(first, rest...));
}

}  // namespace tandem
