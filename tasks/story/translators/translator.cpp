#include "tasks/story/translators/translator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "support/files.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"

namespace tandem::story {
namespace {

/// A key of the language dictionary's "code", and the names that it must use.
struct Construct {
  const char* id;
  Names needed;
  Names optional;
};

const std::vector<Construct>& constructs() {
  static const std::vector<Construct> all{{"file", {"story_system", "functions", "definitions"}},
                                          {"function_name", {"number"}},
                                          {"function", {"function", "body"}},
                                          {"call", {"function"}},
                                          {"nothing"},
                                          {"variable", {"name"}},
                                          {"describe", {"variable", "value"}},
                                          {"question", {"answer", "yes", "no"}},
                                          {"delay", {"milliseconds", "function"}},
                                          {"repeat", {"times", "body"}, {"number"}},
                                          {"point", {"id", "needs"}, {"name"}},
                                          {"arc", {"from", "to"}},
                                          {"line", {"id", "person", "under", "text", "only_while", "goes_to"}},
                                          {"text", {"characters"}},
                                          {"character", {"hex"}}};
  return all;
}

constexpr std::array api_sections{std::pair{"causes", Family::cause}, std::pair{"effects", Family::effect},
                                  std::pair{"descriptions", Family::description}};

Schema language_schema() {
  using namespace schema;
  Schema code = object({});
  for (const Construct& construct : constructs()) code.keys.push_back(required(construct.id, template_schema()));
  return object({required("name", text()),
                 required("extension", text()),
                 required("story_system", text()),
                 required("code", code),
                 {"plain", text()},
                 {"escapes", map(text())}});
}

Schema api_schema() {
  Schema file = schema::object({});
  for (const auto& [key, family] : api_sections) {
    Schema section = schema::object({});
    for (const Component& type : components()) {
      if (type.family == family) section.keys.push_back({type.id, template_schema()});
    }
    file.keys.push_back({key, section});
  }
  return file;
}

/// Whatever its author does, no character of a story's text may end the quotation that it is in.
void check_plain(const Field& entry, const Translator& translator) {
  const std::string quotes = translator.code.at("text").filled({{"characters", ""}}) + "\\";
  for (const char mark : translator.plain) {
    if (mark >= ' ' && mark <= '~' && quotes.find(mark) == std::string::npos) continue;
    entry.report("It has a quotation mark, a backslash, or something that is not ASCII punctuation.",
                 R"(Remove that, so that it is written by "escapes" or "character".)");
  }
}

void read_language(const Field& top, const std::filesystem::path& folder, const std::vector<Mistake>& mistakes,
                   Translator& translator) {
  translator.name = top.required("name").text();
  translator.extension = top.required("extension").text(".txt");
  if (!translator.extension.starts_with('.'))
    top["extension"].report("An extension begins with a dot.", R"(Write it as in ".lua".)");
  const Field code = top.required("code").object();
  for (const auto& [id, needed, optional] : constructs()) {
    Names allowed = needed;
    allowed.insert(allowed.end(), optional.begin(), optional.end());
    translator.code.emplace(
        id, Template{std::string_view{id} == "nothing" && code[id] ? code[id] : code.required(id), allowed, needed});
  }
  translator.plain = top["plain"].text(" ");
  if (mistakes.empty()) check_plain(top["plain"], translator);
  for (const auto& [character, written] : top["escapes"].entries()) {
    if (character.size() != 1)
      written.report("An escape is for one ASCII character.", "Shorten the key, or remove it.");
    translator.escapes[character] = written.text();
  }
  const Field file = top.required("story_system");
  if (file.text().empty()) return;
  const Result<std::string> system = read_file(folder / file.text(), max_file_mb);
  if (!system) {
    file.report(system.refusal().what(), "Name a file in the translator's folder.");
    return;
  }
  if (!is_utf8(*system)) {
    file.report("That file is not UTF-8.", "Save it as UTF-8.");
    return;
  }
  // It goes into the middle of another file.
  translator.story_system = trimmed(with_plain_line_ends(*system));
}

void read_api(const Field& top, Translator& translator) {
  for (const auto& [key, family] : api_sections) {
    const Field section = top[key].object();
    for (const Component& type : components()) {
      if (type.family != family || !section[type.id]) continue;
      Names needed = ids_of(type.slots);
      if (family == Family::cause) needed.insert(needed.end(), {"point", "occurs"});
      if (!type.event.empty()) needed.emplace_back("catches_up");
      translator.api.emplace(type.id, Template{section[type.id], needed, needed});
    }
  }
}

}  // namespace

Translator read_translator(const std::filesystem::path& folder) {
  Translator translator;
  std::vector<Mistake> mistakes;
  const auto with_file = [&](const char* name, const Schema& keys, const auto& read) {
    const std::filesystem::path path = folder / name;
    if (std::error_code error; !std::filesystem::exists(path, error)) {
      mistakes.push_back({.file = path,
                          .cause = "The file is missing.",
                          .fix = "Add it. A copy of a bundled translator's is a good start."});
    } else {
      read(Field::open(path, *read_file(path, max_file_mb), keys, mistakes));
    }
  };
  with_file("language.json", language_schema(),
            [&](const Field& top) { read_language(top, folder, mistakes, translator); });
  with_file("api.json", api_schema(), [&](const Field& top) { read_api(top, translator); });
  if (!mistakes.empty()) throw refusal_for(mistakes);
  return translator;
}

}  // namespace tandem::story
