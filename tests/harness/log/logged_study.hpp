#pragma once

#include "analysis/table/table.hpp"
#include "harness/results/dataset.hpp"
#include "support/files.hpp"
#include "tests/support/remote_study.hpp"

namespace tandem {

/// A study whose log is a file, so that it can be read as the commands read it.
struct LoggedStudy {
  explicit LoggedStudy(StudyFiles files) : study{std::in_place, std::move(files), Store::for_writing(database())} {}

  std::filesystem::path database() const { return folder.path() / "data" / "study.db"; }
  results::Dataset data() const { return results::Dataset::open(database()); }

  /// Lets time go by, with the clients sampling and sending as they do in a window.
  void pass(int seconds) {
    for (; seconds > 0; --seconds) {
      study->pass(std::chrono::seconds{1});
      for (auto& link : study->people) link.client().tick();
      study->settle();
    }
  }

  TemporaryFolder folder;
  std::optional<RemoteStudy> study;
};

inline std::map<std::string, std::string> row_of(const analysis::Table& table, std::size_t row) {
  std::map<std::string, std::string> cells;
  for (const std::string& name : table.columns()) cells.emplace(name, table.cell(row, table.find_column(name).value()));
  return cells;
}

}  // namespace tandem
