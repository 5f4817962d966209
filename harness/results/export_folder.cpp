#include "harness/results/export_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <span>

#include "harness/results/codebook.hpp"
#include "support/files.hpp"
#include "tasks/craft.hpp"

namespace tandem::results {
namespace {

namespace fs = std::filesystem;

Refusal not_exported(const fs::path& path) {
  return Refusal{
      fmt::format("{}: this is not as Tandem exported it, so it is kept. Choose another folder.", path.string())};
}

void require_replaceable(const Dataset& data, Sheet sheet, const fs::path& path) {
  if (!fs::exists(path)) return;
  std::ifstream file{path, std::ios::binary};
  std::string header;
  std::getline(file, header);
  std::ranges::replace(header, '\r', ',');
  constexpr std::size_t telling_columns = 3;
  const std::vector<std::string> names = column_names(sheet, data.flow());
  if (!header.starts_with(fmt::format("{},", fmt::join(std::span{names}.first(telling_columns), ","))))
    throw not_exported(path);
  // Every log has a first event, which takes one line and ends with the column `simulated`.
  std::string first_row;
  if (sheet == Sheet::events && data.simulated() && std::getline(file, first_row) && !first_row.ends_with(",true\r")) {
    throw Refusal{fmt::format("{}: this folder holds real data, which simulated data must not replace. Choose another.",
                              path.parent_path().string())};
  }
}

bool is_exported_tree(const fs::directory_entry& entry) {
  const std::string name = entry.path().filename().string();
  const auto wrote_it = [&](const Craft* craft) { return name.ends_with(craft->extension); };
  return entry.is_regular_file() && name.starts_with('T') && std::ranges::any_of(crafts(), wrote_it);
}

void require_replaceable(const Dataset& data, const fs::path& folder) {
  for (const Sheet sheet : all_sheets) require_replaceable(data, sheet, folder / file_name(sheet));
  const bool earlier_export = fs::exists(folder / file_name(Sheet::codebook));
  for (const char* name : {wide_file, workbook_file, trees_folder}) {
    if (!earlier_export && fs::exists(folder / name)) throw not_exported(folder / name);
  }
  // An export without ratings had no SPSS file either, so the user saved this one.
  if (!fs::exists(folder / file_name(Sheet::ratings)) && fs::exists(folder / spss_file))
    throw not_exported(folder / spss_file);
  if (!fs::exists(folder / trees_folder)) return;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder / trees_folder}) {
    if (!is_exported_tree(entry)) throw not_exported(entry);
  }
}

}  // namespace

void replace_export(const Dataset& data, const fs::path& folder,
                    const std::function<void(const fs::path&)>& write) try {
  const bool fresh = !fs::exists(folder);
  const fs::path target = (fs::absolute(folder) / "").lexically_normal().parent_path();
  if (!fresh) require_replaceable(data, folder);
  fs::create_directories(fresh ? target.parent_path() : target);
  const TemporaryFolder scratch{fresh ? target.parent_path() : target};
  const fs::path draft = scratch.path() / "export";
  fs::create_directory(draft);
  write(draft);
  if (fresh) {
    fs::rename(draft, target);
    return;
  }
  fs::remove(folder / file_name(Sheet::outside_ids));
  fs::remove_all(folder / trees_folder);
  for (const fs::path& entry : std::vector<fs::path>(fs::directory_iterator{draft}, {}))
    fs::rename(entry, folder / entry.filename());
} catch (const fs::filesystem_error& error) {
  throw Failure{
      fmt::format("{}: cannot make this folder: {}. Choose another.", folder.string(), error.code().message())};
}

}  // namespace tandem::results
