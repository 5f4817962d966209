#include <fmt/format.h>

#include <algorithm>

#include "harness/cli/command.hpp"
#include "harness/cli/study_folder.hpp"
#include "harness/study/definition/language.hpp"
#include "harness/study/definition/study_files.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace tandem::cli {
namespace {

PoEntry header_for(const std::string& language) {
  return {
      .comments =
          "# Tandem's own words, as participants see them. Fill in each msgstr; an empty one is shown in English.\n"
          "# The words of the pages come first, and then those of the editors.\n"
          "# Keep each {} or {:g} of the English, or number them from {0} to change their order. One with a name, such "
          "as\n"
          "# {work}, may be left out. Whatever Tandem has filled in is model-translated.\n",
      .translation = fmt::format(
          "Language: {}\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n",
          language)};
}

/// Keeps all that the researcher has written, also for messages that this release lacks.
std::vector<PoEntry> merged(std::vector<PoEntry> own, const std::string& language) {
  if (std::ranges::count(own, "", &PoEntry::english) == 0) own.insert(own.begin(), header_for(language));
  for (PoEntry& message : bundled_messages(language)) {
    const auto same = std::ranges::find(own, message.english, &PoEntry::english);
    if (same == own.end()) {
      own.push_back(std::move(message));
    } else if (is_blank(same->translation)) {
      same->translation = message.translation;
    }
  }
  return own;
}

class Translate final : public Command {
 public:
  Usage usage() override {
    return {.name = "translate",
            .summary = "Write the file in which Tandem's own words are translated for a study",
            .example = "tandem translate my-study fr",
            .parameters = {
                study_parameter(study_),
                {.name = "LANGUAGE", .value = &language_, .help = "Its code, such as fr or pt-BR", .required = true}}};
  }

  void run() override {
    const std::string language = language_tag(language_);
    if (language.empty())
      throw WrongCall{
          fmt::format(R"("{}" is not the code of a language. Give one such as de, ar or pt-BR.)", language_)};
    std::string name = fmt::format("translations/{}.po", language);
    std::vector<PoEntry> own;
    std::vector<Mistake> mistakes;
    const StudyFiles files = *read_study_files(study_);
    for (const auto& [path, text] : files) {
      if (!path.ends_with(".po") || language_tag(std::filesystem::path{path}.stem().string()) != language) continue;
      name = path;
      own = read_po(text, path, mistakes);
    }
    if (!mistakes.empty()) throw refusal_for(mistakes);
    const std::vector<PoEntry> entries = merged(std::move(own), language);
    write_file(study_ / name, po_text(entries));
    const auto done = static_cast<std::size_t>(std::ranges::count_if(entries, &PoEntry::is_translated));
    fmt::print("{}: {} of {} are translated. The study uses them if study.json has \"language\": \"{}\".\n",
               (study_ / name).string(), done, counted(entries.size() - 1, "message"), language);
  }

 private:
  std::filesystem::path study_;
  std::string language_;
};

const Registered<Translate> translate;

}  // namespace

}  // namespace tandem::cli
