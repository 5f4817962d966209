#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "support/failure.hpp"
#include "support/result.hpp"

namespace tandem {

/// For a study, task, questionnaire or tree file.
constexpr std::uintmax_t max_file_mb = 20;

/// A whole file's bytes. Refuses one that cannot be read or is larger than the limit, in MB of 1,000,000 bytes.
Result<std::string> read_file(const std::filesystem::path& path, std::uintmax_t limit_mb);

/// Replaces a file whole or not at all, making its folder if need be. Throws a Failure if it cannot.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// A new, empty folder that is removed with this object. If its process is killed, the next one that is made in the
/// same parent removes it.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const std::filesystem::path& parent = std::filesystem::temp_directory_path());
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  int lock_ = -1;  ///< A descriptor of the folder, locked for as long as it is in use.
};

/// Where the bundled studies, the fonts and the browser client are: `share/tandem` beside or above the program.
std::filesystem::path resource_folder();

/// The folder that holds the running program.
std::filesystem::path program_folder();

}  // namespace tandem
