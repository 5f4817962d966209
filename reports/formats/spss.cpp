#include "reports/formats/spss.hpp"

#include <fmt/format.h>
#include <readstat.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <fstream>
#include <memory>
#include <set>

#include "support/failure.hpp"
#include "support/text.hpp"

namespace tandem::reports {
namespace {

// The format's limits, in bytes.
constexpr std::size_t longest_spss_name = 64;
constexpr std::size_t longest_spss_label = 255;
constexpr std::size_t longest_spss_value_label = 120;
constexpr std::size_t longest_spss_title = 60;
constexpr std::size_t longest_spss_text = 32'767;

std::string cut_to(std::string_view text, std::size_t bytes) {
  std::size_t characters = bytes;
  while (first_characters(text, characters).size() > bytes) --characters;
  return std::string{first_characters(text, characters)};
}

/// `taken` has the names so far and the reserved words, in capitals, since SPSS ignores case.
std::string spss_name(std::string name, std::set<std::string>& taken) {
  std::ranges::replace_if(
      name, [](unsigned char letter) { return letter > 'z' || (std::isalnum(letter) == 0 && letter != '.'); }, '_');
  if (name.empty() || std::isalpha(static_cast<unsigned char>(name.front())) == 0) name.insert(0, "v");
  for (std::size_t number = 1;; ++number) {
    const std::string suffix = number == 1 ? "" : fmt::format("_{}", number);
    std::string tried = name.substr(0, longest_spss_name - suffix.size()) + suffix;
    if (tried.back() == '.') tried.back() = '_';
    std::string capitals = tried;
    std::ranges::transform(tried, capitals.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::toupper(letter)); });
    if (taken.insert(capitals).second) return tried;
  }
}

readstat_variable_t* add_spss_variable(readstat_writer_t* writer, const std::string& name, const SpssVariable& own,
                                       const analysis::Table& table, std::size_t column) {
  const bool text = own.level == SpssVariable::Level::text;
  std::size_t width = 1;
  bool whole = true;
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    width = std::max(width, std::min(table.cell(row, column).size(), longest_spss_text));
    whole = whole && (!own.categories.empty() || table.cell(row, column).find('.') == std::string_view::npos);
  }
  readstat_variable_t* variable =
      readstat_add_variable(writer, name.c_str(), text ? READSTAT_TYPE_STRING : READSTAT_TYPE_DOUBLE, text ? width : 0);
  readstat_variable_set_label(variable, cut_to(own.label, longest_spss_label).c_str());
  constexpr std::array measures{READSTAT_MEASURE_NOMINAL, READSTAT_MEASURE_NOMINAL, READSTAT_MEASURE_ORDINAL,
                                READSTAT_MEASURE_SCALE};
  readstat_variable_set_measure(variable, measures.at(static_cast<std::size_t>(own.level)));
  if (!text) readstat_variable_set_format(variable, whole ? "F8.0" : "F10.3");
  if (own.value_labels.empty()) return variable;
  readstat_label_set_t* labels = readstat_add_label_set(writer, READSTAT_TYPE_DOUBLE, name.c_str());
  for (const auto& [value, label] : own.value_labels)
    readstat_label_double_value(labels, value, cut_to(label, longest_spss_value_label).c_str());
  readstat_variable_set_label_set(variable, labels);
  return variable;
}

readstat_error_t insert_spss_value(readstat_writer_t* writer, const readstat_variable_t* variable,
                                   const SpssVariable& own, std::string_view cell) {
  if (own.level == SpssVariable::Level::text)
    return readstat_insert_string_value(writer, variable, cut_to(cell, longest_spss_text).c_str());
  const auto category = std::ranges::find(own.categories, cell);
  const std::optional<double> number = category == own.categories.end()
                                           ? analysis::to_number(cell)
                                           : static_cast<double>(category - own.categories.begin() + 1);
  return number ? readstat_insert_double_value(writer, variable, *number)
                : readstat_insert_missing_value(writer, variable);
}

}  // namespace

void write_spss(const std::filesystem::path& file, const analysis::Table& table,
                std::span<const SpssVariable> variables, const std::string& title) {
  std::ofstream stream{file, std::ios::binary};
  const std::unique_ptr<readstat_writer_t, decltype(&readstat_writer_free)> owner{readstat_writer_init(),
                                                                                  readstat_writer_free};
  readstat_writer_t* writer = owner.get();
  const auto require = [&](readstat_error_t error) {
    if (error != READSTAT_OK)
      throw Failure{
          fmt::format("{} could not be written: {}.", file.filename().string(), readstat_error_message(error))};
  };
  readstat_set_data_writer(writer, [](const void* bytes, std::size_t count, void* to) -> ssize_t {
    return static_cast<std::ofstream*>(to)->write(static_cast<const char*>(bytes), static_cast<std::streamsize>(count))
               ? static_cast<ssize_t>(count)
               : -1;
  });
  readstat_writer_set_file_label(writer, cut_to(title, longest_spss_title).c_str());
  readstat_writer_set_file_timestamp(writer, 0);  // So that the same data give the same file, and it tells no date.
  std::set<std::string> taken{"ALL", "AND", "BY", "EQ", "GE", "GT", "LE", "LT", "NE", "NOT", "OR", "TO", "WITH"};
  std::vector<const readstat_variable_t*> added;
  for (const std::string& name : table.columns())
    added.push_back(add_spss_variable(writer, spss_name(name, taken), variables[added.size()], table, added.size()));
  require(readstat_begin_writing_sav(writer, &stream, static_cast<long>(table.row_count())));
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    require(readstat_begin_row(writer));
    for (std::size_t column = 0; column < added.size(); ++column)
      require(insert_spss_value(writer, added[column], variables[column], table.cell(row, column)));
    require(readstat_end_row(writer));
  }
  require(readstat_end_writing(writer));
  require(stream.flush() ? READSTAT_OK : READSTAT_ERROR_WRITE);
}

}  // namespace tandem::reports
