#include <fmt/format.h>

#include "harness/study/definition/language.hpp"
#include "harness/study/reading/readers.hpp"

namespace tandem {
namespace {

constexpr std::string_view translations_folder = "translations/";

void add_translations(const std::vector<PoEntry>& entries, Catalogue& words) {
  for (const PoEntry& entry : entries) {
    if (entry.is_translated()) words[entry.english] = entry.translation;
  }
}

}  // namespace

SchemaKey language_key() {
  return {"language", schema::text(), "The language of all that participants see, such as de or pt-BR.",
          std::string_view{"en"}};
}

void read_language(const Field& top, const StudyFiles& files, Study& study, std::vector<Mistake>& mistakes) {
  if (const std::string tag = language_tag(top["language"].text(study.language)); !tag.empty()) {
    study.language = tag;
  } else {
    top["language"].report(fmt::format(R"("{}" is not the code of a language.)", top["language"].text()),
                           R"(Write one such as "de", "ar" or "pt-BR".)");
  }
  if (base_language(study.language) != "en") add_translations(bundled_messages(study.language), study.words);

  std::map<std::string, std::vector<PoEntry>, std::less<>> own;
  for (const auto& [path, text] : files) {
    if (!path.starts_with(translations_folder)) continue;
    const std::string tag = language_tag(std::filesystem::path{path}.stem().string());
    if (tag.empty())
      mistakes.push_back(
          {.file = path, .cause = "Its name is not the code of a language.", .fix = "Name it like de.po or pt-BR.po."});
    own[tag] = read_po(text, path, mistakes);
  }
  add_translations(own[std::string{base_language(study.language)}], study.words);
  add_translations(own[study.language], study.words);
}

}  // namespace tandem
