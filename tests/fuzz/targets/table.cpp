#include <algorithm>
#include <array>

#include "analysis/analyze.hpp"
#include "analysis/reading/read_table.hpp"
#include "analysis/shaping/prepare.hpp"
#include "analysis/table/gather.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/workbooks.hpp"

namespace tandem::fuzz {
namespace {

Seeds table_seeds() {
  const std::string plain = "id,c,y\n1,a,1.5\n1,b,2\n2,a,3\n2,b,7e-1\n3,a,-2\n3,b,4\n4,a,NA\n4,b,1\n5,a,0\n5,b,9\n";
  std::string utf16 = "\xFF\xFE";
  for (const char letter : plain) utf16 += {letter == ',' ? '\t' : letter, '\0'};
  return {
      plain, utf16, "\xEF\xBB\xBFsep=;\r\nA title\r\n\r\nid;c;y\r\n1;\"a\"\"\r\n\";1.000,5\r\n1;é;2,5\r\n2;é; 3 \r\n",
      "id,c,y\nWho,Which,Score\n\"{\"\"ImportId\"\":\"\"id\"\"}\",\"{\"\"ImportId\"\":\"\"c\"\"}\",\n1,a,1\n2,a,5\n",
      zipped(workbook_parts(R"(<row><c t="s"><v>0</v></c><c t="str"><v>c</v></c><c t="str"><v>y</v></c></row>
                                   <row><c><v>1</v></c><c t="s"><v>1</v></c><c><v>2</v></c></row>)"))};
}

bool use_table(std::string_view bytes) {
  constexpr std::array tests{&analysis::describe_test, &analysis::anova_test,    &analysis::t_test,
                             &analysis::friedman_test, &analysis::wilcoxon_test, &analysis::art_test};
  const analysis::Request request{
      .id = "id", .dv = "y", .within = {"c"}, .test = tests.at(bytes.size() % tests.size())};
  const auto table = analysis::parse_table(
      bytes, {.columns = columns_needed(request, {}), .sheet = bytes.starts_with("PK") ? "Data" : ""});
  if (!table) return false;
  std::ignore = count_values(*table, {.dv = "c"}, {});
  if (const auto prepared = prepare(*table, request, {})) {
    if (const auto sample = gather(prepared->observations, prepared->request))
      std::ignore = analyze(*sample, prepared->request);
  }
  return true;
}

const Registered table_target{"table", {.seeds = table_seeds, .read = use_table}};

}  // namespace
}  // namespace tandem::fuzz
