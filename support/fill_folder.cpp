#include "support/fill_folder.hpp"

#include <fmt/format.h>

#include "support/failure.hpp"
#include "support/files.hpp"

namespace tandem {
namespace {

/// Only renames, which need no room on the disk.
void merge_into(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (!std::filesystem::is_directory(from) || !std::filesystem::exists(to)) {
    std::filesystem::rename(from, to);
    return;
  }
  for (const auto& entry : std::vector<std::filesystem::path>(std::filesystem::directory_iterator{from}, {}))
    merge_into(entry, to / entry.filename());
}

}  // namespace

void fill_folder(const std::filesystem::path& folder, const std::function<void(const std::filesystem::path&)>& write,
                 const std::vector<std::filesystem::path>& outdated) try {
  const std::filesystem::path target = (std::filesystem::absolute(folder) / "").lexically_normal().parent_path();
  const std::filesystem::path beside = std::filesystem::exists(target) ? target : target.parent_path();
  std::filesystem::create_directories(beside);
  const TemporaryFolder scratch{beside};
  const std::filesystem::path draft = scratch.path() / "draft";
  std::filesystem::create_directory(draft);
  try {
    write(draft);
  } catch (const Failure& failure) {
    std::string cause = failure.what();
    if (cause.starts_with(draft.native())) cause.replace(0, draft.native().size(), target.native());
    throw Failure{cause + " Nothing was written."};
  }
  for (const std::filesystem::path& file : outdated) std::filesystem::remove(file);
  merge_into(draft, target);
} catch (const std::filesystem::filesystem_error& error) {
  throw Failure{fmt::format("{}: cannot write it: {}. Check the path, its permissions and the free disk space.",
                            folder.string(), error.code().message())};
}

}  // namespace tandem
