#include "tasks/text/text_craft.hpp"

#include "tasks/text/notes.hpp"
#include "tasks/text/revision.hpp"
#include "tasks/text/sentences.hpp"
#include "tasks/text/text_builder.hpp"
#include "tasks/text/text_checks.hpp"
#include "tasks/text/text_file.hpp"
#include "tasks/text/text_measures.hpp"

namespace tandem {
namespace {

class TextCraft final : public Craft {
 public:
  TextCraft()
      : Craft{{.id = "text",
               .noun = translatable("text"),
               .nouns = "texts",
               .products = "texts",
               .extension = ".text.md",
               .example = "a file with nothing in it",
               .kinds = prose::text_kinds(),
               .part = prose::kind::run,
               .rights = {prose::right::text, prose::right::comments},
               .lacking = {"sync", "conflicts", "differences", "history", "alternatives", "locks", "game", "liveness",
                           "pausing"},
               .needs_browser = true,
               .built_in = {"conflicts"},
               .counts_parts = false,
               .verb = "wrote",
               .notes = "comments on passages"}} {}

  std::vector<Problem> problems(const Document& document, std::span<const EntityId> /*parts*/) const override {
    std::vector<Problem> found;
    if (document.count(prose::kind::clash) == 0) return found;
    for (const prose::Note& note : prose::open_notes(document, prose::Sequence{document})) {
      if (note.id.is(prose::kind::clash))
        found.push_back({.entity = note.id, .summary = tr("A conflict beside the text is still open.")});
    }
    return found;
  }

  Document read(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes) const override {
    return prose::read_text(text, file, mistakes);
  }
  std::string write(const Document& document) const override { return prose::write_text(document); }

  std::vector<SchemaKey> task_keys() const override { return prose::text_task_keys(); }
  std::shared_ptr<const Checks> read_checks(const Field& top) const override { return prose::read_text_checks(top); }

  std::unique_ptr<Builder> builder(const Document& solution, std::size_t member,
                                   std::vector<Rights> team) const override {
    return prose::text_builder(solution, member, team);
  }

  Result<Writes> revised(const Document& work, std::string_view file_text, const NewId& new_id,
                         bool suggested) const override {
    std::vector<Mistake> mistakes;
    const Document wanted = read(file_text, noun, mistakes);
    if (!mistakes.empty()) return refusal_for(mistakes);
    return prose::revise(prose::Sequence{work}, prose::Sequence{wanted}.text(),
                         {.new_id = new_id, .how = suggested ? prose::How::suggested : prose::How::typed});
  }
  std::vector<std::string> changes_in_words(const Document& work, std::span<const Write> writes) const override {
    return prose::revision_in_words(work, writes);
  }

  Writes overlaps(OwnedWork mine, OwnedWork theirs, std::span<const Write> pulled) const override {
    return prose::clashes(mine, theirs, pulled);
  }

  std::vector<std::string> counted(const Document& after, const Changes& changes) const override {
    return prose::counted_in_text(after, changes);
  }
  std::vector<CraftMeasure> measures() const override { return prose::text_measures(); }
  Measured measured(const Authoring& trial) const override { return prose::measure_text(trial); }

  std::set<std::string> typed_in(const Write& write) const override {
    return write.entity.is(prose::kind::run) ? std::set<std::string>{} : Craft::typed_in(write);
  }
  std::vector<Sentence> sentences(const Document& work, const std::map<std::int64_t, Changes>& edits) const override {
    return prose::sentences_by_author(work, edits);
  }
  bool blot_out(Write& write, const Sentence& sentence) const override {
    return prose::blot_out_sentence(write, sentence);
  }

  std::vector<OutlinePart> outline(const Document& document) const override {
    return {{.passages = prose::passages_by_author(document)}};
  }
};

}  // namespace

const Craft& text_craft() {
  static const TextCraft craft;
  return craft;
}

}  // namespace tandem
