#pragma once

#include <filesystem>

#include "tasks/tree/xml/xml.hpp"

namespace tandem::xml {

/// What a file of BehaviorTree.CPP's holds, with all that it includes.
struct Contents {
  Element root;                ///< The file's own, less its children.
  std::vector<Element> trees;  ///< The file's own come first.
  std::vector<Element> models;
  std::string models_comment;
};

/// Throws a Refusal with the file, the line and the cause.
Contents read_contents(const std::filesystem::path& path, Losses& losses);

}  // namespace tandem::xml
