#include <gmock/gmock.h>
#include <readstat.h>

#include <array>
#include <string>

#include "analysis/reading/read_table.hpp"
#include "analysis/shaping/prepare.hpp"
#include "analysis/table/gather.hpp"

namespace tandem::analysis {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

using BeginWriting = readstat_error_t (*)(readstat_writer_t*, void*, long);

/// Four cases in two labelled groups. The last one's answer is missing, in SPSS by the code 99.
std::string data_set(BeginWriting begin) {
  const bool stata = begin == readstat_begin_writing_dta;
  const bool spss = begin == readstat_begin_writing_sav || begin == readstat_begin_writing_por;
  readstat_writer_t* writer = readstat_writer_init();
  readstat_set_data_writer(writer, [](const void* data, std::size_t size, void* bytes) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), size);
    return static_cast<ssize_t>(size);
  });
  const auto labelled = [&](const char* name, const char* first, const char* second) {
    readstat_label_set_t* labels =
        readstat_add_label_set(writer, stata ? READSTAT_TYPE_INT32 : READSTAT_TYPE_DOUBLE, name);
    for (const auto& [code, label] : {std::pair{1, first}, std::pair{2, second}}) {
      stata ? readstat_label_int32_value(labels, code, label) : readstat_label_double_value(labels, code, label);
    }
    readstat_variable_t* variable = readstat_add_variable(writer, name, READSTAT_TYPE_DOUBLE, 8);
    readstat_variable_set_label_set(variable, labels);
    return variable;
  };
  readstat_variable_t* group = labelled("TOOL", "Mouse", "Pen");
  readstat_variable_t* answer = labelled("Y", "Hard", "3");
  if (spss) readstat_variable_add_missing_double_value(answer, 99);

  std::string bytes;
  begin(writer, &bytes, 4);
  for (const auto& [code, value] : std::to_array<std::pair<double, double>>({{1, 1}, {1, 2}, {2, 3}, {2, 99}})) {
    readstat_begin_row(writer);
    readstat_insert_double_value(writer, group, code);
    value < 99 || spss ? readstat_insert_double_value(writer, answer, value)
                       : readstat_insert_tagged_missing_value(writer, answer, stata ? 'a' : 'A');
    readstat_end_row(writer);
  }
  readstat_end_writing(writer);
  readstat_writer_free(writer);
  return bytes;
}

Prepared by_tool(BeginWriting begin, std::vector<Filter> where = {}) {
  return *prepare(*parse_table(data_set(begin)), {.dv = "y", .between = {"tool"}, .where = std::move(where)}, {});
}

std::vector<LevelValues> levels_in(const Prepared& prepared) {
  return by_level(*gather(prepared.observations, prepared.request));
}

TEST(DataSet, GivesAMeasureItsCodesAndLeavesOutThoseDeclaredMissing) {
  for (const BeginWriting begin : {readstat_begin_writing_sav, readstat_begin_writing_por, readstat_begin_writing_dta,
                                   readstat_begin_writing_sas7bdat, readstat_begin_writing_xport}) {
    const Prepared prepared = by_tool(begin);
    const std::vector<LevelValues> levels = levels_in(prepared);
    EXPECT_THAT(levels.at(0).values, ElementsAre(1, 2));
    EXPECT_THAT(levels.at(1).values, ElementsAre(3));
    EXPECT_THAT(prepared.notes, Contains(HasSubstr(R"(line 4: Read the cell in "Y" as missing)")));
  }
}

TEST(DataSet, NamesLevelsByTheirLabelsAndFindsThemByLabelOrCode) {
  for (const BeginWriting begin : {readstat_begin_writing_sav, readstat_begin_writing_dta}) {
    for (const char* value : {"pen", "2"}) {
      EXPECT_THAT(levels_in(by_tool(begin, {{"tool", value}})), ElementsAre(testing::FieldsAre("Pen", ElementsAre(3))));
    }
  }
}

TEST(DataSet, IsRefusedIfItIsCutShort) {
  const std::string bytes = data_set(readstat_begin_writing_sav);
  EXPECT_THAT(parse_table(bytes.substr(0, 200)).refusal().what(), HasSubstr("SPSS file cannot be read"));
  for (std::size_t size = 4; size < bytes.size(); ++size) EXPECT_FALSE(parse_table(bytes.substr(0, size))) << size;
}

}  // namespace
}  // namespace tandem::analysis
