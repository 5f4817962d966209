// An archive's checksums stop nearly every change at the door, so this input is the parts, each ended by a zero byte.

#include "analysis/reading/read_table.hpp"
#include "analysis/shaping/shaping.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/workbooks.hpp"

namespace tandem::fuzz {
namespace {

Seeds workbook_seeds() {
  std::string seed;
  for (const auto& [path, xml] : workbook_parts(R"(
    <row r="1"><c r="A1" t="s"><v>0</v></c><c t="inlineStr"><is><t>ok_x000D_</t></is></c><c t="str"><v>y</v></c></row>
    <row r="4"><c r="A4" t="s"><v>1</v></c><c r="B4" s="1"/><c r="C4"><v>1.1E-3</v></c></row>
    <row><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c><c><f>C4</f><v/></c><c r="AA5"><v>9</v></c></row>)")) {
    seed += xml + '\0';
  }
  return {seed};
}

bool use_workbook(std::string_view input) {
  const std::vector<std::string> texts = analysis::split(input, '\0');
  Parts parts = workbook_parts("");
  for (auto text = texts.begin(); auto& [path, xml] : parts) xml = text == texts.end() ? "" : *text++;
  return static_cast<bool>(analysis::parse_table(zipped(parts), {.sheet = "Data"}));
}

const Registered workbook_target{"workbook", {.seeds = workbook_seeds, .read = use_workbook}};

}  // namespace
}  // namespace tandem::fuzz
