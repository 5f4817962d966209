#pragma once

// A work in a file of any craft and format, which its extension tells.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "tasks/craft.hpp"

namespace tandem {

/// In any case of letters.
bool has_extension(const std::filesystem::path& path, std::string_view extension);

/// The other tool's format that a file is in. Null for one of Tandem's own.
const FileFormat* format_of(const std::filesystem::path& path);

/// The craft that reads or writes such a file: the default one if its extension is nobody's.
const Craft& craft_for(const std::filesystem::path& path);

/// Throws a Refusal with the file's mistakes.
Document load_work(const std::filesystem::path& path, Losses& losses);

/// What to tell whoever loaded this document from that file, and will perhaps run it in Tandem.
std::vector<std::string> reading_notes(const std::filesystem::path& path, const Document& document, bool to_run);

/// What to save in such a file, for `load_work` to read again.
std::string work_text_for(const std::filesystem::path& path, const Document& document, Losses& losses);

}  // namespace tandem
