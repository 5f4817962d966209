#include "harness/server/downloads.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <memory>
#include <set>

#include "harness/results/bonuses.hpp"
#include "harness/results/export.hpp"
#include "harness/results/report.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"

namespace tandem {
namespace {

namespace fs = std::filesystem;

/// A download is held in memory while it is sent.
constexpr std::uintmax_t max_download_mb = 500;

void zip_folder(const fs::path& folder, const fs::path& file) {
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive{zip_open(file.c_str(), ZIP_CREATE, nullptr), zip_discard};
  if (!archive) throw Failure{fmt::format("{}: cannot write it.", file.string())};
  const auto failure = [&] { return Failure{fmt::format("{}: {}.", file.string(), zip_strerror(archive.get()))}; };
  for (const fs::path& entry : std::set<fs::path>(fs::recursive_directory_iterator{folder}, {})) {
    if (fs::is_directory(entry)) continue;
    zip_source_t* source = zip_source_file(archive.get(), entry.c_str(), 0, 0);
    if (source == nullptr || zip_file_add(archive.get(), entry.lexically_relative(folder).c_str(), source, 0) < 0) {
      zip_source_free(source);
      throw failure();
    }
  }
  if (zip_close(archive.get()) != 0) throw failure();
  std::ignore = archive.release();  // Closing it has freed it.
}

std::string zipped_tables(const fs::path& database) {
  const TemporaryFolder folder;
  results::export_tables(results::Dataset::open(database), folder.path() / "tables");
  zip_folder(folder.path() / "tables", folder.path() / "export.zip");
  return *read_file(folder.path() / "export.zip", max_download_mb);
}

std::string report_page(const fs::path& database) { return results::report_page(results::Dataset::open(database)); }

std::string bonuses(const fs::path& database) {
  results::BonusBook book{database};
  while (book.has_unlisted()) book.add_list(RealClock{}.now());
  return results::bonus_table(book.lists());
}

constexpr std::array downloads{
    Download{.name = "export.zip", .media_type = "application/zip", .make = zipped_tables},
    Download{.name = "report.html", .media_type = "text/html; charset=utf-8", .make = report_page},
    Download{.name = "bonuses.csv", .media_type = "text/csv; charset=utf-8", .make = bonuses}};

}  // namespace

const Download* download_named(std::string_view name) {
  const auto* found = std::ranges::find(downloads, name, &Download::name);
  return found == downloads.end() ? nullptr : found;
}

Reply prepare(const Download& download, const fs::path& database) try {
  Reply reply =
      reply_of(std::string{download.media_type}, "no-store", std::make_shared<std::string>(download.make(database)));
  reply.headers["Content-Disposition"] = fmt::format("attachment; filename=\"{}\"", download.name);
  return reply;
} catch (const std::exception& error) {
  return notice(500, fmt::format("{} could not be made. {}", download.name, error.what()));
}

}  // namespace tandem
