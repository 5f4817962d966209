#include "harness/results/published_wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <nlohmann/json.hpp>
#include <regex>
#include <set>
#include <sstream>

#include "support/json.hpp"
#include "support/text.hpp"

namespace tandem::results {
namespace {

/// A text of the questionnaire that a published one can take the place of.
struct Slot {
  std::string id;
  std::string text;
  std::string description;
};

std::vector<Slot> slots_in(const Json& questionnaire) {
  std::vector<Slot> slots;
  for (const Json& page : questionnaire.at("pages")) {
    for (const Json& item : page.at("items")) {
      const Json options = item.contains("options")
                               ? item.at("options")
                               : page.value("each", Json::object()).value("options", Json::array());
      for (const Json& one : item.contains("id") ? Json::array({item}) : options) {
        if (one.contains("text"))
          slots.push_back({.id = one.at("id"),
                           .text = one.at("text"),
                           .description = item.contains("id") ? "" : one.value("description", "")});
      }
    }
  }
  return slots;
}

std::string_view without_quotation_marks(std::string_view line) {
  for (const auto& [open, close] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
           {"\"", "\""}, {"“", "”"}, {"„", "“"}, {"‘", "’"}, {"«", "»"}}) {
    if (line.size() < open.size() + close.size() || !line.starts_with(open) ||
        line.find(close, open.size()) != line.size() - close.size())
      continue;
    return trimmed(line.substr(open.size(), line.size() - open.size() - close.size()));
  }
  return line;
}

/// The slot whose id the line begins with, before a colon or a tab.
const Slot* slot_named_by(std::string_view line, const std::vector<Slot>& slots) {
  const std::size_t end = line.find_first_of(":\t");
  const auto found = std::ranges::find(slots, line.substr(0, end), &Slot::id);
  return end == std::string_view::npos || found == slots.end() ? nullptr : &*found;
}

std::string in_lower_case(std::string_view text) {
  std::string lower{text};
  for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return lower;
}

/// The beginnings of its longer words, so that "enjoy" meets "enjoyed".
std::set<std::string> stems_in(std::string_view text) {
  constexpr std::size_t stem_length = 4;
  std::set<std::string> stems;
  std::istringstream words{in_lower_case(text)};
  for (std::string word; words >> word;) {
    if (word.size() >= stem_length) stems.insert(word.substr(0, stem_length));
  }
  return stems;
}

std::size_t likeness(const std::vector<Slot>& slots, const std::vector<std::string>& lines) {
  std::size_t shared = 0;
  for (std::size_t index = 0; index < slots.size(); ++index) {
    const std::set<std::string> ours = stems_in(slots[index].id + " " + slots[index].text);
    for (const std::string& stem : stems_in(lines[index])) shared += ours.count(stem);
  }
  return shared;
}

/// "effort" for "Effort: how hard was it?"
std::string lead_of(std::string_view text) { return in_lower_case(trimmed(text.substr(0, text.find_first_of(":\t")))); }

/// Fewer than the lines, unless each begins as one of ours does.
std::vector<Slot> by_their_leads(const std::vector<Slot>& slots, const std::vector<std::string>& lines) {
  std::vector<Slot> found;
  for (const std::string& line : lines) {
    const auto slot = std::ranges::find(slots, lead_of(line), [](const Slot& one) { return lead_of(one.text); });
    if (slot != slots.end() && std::ranges::count(found, slot->id, &Slot::id) == 0) found.push_back(*slot);
  }
  return found;
}

/// Papers list a weighted scale's items factor by factor, though they are asked mixed. This takes the factors' names
/// out of the lines and follows them, or without those takes whichever order reads more like ours.
std::vector<Slot> in_pasted_order(const std::vector<Slot>& slots, const Json& questionnaire,
                                  std::vector<std::string>& lines) {
  if (std::vector<Slot> led = by_their_leads(slots, lines); led.size() == lines.size()) return led;
  Json factors = Json::array();
  for (const Json& scale : questionnaire.value("scales", Json::array())) factors = scale.value("dimensions", factors);
  Json headed = Json::array();
  if (lines.size() > slots.size()) {
    std::erase_if(lines, [&](const std::string& line) {
      const auto factor = std::ranges::find_if(factors, [&](const Json& one) {
        return in_lower_case(line.substr(0, line.find_last_not_of(':') + 1)) ==
               in_lower_case(one.value("label", one.at("id").get<std::string>()));
      });
      if (factor != factors.end()) headed.push_back(*factor);
      return factor != factors.end();
    });
  }
  std::vector<Slot> by_factor;
  for (const Json& factor : headed.empty() ? factors : headed) {
    for (const Json& id : factor.at("items"))
      std::ranges::copy_if(slots, std::back_inserter(by_factor), [&](const Slot& slot) { return id == slot.id; });
  }
  if (by_factor.size() != slots.size() || lines.size() != slots.size()) return slots;
  return !headed.empty() || likeness(by_factor, lines) > likeness(slots, lines) ? by_factor : slots;
}

/// Where a string's literal begins after a key, however it is escaped, and its length. It skips those that differ.
std::pair<std::size_t, std::size_t> find_text(const std::string& file, std::string_view key, const std::string& text,
                                              std::size_t from) {
  for (std::size_t at = file.find(key, from); at != std::string::npos; at = file.find(key, at + 1)) {
    const std::size_t open = file.find('"', at + key.size());
    std::size_t close = open + 1;
    while (close < file.size() && file[close] != '"') close += file[close] == '\\' ? 2 : 1;
    if (open != std::string::npos && Json::parse(file.substr(open, close + 1 - open), nullptr, false) == text)
      return {open, close + 1 - open};
  }
  throw Refusal{
      fmt::format("The text \"{}\" could not be found in the questionnaire's file. Paste it in by hand.", text)};
}

void mark_as_published(std::string& file, bool has_mark) {
  static const std::regex mark{R"re("wording"\s*:\s*"[^"]*")re"};
  static const std::regex title{R"re((\s*)"title")re"};
  file = has_mark ? std::regex_replace(file, mark, R"("wording": "published")")
                  : std::regex_replace(file, title, R"($1"wording": "published",$&)",
                                       std::regex_constants::format_first_only);
}

/// Whether a line is the rest of a sentence that a page's edge has cut.
bool runs_on(std::string_view earlier, std::string_view line) {
  const auto is_small = [](std::string_view text) {
    return std::islower(static_cast<unsigned char>(text.front())) != 0;
  };
  return !line.empty() && is_small(line) && !is_small(earlier) && earlier.find_last_of(".?!") != earlier.size() - 1;
}

}  // namespace

std::vector<std::string> pasted_items(std::string_view text) {
  // "1.", "(2)", "3)", "Q4:", "a)", a number before a tab, and bullets.
  static const std::regex marker{R"(^(\(?([A-Z]{0,3}\d{1,3}|[a-z])([.):]+(?!\d)|\t)|[-*](?=\s)|•|–|·|◦|▪))"};
  constexpr std::size_t longest_marker = 12;
  std::vector<std::string> items;
  std::istringstream lines{std::string{text}};
  for (std::string whole; std::getline(lines, whole);) {
    std::string_view line = trimmed(whole);
    const std::string start{line.substr(0, longest_marker)};
    if (std::smatch found; std::regex_search(start, found, marker)) {
      line = trimmed(line.substr(static_cast<std::size_t>(found.length())));
    } else if (!items.empty() && runs_on(items.back(), line)) {
      items.back().append(" ").append(line);
      continue;
    }
    if (!line.empty()) items.emplace_back(line);
  }
  for (std::string& item : items) item = std::string{without_quotation_marks(item)};
  return items;
}

Result<Rewording> reworded(const std::string& questionnaire, std::vector<std::string> lines) {
  const Json json = *parse_json(questionnaire);
  const std::vector<Slot> slots = slots_in(json);
  const std::vector<Slot> pasted = in_pasted_order(slots, json, lines);
  std::map<std::string, std::string> by_id;
  const bool named =
      std::ranges::all_of(lines, [&](const std::string& line) { return slot_named_by(line, slots) != nullptr; });
  for (std::size_t index = 0; index < lines.size() && lines.size() == slots.size(); ++index) {
    const Slot& slot = named ? *slot_named_by(lines[index], slots) : pasted[index];
    by_id[slot.id] = named ? without_quotation_marks(trimmed(std::string_view{lines[index]}.substr(slot.id.size() + 1)))
                           : lines[index];
  }
  if (by_id.size() != slots.size()) {
    std::vector<std::string> ids;
    for (const Slot& slot : slots) ids.push_back(slot.id);
    const std::string cause = lines.size() == slots.size()
                                  ? "Two lines name the same item."
                                  : fmt::format("It has {}, and the questionnaire has {}.",
                                                counted(lines.size(), "line"), counted(slots.size(), "item"));
    return Refusal{fmt::format(
        "{} Remove any headings, join any item that runs over two lines, and give one line for each of: {}.", cause,
        fmt::join(ids, ", "))};
  }

  Rewording result{.file = questionnaire};
  std::size_t from = result.file.find("\"items\"");
  for (const Slot& slot : slots) {
    const auto replace = [&](std::string_view key, const std::string& before, std::string_view after) {
      const auto [at, length] = find_text(result.file, key, before, from);
      const std::string literal = Json(after).dump();
      result.file.replace(at, length, literal);
      result.changes.push_back({.id = slot.id, .before = before, .after = std::string{after}});
      return at + literal.size();
    };
    const std::string_view line = by_id.at(slot.id);
    const std::size_t colon = slot.description.empty() ? std::string_view::npos : line.find_first_of(":\t");
    if (colon != std::string_view::npos) replace(R"("description")", slot.description, trimmed(line.substr(colon + 1)));
    from = replace(R"("text")", slot.text, trimmed(line.substr(0, colon)));
  }
  mark_as_published(result.file, json.contains("wording"));
  return result;
}

}  // namespace tandem::results
