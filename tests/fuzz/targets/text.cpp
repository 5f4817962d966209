#include "tasks/document/apply.hpp"
#include "tasks/text/revision.hpp"
#include "tasks/text/text_craft.hpp"
#include "tasks/text/text_file.hpp"
#include "tests/fuzz/target.hpp"

namespace tandem::fuzz {
namespace {

Seeds text_seeds() {
  Seeds seeds = bundled(".text.md");
  seeds.insert(seeds.end(), {"“One.” Two!\r\n\r\n灯台。😀 e\u0301\n", "````py\ndef f():\n\t\"\"\"```\"\"\"\n````\n"});
  return seeds;
}

bool use_text(std::string_view file) {
  std::vector<Mistake> mistakes;
  const Document work = prose::read_text(file, "fuzzed.text.md", mistakes);
  if (!mistakes.empty()) return false;
  const prose::Text text = prose::Sequence{work}.text();
  require(prose::Sequence{prose::read_text(prose::write_text(work), "saved.text.md", mistakes)}.text() == text,
          "A saved text reads back the same.");
  text_craft().outline(work);

  Document revised = prose::read_text("One. Two, three.", "start.text.md", mistakes);
  std::uint32_t runs = 0;
  const Writes writes = prose::revise(prose::Sequence{revised}, text,
                                      {.new_id = [&](Kind kind) { return EntityId::counted(kind, 1, ++runs); }});
  require(!inadmissible(revised, writes, 1), "A revision is admissible.");
  apply(revised, writes, {});
  require(prose::Sequence{revised}.text() == text, "A revision gives the text that was wanted.");
  return true;
}

const Registered text_target{"text", {.seeds = text_seeds, .read = use_text}};

}  // namespace

}  // namespace tandem::fuzz
