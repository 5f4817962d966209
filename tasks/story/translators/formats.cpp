#include "tasks/story/translators/formats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "support/files.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/story/translators/translator.hpp"

namespace tandem::story {
namespace {

/// "Return: Give has an empty slot: item. Fill it in."
std::string with_its_place(const Document& story, const Problem& problem) {
  const EntityId top = top_of(story, problem.entity);
  return fmt::format("{}{} {}", top == problem.entity ? "" : fmt::format("In {}: ", title(story, top)), problem.summary,
                     problem.fix);
}

std::string why_not(const Document& story, const Translator& translator) {
  std::vector<std::string> reasons;
  for (const Problem& problem : problems(story)) {
    if (problem.severity == Severity::error) reasons.push_back(with_its_place(story, problem));
  }
  if (const std::set<std::string> ids = untranslated(compile(story), translator); !ids.empty())
    reasons.push_back(fmt::format("The translator for {} has no code for {}. Add that to its api.json, or do without.",
                                  translator.name, fmt::join(ids, ", ")));
  return fmt::to_string(fmt::join(reasons, "\n"));
}

}  // namespace

FileFormat translator_format(const std::filesystem::path& folder) {
  const auto translator = std::make_shared<const Translator>(read_translator(folder));
  return {.extension = translator->extension,
          .files = translator->name + " code",
          .write =
              [translator](const Document& story, std::string_view /*version*/, Losses& losses) {
                for (const Problem& problem : problems(story)) losses.push_back(with_its_place(story, problem));
                return translate(compile(story), *translator);
              },
          .lack = [translator](const Document& story) { return why_not(story, *translator); }};
}

std::span<const FileFormat> bundled_translators() {
  static const auto all = [] {
    std::vector<FileFormat> formats;
    for (const auto& entry : std::filesystem::directory_iterator{resource_folder() / "translators"}) {
      if (entry.is_directory()) formats.push_back(translator_format(entry));
    }
    std::ranges::sort(formats, {}, &FileFormat::extension);
    return formats;
  }();
  return all;
}

}  // namespace tandem::story
