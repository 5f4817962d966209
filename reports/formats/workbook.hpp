#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>

namespace tandem::reports {

/// An xlsx file that is written a row at a time. No cell is ever a formula.
class Workbook {
 public:
  /// Besides the header. This and 32,767 characters in a cell are the format's limits.
  static constexpr std::size_t max_rows = 1'048'575;

  using AddRow = std::function<void(std::span<const std::string>)>;

  explicit Workbook(const std::filesystem::path& file);
  Workbook(const Workbook&) = delete;
  Workbook& operator=(const Workbook&) = delete;
  ~Workbook();

  AddRow add_sheet(const std::string& name, std::span<const std::string> header);
  /// Throws a Refusal if the file cannot be written.
  void close();

 private:
  struct Book;
  std::filesystem::path file_;
  std::unique_ptr<Book> book_;
};

}  // namespace tandem::reports
