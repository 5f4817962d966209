#include <fmt/format.h>

#include "harness/cli/command.hpp"
#include "support/files.hpp"
#include "tasks/tree/skeletons.hpp"
#include "tasks/tree/xml/tree_formats.hpp"

namespace tandem::cli {
namespace {

bool is_cpp(const std::filesystem::path& path) { return path.extension() == ".cpp" || path.extension() == ".hpp"; }
bool is_tree_file(const std::filesystem::path& path) {
  return is_xml(path) || path.extension() == ".json" || path.extension() == ".JSON";
}

void note_each(const std::vector<std::string>& notes) {
  for (const std::string& note : notes) fmt::print(stderr, "Note: {}\n", note);
}

class Convert final : public Command {
 public:
  Usage usage() override {
    return {
        .name = "convert",
        .summary = "Convert trees to or from BehaviorTree.CPP's XML, or write their stubs as C++",
        .example = "tandem convert navigate.xml navigate.tree.json",
        .parameters = {{.name = "IN", .value = &in_, .help = "A .tree.json, .xml or .btproj file", .required = true},
                       {.name = "OUT",
                        .value = &out_,
                        .help = "A .tree.json or .xml file, or a .cpp or .hpp file for skeletons of the stubs",
                        .required = true},
                       {.name = "--xml-version",
                        .value = &version_,
                        .help = "The version of XML to write; otherwise the one that was read, or 4",
                        .choices = {"3", "4"}}}};
  }

  void run() override {
    check_call();
    xml::Losses losses;
    const Document document = load_tree(in_, losses);
    note_each(reading_notes(in_, document, !is_xml(out_) && !is_cpp(out_)));
    if (is_cpp(out_) && document.count(Kind::stub) == 0)
      throw Refusal{
          fmt::format("{}: there are no stubs to write skeletons for. Declare some in tandem edit.", in_.string())};
    const auto version =
        version_.empty() ? std::nullopt : std::optional{static_cast<xml::Version>(std::stoi(version_))};
    write_file(out_, is_cpp(out_) ? cpp_skeletons(document) : tree_text_for(out_, document, losses, version));
    note_each(losses);
    fmt::print("Wrote {}\n", out_.string());
  }

 private:
  void check_call() const {
    if (!is_tree_file(in_) && !is_project(in_))
      throw WrongCall{"The extension of IN gives its format. Name a .tree.json, .xml or .btproj file."};
    if (!is_tree_file(out_) && !is_cpp(out_))
      throw WrongCall{"The extension of OUT gives its format. End it with .tree.json, .xml, .cpp or .hpp."};
    if (!version_.empty() && !is_xml(out_)) throw WrongCall{"--xml-version applies only when OUT is an .xml file."};
    if (std::error_code error; std::filesystem::equivalent(in_, out_, error))
      throw WrongCall{"IN and OUT are one file. Give OUT another name."};
  }

  std::filesystem::path in_;
  std::filesystem::path out_;
  std::string version_;
};

const Registered<Convert> convert;

}  // namespace
}  // namespace tandem::cli
