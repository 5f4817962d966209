#pragma once

#include <filesystem>

#include "harness/archive/work_file.hpp"
#include "harness/client/file/file_editor.hpp"

namespace tandem {

/// The editor on a file of this computer, as the desktop has it.
class OpenFile : private WorkFile, public FileEditor {
 public:
  OpenFile(const std::filesystem::path& path, const Clock& clock)
      : WorkFile{path}, FileEditor{open(), clock, [this](const solo::Save& asked) { saved(WorkFile::save(asked)); }} {}
};

}  // namespace tandem
