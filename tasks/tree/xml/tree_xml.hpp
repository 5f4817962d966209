#pragma once

// Trees in the XML of BehaviorTree.CPP, versions 3 and 4.

#include <filesystem>
#include <optional>

#include "tasks/document/document.hpp"
#include "tasks/tree/xml/vocabulary.hpp"
#include "tasks/tree/xml/xml.hpp"

namespace tandem::xml {

/// Nodes that Tandem lacks become stubs. Throws a Refusal with the file, the line and the cause.
Document read_trees(const std::filesystem::path& path, Losses& losses);

/// With no version given, in the one that the document was read from, or else in 4.
std::string write_trees(const Document& document, std::optional<Version> version, Losses& losses);

/// Rewrites a root element from the other version into this one.
void change_version(Element& root, Version to, Losses& losses);

}  // namespace tandem::xml
