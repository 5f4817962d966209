#include "analysis/reading/read_table.hpp"

#include <fmt/format.h>

#include "analysis/reading/data_set.hpp"
#include "analysis/reading/decode.hpp"
#include "analysis/reading/delimited.hpp"
#include "analysis/reading/package.hpp"
#include "analysis/reading/workbook.hpp"
#include "support/files.hpp"

namespace tandem::analysis {

Result<Table> parse_table(std::string_view bytes, const ReadOptions& options) {
  constexpr std::string_view zip_signature = "PK\x03\x04";
  constexpr std::string_view old_office_signature = "\xD0\xCF\x11\xE0";
  if (bytes.starts_with(old_office_signature)) {
    return Refusal{"This is an xls workbook, or one with a password. Save it as xlsx with no password, or as CSV."};
  }
  try {
    if (bytes.starts_with(zip_signature)) return read_workbook(bytes, options);
    if (!options.sheet.empty()) return Refusal{"This is not an xlsx workbook, so it has no sheets. Leave out --sheet."};
    if (std::optional<Table> table = read_data_set(bytes, options)) return std::move(*table);
    std::string storage;
    return read_delimited(decoded(bytes, options.encoding, storage), options);
  } catch (const Refusal& refusal) {
    return refusal;
  }
}

Result<Table> read_table(const std::filesystem::path& path, const ReadOptions& options) {
  const auto bytes = read_file(path, max_table_mb);
  if (!bytes) return bytes.refusal();
  auto table = parse_table(*bytes, options);
  if (!table) return Refusal{fmt::format("{}: {}", path.string(), table.refusal().what())};
  return table;
}

}  // namespace tandem::analysis
