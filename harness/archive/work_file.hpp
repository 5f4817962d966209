#pragma once

#include <filesystem>

#include "harness/protocol/solo.hpp"
#include "tasks/craft/work_files.hpp"

namespace tandem {

/// The disk's side of `tandem edit`.
class WorkFile {
 public:
  explicit WorkFile(std::filesystem::path path) : path_{std::move(path)} {}

  /// A blank work if there is no such file yet. Throws a Refusal with all of the file's mistakes.
  solo::File open();
  solo::Saved save(const solo::Save& asked);

 private:
  std::string text_of(const std::string& work, Losses& losses) const;

  std::filesystem::path path_;
  Losses lost_in_reading_;
  Losses accepted_;
};

}  // namespace tandem
