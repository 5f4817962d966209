#pragma once

// A tree in a file of either format, which its extension tells.

#include <filesystem>
#include <optional>

#include "tasks/tree/xml/tree_xml.hpp"

namespace tandem {

bool is_xml(const std::filesystem::path& path);
/// A project of Groot2's, which is read as XML and never written.
bool is_project(const std::filesystem::path& path);

/// Throws a Refusal with the file's mistakes.
Document load_tree(const std::filesystem::path& path, xml::Losses& losses);

/// What to tell whoever loaded this document from that file: the trees that it lacks and, if it is to run in Tandem,
/// what means something else here.
std::vector<std::string> reading_notes(const std::filesystem::path& path, const Document& document, bool to_run);

/// What such a file would hold.
std::string tree_text_for(const std::filesystem::path& path, const Document& document, xml::Losses& losses,
                          std::optional<xml::Version> version = {});

}  // namespace tandem
