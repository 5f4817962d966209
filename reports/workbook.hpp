#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

struct lxw_workbook;
struct lxw_worksheet;
struct lxw_format;

namespace tandem::reports {

/// An xlsx file that is written a row at a time. No cell is ever a formula.
class Workbook {
 public:
  /// Besides the header. This and 32,767 characters in a cell are the format's limits.
  static constexpr std::size_t max_rows = 1'048'575;

  class Sheet {
   public:
    void add_row(std::span<const std::string> cells);

   private:
    friend Workbook;
    lxw_worksheet* sheet_ = nullptr;
    std::uint32_t row_ = 1;
  };

  explicit Workbook(const std::filesystem::path& file);

  Sheet add_sheet(const std::string& name, std::span<const std::string> header);
  /// Throws a Refusal if the file cannot be written.
  void close();

 private:
  std::filesystem::path file_;
  std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> book_;
  lxw_format* bold_;
};

}  // namespace tandem::reports
