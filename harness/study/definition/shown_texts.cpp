#include "harness/study/definition/shown_texts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/study/definition/language.hpp"
#include "support/fields.hpp"
#include "support/markdown.hpp"
#include "support/media.hpp"

namespace tandem {
namespace {

struct ShownText {
  std::string file;
  std::string place;
  std::string text;
  bool markdown = true;
  bool in_editor = false;  ///< Dear ImGui draws it in a browser too.
};

void add_questionnaire(const Questionnaire& questionnaire, std::vector<ShownText>& texts) {
  const std::string file = fmt::format("questionnaires/{}.json", questionnaire.id);
  texts.push_back({file, "title", questionnaire.title, false});
  for (std::size_t index = 0; const QuestionnairePage& page : questionnaire.pages)
    texts.push_back({file, fmt::format("pages[{}].text", index++), page.text});
  for (const Item& item : questionnaire.items()) {
    std::string words = fmt::format("{} {} {} {} {}", item.text, item.description, fmt::join(item.labels, " "),
                                    item.decline, item.not_applicable);
    std::string markdown = item.media + "\n\n" + item.feedback;
    for (const Option& option : item.options) {
      words += option.text + option.description;
      markdown += "\n\n" + option.media;
    }
    texts.push_back({file, "the item " + item.id, words, false});
    texts.push_back({file, "the item " + item.id, markdown});
  }
}

std::vector<ShownText> shown_texts(const Study& study, const StudyFiles& files) {
  std::vector<ShownText> texts{{"study.json", "title", study.title, false}, {"study.json", "contact", study.contact}};
  for (const TeamRole& role : study.roles) texts.push_back({"study.json", "roles", role.label, false, true});
  for (const auto& [path, text] : files) {
    if (path.ends_with(".md") && !is_digested(path)) texts.push_back({path, "", text});
    if (path.starts_with("tasks/") && path.ends_with(".json") && has_canvas(study))
      texts.push_back({path, "", text, false, true});
  }
  for (const auto& [id, questionnaire] : study.questionnaires) add_questionnaire(questionnaire, texts);
  for (const auto& [english, translation] : study.words)
    texts.push_back({fmt::format("translations/{}.po", study.language), "", translation, false, has_canvas(study)});
  return texts;
}

/// The cause and the fix; the cause is empty if all is well.
std::pair<std::string, std::string> fault_of(const MediaUse& use, const Study& study) {
  const MediaType* type = media_type_of(use.path);
  if (!use.path.starts_with(media_folder))
    return {fmt::format("{} is not in media/, and a page loads nothing from elsewhere.", use.path),
            "Put the file in media/, and write ![words](media/FILE)."};
  if (type == nullptr || type->kind == MediaKind::captions) {
    Names extensions;
    for (const MediaType& one : media_types()) {
      if (one.kind != MediaKind::captions) extensions.push_back(one.extension);
    }
    return {fmt::format("{} is not a type of file that every browser can show.", use.path),
            fmt::format("Convert it to one of {}.", fmt::join(extensions, ", "))};
  }
  const auto file = study.media.find(use.path);
  if (file == study.media.end())
    return {fmt::format("There is no {}.", use.path),
            study.media.empty() ? "Add it." : suggestion(use.path, keys_of(study.media)) + " Or add it."};
  if (file->second.empty())
    return {fmt::format("{} is not a {} file, whatever its name says.", use.path, type->extension),
            "Export it again as one; renaming does not convert a file."};
  if (!use.described)
    return {fmt::format("{} has no description for those who cannot see or hear it.", use.path),
            "Write one between the square brackets."};
  return {};
}

std::string missing_translations(const Study& study) {
  if (base_language(study.language) == "en") return {};
  const std::vector<PoEntry> all = bundled_messages(study.language);
  const auto missing =
      std::ranges::count_if(all, [&](const PoEntry& entry) { return !study.words.contains(entry.english); });
  if (missing == 0) return {};
  return fmt::format(
      "{0} of Tandem's {1} messages {2} no translation into \"{3}\", and would be shown in English. Run tandem "
      "translate DIR {3}, and fill in translations/{3}.po.",
      missing, all.size(), missing == 1 ? "has" : "have", study.language);
}

}  // namespace

void check_media(const Study& study, const StudyFiles& files, std::vector<Mistake>& mistakes) {
  for (const ShownText& shown : shown_texts(study, files)) {
    if (!shown.markdown) continue;
    for (const MediaUse& use : media_in(shown.text)) {
      if (auto [cause, fix] = fault_of(use, study); !cause.empty())
        mistakes.push_back({shown.file, shown.place, cause, fix});
    }
    if (markdown_html(shown.text).find("](media/") == std::string::npos) continue;
    mistakes.push_back({shown.file, shown.place, "A file of media/ is named in a way that Markdown shows as text.",
                        "Write ![words](media/FILE), with %20 for each space in its name."});
  }
}

std::vector<std::string> notes_on_texts(const Study& study, const StudyFiles& files) {
  std::set<std::string> media;
  std::set<std::string> on_desktop;
  std::set<std::string> in_editor;
  for (const ShownText& shown : shown_texts(study, files)) {
    if (const std::string_view script = script_beyond_imgui(shown.text); !script.empty())
      (shown.in_editor ? in_editor : on_desktop).insert(fmt::format("{} ({})", shown.file, script));
    for (const MediaUse& use : media_in(shown.markdown ? shown.text : "")) media.insert(use.path);
  }
  std::vector<std::string> notes{missing_translations(study)};
  std::erase(notes, "");
  for (const std::string& path : media) {
    if (media_type_of(path)->kind == MediaKind::video && !study.media.contains(captions_path(path)))
      notes.push_back(fmt::format("{} has no captions. If it has speech, add {}.", path, captions_path(path)));
  }
  if (!in_editor.empty()) {
    notes.push_back(
        fmt::format("the editor cannot draw the script in {}. It shows a box for each letter, and Tandem's own "
                    "messages in English. In a browser the brief and the chat are not affected.",
                    fmt::join(in_editor, ", ")));
  }
  if (!on_desktop.empty())
    notes.push_back(fmt::format("tandem join cannot draw the script in {}. Send participants to a browser.",
                                fmt::join(on_desktop, ", ")));
  if (!media.empty())
    notes.push_back(
        fmt::format("anyone who takes part in the desktop window, and not in a browser, gets a link in place of {}.",
                    fmt::join(media, ", ")));
  return notes;
}

}  // namespace tandem
