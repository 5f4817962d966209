#pragma once

// A tree in a file of either format, which its extension tells.

#include <filesystem>
#include <optional>

#include "tasks/xml/tree_xml.hpp"

namespace tandem {

bool is_xml(const std::filesystem::path& path);

/// Throws a Refusal with the file's mistakes.
Document load_tree(const std::filesystem::path& path, xml::Losses& losses);

/// What such a file would hold.
std::string tree_text_for(const std::filesystem::path& path, const Document& document, xml::Losses& losses,
                          std::optional<xml::Version> version = {});

}  // namespace tandem
