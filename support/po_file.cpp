#include "support/po_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <sstream>
#include <utility>

#include "support/text.hpp"

namespace tandem {
namespace {

/// Each placeholder, with its position where it has no name: "{0}", "{1:.1f}", "{work}". Empty if fmt would refuse
/// them.
std::optional<std::set<std::string>> placeholders_in(std::string_view text) {
  std::set<std::string> found;
  std::size_t counted = 0;
  bool numbered = false;
  for (std::size_t at = 0; (at = text.find_first_of("{}", at)) != std::string_view::npos; ++at) {
    if (at + 1 < text.size() && text[at + 1] == text[at]) {
      ++at;
      continue;
    }
    const std::size_t close = text.find('}', at + 1);
    if (text[at] == '}' || close == std::string_view::npos) return std::nullopt;
    const std::string_view inside = text.substr(at + 1, close - at - 1);
    const bool automatic = inside.empty() || inside.front() == ':';
    numbered = numbered || (!automatic && std::isdigit(static_cast<unsigned char>(inside.front())) != 0);
    found.insert(fmt::format("{{{}{}}}", automatic ? std::to_string(counted++) : "", inside));
    at = close;
  }
  return numbered && counted > 0 ? std::nullopt : std::optional{found};
}

/// A named placeholder is a noun, which a language may do better without.
std::string placeholder_fault(const PoEntry& entry) {
  const std::set<std::string> wanted = placeholders_in(entry.english).value_or(std::set<std::string>{});
  const auto given = placeholders_in(entry.translation);
  if (!given) return "The translation has a lone brace, or mixes {} with numbered placeholders.";
  for (const std::string& one : wanted) {
    if (!given->contains(one) && std::isalpha(static_cast<unsigned char>(one[1])) == 0)
      return fmt::format(
          R"(The translation of "{}" lacks the placeholder {}.)", entry.english,
          entry.english.find(one) == std::string::npos ? "{" + one.substr(one.find_first_of(":}")) : one);
  }
  for (const std::string& one : *given) {
    if (!wanted.contains(one))
      return fmt::format(R"(The translation of "{}" has a placeholder that it does not: {}.)", entry.english, one);
  }
  return {};
}

/// What gettext escapes in a string, JSON escapes alike.
std::optional<std::string> unquoted(std::string_view quoted) {
  const nlohmann::json value = nlohmann::json::parse(quoted, nullptr, false);
  return value.is_string() ? std::optional{value.get<std::string>()} : std::nullopt;
}

struct PoReader {
  const std::string& file;
  std::vector<Mistake>& mistakes;
  std::vector<PoEntry> entries;
  std::string comments;
  std::string* open = nullptr;  ///< What a further string continues.

  void report(std::size_t line, std::string cause, std::string fix) const {
    mistakes.push_back(
        {.file = file, .place = fmt::format("line {}", line), .cause = std::move(cause), .fix = std::move(fix)});
  }

  void read(std::string_view text, std::size_t line) {
    if (text.empty()) return;
    if (text.starts_with('#')) {
      comments.append(text).append("\n");
      return;
    }
    const std::string_view keyword = text.substr(0, text.find_first_of(" \t\""));
    const std::optional<std::string> words = unquoted(text.substr(keyword.size()));
    if (keyword == "msgid") {
      open = &entries.emplace_back(PoEntry{.comments = std::exchange(comments, {}), .line = line}).english;
    } else if (keyword == "msgstr" && !entries.empty() && open == &entries.back().english) {
      open = &entries.back().translation;
      entries.back().line = line;
    } else if (!keyword.empty() || open == nullptr) {
      report(line, "This is not the msgid or the msgstr that belongs here.",
             R"(Write each message as msgid "...", and then msgstr "...".)");
      return;
    }
    if (!words)
      report(line, "This text is not between two straight quotation marks.",
             R"(Write it as "...", with \" for a quotation mark inside it.)");
    *open += words.value_or("");
  }

  void check() const {
    std::set<std::string_view> seen;
    for (const PoEntry& entry : entries) {
      if (!seen.insert(entry.english).second)
        report(entry.line, fmt::format(R"("{}" is in this file twice.)", entry.english), "Keep one.");
      if (const std::string fault = entry.is_translated() ? placeholder_fault(entry) : ""; !fault.empty())
        report(entry.line, fault, "Keep each {} of the English. To change their order, number them from {0}.");
    }
  }
};

}  // namespace

bool PoEntry::is_translated() const {
  return !english.empty() && !is_blank(translation) && comments.find(", fuzzy") == std::string::npos;
}

std::vector<PoEntry> read_po(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes) {
  PoReader reader{.file = file, .mistakes = mistakes};
  const std::size_t mistakes_before = mistakes.size();
  std::istringstream lines{std::string{text}};
  std::size_t number = 0;
  for (std::string line; std::getline(lines, line);) reader.read(trimmed(line), ++number);
  if (mistakes.size() == mistakes_before) reader.check();
  return std::move(reader.entries);
}

std::string po_text(std::span<const PoEntry> entries) {
  std::string text;
  for (const PoEntry& entry : entries) {
    text += fmt::format("{}{}msgid {}\nmsgstr {}\n", text.empty() ? "" : "\n", entry.comments,
                        nlohmann::json(entry.english).dump(), nlohmann::json(entry.translation).dump());
  }
  return text;
}

}  // namespace tandem
