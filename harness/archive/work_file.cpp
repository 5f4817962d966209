#include "harness/archive/work_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"
#include "tasks/craft/task_json.hpp"

namespace tandem {

namespace {

/// Where a symbolic link leads, so that saving replaces that file and not the link.
std::filesystem::path real_path(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::path real = std::filesystem::canonical(path, error);
  return error ? path : real;
}

/// Empty if there is nothing to read there.
std::string stamp_of(const std::filesystem::path& path) {
  const Result<std::string> bytes = read_file(path, max_file_mb);
  return bytes ? std::to_string(std::hash<std::string>{}(*bytes)) : "";
}

/// Empty if it is a task of another craft.
std::string task_for(const Document& work, const std::filesystem::path& file) {
  const std::string text = *read_file(file, max_file_mb);
  std::vector<Mistake> mistakes;
  const TaskJson task = read_task_json(text, file, mistakes);
  if (!mistakes.empty()) throw refusal_for(mistakes);
  return work.living(task.reader().anchor()) ? text : "";
}

}  // namespace

solo::File WorkFile::open() {
  std::error_code error;
  lost_in_reading_.clear();
  const bool is_new = !std::filesystem::exists(path_, error) && !error;
  std::string stamp = stamp_of(path_);
  const Document work = is_new ? craft_for(path_).blank() : load_work(path_, lost_in_reading_);
  solo::File file{.path = path_, .cells = contents(work), .stamp = std::move(stamp)};
  if (path_.has_parent_path() && !std::filesystem::exists(path_.parent_path(), error))
    file.notice =
        fmt::format("There is no folder {}, so this is a new file. Saving makes both.", path_.parent_path().string());
  try {
    const std::filesystem::path task = path_.parent_path() / "task.json";
    if (std::filesystem::exists(task, error)) file.task = task_for(work, task);
  } catch (const Refusal& refusal) {
    file.notice = refusal.what();  // The work can still be edited, and played in the usual arena.
  }
  return file;
}

std::string WorkFile::text_of(const std::string& work, Losses& losses) const {
  if (format_of(path_) == nullptr) return work;
  std::vector<Mistake> mistakes;
  const Document document = craft_for(path_).read(work, path_, mistakes);
  if (!mistakes.empty()) throw refusal_for(mistakes);
  return work_text_for(path_, document, losses);
}

solo::Saved WorkFile::save(const solo::Save& asked) try {
  Losses losses = lost_in_reading_;
  const std::string text = text_of(asked.work, losses);
  Losses at_stake = losses;
  std::erase_if(at_stake, [&](const std::string& loss) {
    return asked.despite_losses || std::ranges::count(accepted_, loss) > 0;
  });
  if (const std::string now = stamp_of(path_); !asked.despite_losses && !now.empty() && now != asked.stamp)
    at_stake.push_back(fmt::format("The changes that were made to {} elsewhere, after it was opened here.",
                                   path_.filename().string()));
  if (!at_stake.empty()) return {.at_stake = at_stake};
  write_file(real_path(path_), text);
  accepted_ = std::move(losses);
  return {.stamp = stamp_of(path_)};
} catch (const std::runtime_error& error) {
  return {.failure = error.what()};
}

}  // namespace tandem
