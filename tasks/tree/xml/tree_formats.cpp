#include "tasks/tree/xml/tree_formats.hpp"

#include <algorithm>
#include <iterator>
#include <optional>

#include "tasks/tree/kinds.hpp"
#include "tasks/tree/skeletons.hpp"
#include "tasks/tree/xml/differences.hpp"
#include "tasks/tree/xml/missing_trees.hpp"
#include "tasks/tree/xml/tree_xml.hpp"

namespace tandem {
namespace {

/// The trees that the file lacks and, if it is to run in Tandem, what means something else here.
std::vector<std::string> xml_notes(const std::filesystem::path& path, const Document& document, bool to_run) {
  std::vector<std::string> notes = xml::missing_trees(path);
  if (to_run) std::ranges::move(xml::differences(document), std::back_inserter(notes));
  return notes;
}

std::string xml_text(const Document& document, std::string_view version, Losses& losses) {
  if (version.empty()) return xml::write_trees(document, std::nullopt, losses);
  return xml::write_trees(document, static_cast<xml::Version>(std::stoi(std::string{version})), losses);
}

FileFormat skeletons_in(const char* extension) {
  const auto lack = [](const Document& document) -> std::string {
    return document.count(kind::stub) > 0 ? ""
                                          : "there are no stubs to write skeletons for. Declare some in tandem edit.";
  };
  return {.extension = extension,
          .write = [](const Document& document, std::string_view, Losses&) { return cpp_skeletons(document); },
          .lack = lack};
}

}  // namespace

std::span<const FileFormat> tree_formats() {
  static const std::vector<FileFormat> all{
      {.extension = ".xml", .read = xml::read_trees, .notes = xml_notes, .write = xml_text, .has_versions = true},
      {.extension = ".btproj", .files = "Groot2's projects", .read = xml::read_trees, .notes = xml_notes},
      skeletons_in(".cpp"),
      skeletons_in(".hpp")};
  return all;
}

}  // namespace tandem
