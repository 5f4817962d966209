#include "harness/study/definition/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include "support/files.hpp"

namespace tandem {
namespace {

/// scripts/translations keeps this catalogue whole, so it is also the list of messages.
constexpr auto listing_language = "de";

std::vector<PoEntry> bundled_catalogue(const std::filesystem::path& file) {
  std::vector<Mistake> mistakes;
  std::vector<PoEntry> entries = read_po(*read_file(file, max_file_mb), file.string(), mistakes);
  if (!mistakes.empty()) throw refusal_for(mistakes);
  std::erase_if(entries, [](const PoEntry& entry) { return entry.english.empty(); });
  return entries;
}

}  // namespace

std::string language_tag(std::string_view written) {
  std::string tag;
  for (std::size_t begin = 0; begin <= written.size();) {
    const std::string_view part = written.substr(begin, written.find_first_of("-_", begin) - begin);
    const auto allowed = [&](unsigned char letter) { return begin == 0 ? std::isalpha(letter) : std::isalnum(letter); };
    if (part.size() < 2 || part.size() > (begin == 0 ? 3U : 8U) || !std::ranges::all_of(part, allowed)) return {};
    if (begin > 0) tag += '-';
    for (std::size_t index = 0; const unsigned char letter : part) {
      const bool capital =
          begin > 0 && (part.size() == 2 || (part.size() == 4 && index++ == 0));  // A region, a script.
      tag += static_cast<char>(capital ? std::toupper(letter) : std::tolower(letter));
    }
    begin += part.size() + 1;
  }
  return tag;
}

std::string_view base_language(std::string_view tag) { return tag.substr(0, tag.find('-')); }

bool is_right_to_left(std::string_view tag) {
  constexpr auto languages =
      std::to_array<std::string_view>({"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"});
  const auto has = [&](std::string_view script) { return tag.find(script) != std::string_view::npos; };
  return has("-Arab") || has("-Hebr") || (!has("-Latn") && std::ranges::count(languages, base_language(tag)) > 0);
}

std::string language_name(std::string_view tag) {
  static const std::map<std::string_view, std::string> names{
      {"ar", "Arabic"},     {"da", "Danish"},   {"de", "German"},  {"en", "English"}, {"es", "Spanish"},
      {"fa", "Persian"},    {"fi", "Finnish"},  {"fr", "French"},  {"he", "Hebrew"},  {"hi", "Hindi"},
      {"it", "Italian"},    {"ja", "Japanese"}, {"ko", "Korean"},  {"nl", "Dutch"},   {"pl", "Polish"},
      {"pt", "Portuguese"}, {"ru", "Russian"},  {"sv", "Swedish"}, {"tr", "Turkish"}, {"uk", "Ukrainian"},
      {"zh", "Chinese"}};
  const auto found = names.find(base_language(tag));
  return found != names.end() ? found->second : fmt::format("the language “{}”", tag);
}

std::vector<PoEntry> bundled_messages(std::string_view tag) {
  const auto file_of = [](std::string_view language) {
    return resource_folder() / "translations" / fmt::format("{}.po", language);
  };
  if (std::filesystem::exists(file_of(base_language(tag)))) return bundled_catalogue(file_of(base_language(tag)));
  std::vector<PoEntry> entries = bundled_catalogue(file_of(listing_language));
  for (PoEntry& entry : entries) entry.translation.clear();
  return entries;
}

std::string_view script_beyond_imgui(std::string_view text) {
  struct Script {
    std::string_view name;
    std::string_view first;  // UTF-8 sorts as its characters do.
    std::string_view past;
  };
  constexpr auto scripts = std::to_array<Script>({{"Armenian", "\u0531", "\u0590"},
                                                  {"Hebrew", "\u0590", "\u0600"},
                                                  {"Arabic", "\u0600", "\u0900"},
                                                  {"Devanagari", "\u0900", "\u0980"},
                                                  {"a South Asian script", "\u0980", "\u0E00"},
                                                  {"Thai or Lao", "\u0E00", "\u0F00"},
                                                  {"Tibetan or Burmese", "\u0F00", "\u10A0"},
                                                  {"Georgian", "\u10A0", "\u1100"},
                                                  {"Ethiopic, Khmer or a rarer script", "\u1200", "\u1D00"},
                                                  {"Korean", "\uAC00", "\uD7B0"},
                                                  {"Hebrew or Arabic", "\uFB1D", "\uFE00"},
                                                  {"Arabic", "\uFE70", "\uFEFF"}});
  for (; !text.empty(); text.remove_prefix(1)) {
    for (const Script& script : scripts) {
      if (text >= script.first && text < script.past) return script.name;
    }
  }
  return {};
}

}  // namespace tandem
