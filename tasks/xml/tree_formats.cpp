#include "tasks/xml/tree_formats.hpp"

#include "support/files.hpp"
#include "tasks/tree_file.hpp"

namespace tandem {

bool is_xml(const std::filesystem::path& path) { return path.extension() == ".xml" || path.extension() == ".XML"; }

Document load_tree(const std::filesystem::path& path, xml::Losses& losses) {
  if (is_xml(path)) return xml::read_trees(path, losses);
  std::vector<Mistake> mistakes;
  Document document = read_tree(*read_file(path, max_file_mb), path.string(), mistakes);
  if (!mistakes.empty()) throw refusal_for(mistakes);
  return document;
}

std::string tree_text_for(const std::filesystem::path& path, const Document& document, xml::Losses& losses,
                          std::optional<xml::Version> version) {
  return is_xml(path) ? xml::write_trees(document, version, losses) : write_tree(document);
}

}  // namespace tandem
