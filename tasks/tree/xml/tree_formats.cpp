#include "tasks/tree/xml/tree_formats.hpp"

#include <algorithm>

#include "support/files.hpp"
#include "tasks/tree/tree_file.hpp"
#include "tasks/tree/xml/differences.hpp"
#include "tasks/tree/xml/missing_trees.hpp"

namespace tandem {

bool is_project(const std::filesystem::path& path) {
  return path.extension() == ".btproj" || path.extension() == ".BTPROJ";
}

bool is_xml(const std::filesystem::path& path) { return path.extension() == ".xml" || path.extension() == ".XML"; }

Document load_tree(const std::filesystem::path& path, xml::Losses& losses) {
  if (is_xml(path) || is_project(path)) return xml::read_trees(path, losses);
  std::vector<Mistake> mistakes;
  Document document = read_tree(*read_file(path, max_file_mb), path.string(), mistakes);
  if (!mistakes.empty()) throw refusal_for(mistakes);
  return document;
}

std::vector<std::string> reading_notes(const std::filesystem::path& path, const Document& document, bool to_run) {
  if (!is_xml(path) && !is_project(path)) return {};
  std::vector<std::string> notes = xml::missing_trees(path);
  if (to_run) std::ranges::move(xml::differences(document), std::back_inserter(notes));
  return notes;
}

std::string tree_text_for(const std::filesystem::path& path, const Document& document, xml::Losses& losses,
                          std::optional<xml::Version> version) {
  return is_xml(path) ? xml::write_trees(document, version, losses) : write_tree(document);
}

}  // namespace tandem
