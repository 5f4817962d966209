#include <fmt/format.h>

#include <algorithm>

#include "harness/cli/command.hpp"
#include "support/files.hpp"
#include "tasks/craft/work_files.hpp"

namespace tandem::cli {
namespace {

/// Whether it is in a format of Tandem's own.
bool is_own(const std::filesystem::path& path) {
  return has_extension(path, ".json") || has_extension(path, craft_for(path).extension);
}

/// ".tree.json, .xml or .btproj": those of the crafts, and of their formats that can do this.
std::string extensions_that(auto FileFormat::* can) {
  std::vector<std::string> all;
  for (const Craft* craft : crafts()) {
    if (std::ranges::count(all, craft->extension) == 0) all.push_back(craft->extension);
    for (const FileFormat& format : craft->formats()) {
      if (format.*can != nullptr) all.push_back(format.extension);
    }
  }
  return fmt::format("{} or {}", fmt::join(all.begin(), all.end() - 1, ", "), all.back());
}

void note_each(const std::vector<std::string>& notes) {
  for (const std::string& note : notes) fmt::print(stderr, "Note: {}\n", note);
}

class Convert final : public Command {
 public:
  Usage usage() override {
    return {
        .name = "convert",
        .summary = "Convert trees to or from BehaviorTree.CPP's XML, or write stubs or stories as code",
        .example = "tandem convert navigate.xml navigate.tree.json",
        .parameters = {
            {.name = "IN", .value = &in_, .help = "A .tree.json, .xml, .btproj or .story.json file", .required = true},
            {.name = "OUT",
             .value = &out_,
             .help = "A .tree.json or .xml file; .cpp or .hpp for skeletons of the stubs; .gd or .lua for a story",
             .required = true},
            {.name = "--xml-version",
             .value = &version_,
             .help = "The version of XML to write; otherwise the one that was read, or 4",
             .choices = {"3", "4"}},
            {.name = "--translator",
             .value = &translator_,
             .help = "The folder of a translator of your own, to write a story with"}}};
  }

  void run() override {
    const std::optional<FileFormat> own = own_translator();
    const FileFormat* format = own ? &*own : format_of(out_);
    check_call(format);
    Losses losses;
    const Document document = load_work(in_, losses);
    if (const Craft& craft = craft_for(own ? in_ : out_); !document.living(craft.anchor()))
      throw WrongCall{
          fmt::format("IN holds a {}, and OUT's extension is for a {}.", craft_of(document).noun, craft.noun)};
    note_each(reading_notes(in_, document, format == nullptr));
    if (const std::string lack = format != nullptr && format->lack != nullptr ? format->lack(document) : "";
        !lack.empty())
      throw Refusal{fmt::format("{}: {}", in_.string(), lack)};
    write_file(out_,
               format != nullptr ? format->write(document, version_, losses) : craft_of(document).write(document));
    note_each(losses);
    fmt::print("Wrote {}\n", out_.string());
  }

 private:
  std::optional<FileFormat> own_translator() const {
    if (translator_.empty()) return std::nullopt;
    std::optional<FileFormat> format = craft_for(in_).translator(translator_);
    if (!format)
      throw WrongCall{fmt::format("There are no translators for {}. Remove --translator, or name another IN.",
                                  craft_for(in_).nouns)};
    if (!has_extension(out_, format->extension))
      throw WrongCall{fmt::format("This translator writes {} files. End OUT with that.", format->extension)};
    return format;
  }

  void check_call(const FileFormat* out) const {
    if (const FileFormat* in = format_of(in_); in != nullptr ? in->read == nullptr : !is_own(in_))
      throw WrongCall{
          fmt::format("The extension of IN gives its format. Name a {} file.", extensions_that(&FileFormat::read))};
    if (out != nullptr ? out->write == nullptr : !is_own(out_))
      throw WrongCall{
          fmt::format("The extension of OUT gives its format. End it with {}.", extensions_that(&FileFormat::write))};
    if (!version_.empty() && (out == nullptr || !out->has_versions))
      throw WrongCall{"--xml-version applies only when OUT is an .xml file."};
    if (std::error_code error; std::filesystem::equivalent(in_, out_, error))
      throw WrongCall{"IN and OUT are one file. Give OUT another name."};
  }

  std::filesystem::path in_;
  std::filesystem::path out_;
  std::string version_;
  std::filesystem::path translator_;
};

const Registered<Convert> convert;

}  // namespace
}  // namespace tandem::cli
