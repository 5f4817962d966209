#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tasks/document/entity_reader.hpp"

namespace tandem {

/// What was left out or changed on the way from one format to another, a sentence each.
using Losses = std::vector<std::string>;

/// A format of another tool, which a craft reads, writes or both.
struct FileFormat {
  std::string extension;  ///< ".xml"
  std::string files;      ///< What its files are called: "Groot2's projects".
  /// Throws a Refusal with the file, the line and the cause.
  Document (*read)(const std::filesystem::path&, Losses&) = nullptr;
  /// What to tell whoever read this document from that file, and will perhaps run it in Tandem.
  std::vector<std::string> (*notes)(const std::filesystem::path&, const Document&, bool to_run) = nullptr;
  /// The version is empty unless one was asked for.
  std::function<std::string(const Document&, std::string_view version, Losses&)> write;
  bool has_versions = false;
  /// Why there is nothing to write, or else empty.
  std::function<std::string(const Document&)> lack;
};

/// A craft's part of another's JSON file.
struct FileSection {
  void (*read)(EntityReader&, const Json&, const FilePath&) = nullptr;
  Json (*write)(const Document&) = nullptr;
};

}  // namespace tandem
