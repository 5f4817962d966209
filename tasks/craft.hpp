#pragma once

// A craft is a kind of thing that people author. Sharing, history, the log, replay, privacy, measures, reports and
// pilots know a work only through this and the kinds that it declares.

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/fields.hpp"
#include "support/json.hpp"
#include "support/mistake.hpp"
#include "support/translation.hpp"
#include "tasks/craft/builder.hpp"
#include "tasks/craft/checks.hpp"
#include "tasks/craft/file_format.hpp"
#include "tasks/craft/measures.hpp"
#include "tasks/craft/picture.hpp"
#include "tasks/document/kinds.hpp"

namespace tandem {

struct CraftDeclaration {
  std::string id;         ///< In task.json: "tree".
  std::string noun;       ///< One work: "tree".
  std::string nouns;      ///< Several: "trees".
  std::string products;   ///< In a paper, what participants built: "behaviour trees".
  std::string extension;  ///< Of its own files, which are JSON or Markdown: ".tree.json".
  std::string example;    ///< The least that a file needs to hold such a work.

  std::vector<EntityKind> kinds;  ///< Exactly one has an anchor.
  Kind part{};                    ///< What people build a work from. The measures of a work count these.
  std::vector<Right> rights;

  bool always_played = false;  ///< Its rooms have the game whatever their condition says.
  bool has_menus = false;      ///< Its editor heeds the feature `menus`.
  /// The modes and features that it cannot offer, as study.json names them.
  std::vector<std::string> lacking;
  bool needs_browser = false;  ///< The desktop can show its works, but not edit them.
  bool embedded = false;       ///< Its editor is a page of the researcher's, which each of its tasks names.

  /// Those of `lacking` that it has in a way of its own, so that a condition may still name them.
  std::vector<std::string> built_in;
  bool counts_parts = true;    ///< Whether the measures of parts, and of kinds of edit, mean anything for it.
  std::string verb = "built";  ///< In a paper, before `products`.
  std::string notes;           ///< Likewise, what the feature `notes` gives, if anything.

  bool lacks(std::string_view name) const { return std::ranges::find(lacking, name) != lacking.end(); }
};

/// One member's copy of a work.
struct OwnedWork {
  const Document& work;
  Author owner = nobody;
};

/// What one author wrote in a sentence, in a work that is logged a few characters at a time.
struct Sentence {
  Author author = nobody;
  std::string text;                   ///< With what was deleted in brackets: "Tarb[u]ert".
  std::vector<std::string> readings;  ///< The same without what was deleted, and without the brackets.
  std::set<std::int64_t> edits;       ///< The numbers of those that wrote it. There is at least one.
  std::map<EntityId, std::vector<std::size_t>> characters;  ///< Where they are, for `Craft::blot_out`.
};

class Craft : public CraftDeclaration {
 public:
  explicit Craft(CraftDeclaration declaration);
  Craft(const Craft&) = delete;
  Craft& operator=(const Craft&) = delete;
  virtual ~Craft() = default;

  /// The entity whose presence makes a document one of this craft.
  const EntityId& anchor() const { return anchor_; }
  /// A document with only that.
  Document blank() const;
  const std::string& part_noun() const;
  /// Whether a pull brings every change of a partner's, and not only what they added.
  bool merges_whole() const { return lasting(EntityId::named(part, "")) != nullptr; }
  /// Translates and fills in a sentence that every craft shares: "That {part} is not in your {work}." Any other
  /// placeholder is named too, and is given with `fmt::arg`.
  std::string worded(std::string_view sentence, const auto&... others) const {
    return fmt::format(fmt::runtime(tr(sentence)), fmt::arg("work", tr(noun)), fmt::arg("part", tr(part_noun())),
                       others...);
  }

  /// Those of these parts, and those of the work as a whole. By default, what the parts' kind finds in each.
  virtual std::vector<Problem> problems(const Document& document, std::span<const EntityId> parts) const;

  /// Reads a file of its own, adding all that is wrong with it to `mistakes`. Its entities get writer 0's ids, the same
  /// ones at every reading.
  virtual Document read(std::string_view text, const std::string& file, std::vector<Mistake>& mistakes) const = 0;
  /// The living part of a document.
  virtual std::string write(const Document& document) const = 0;
  /// What must be equal for two starts to count as the same. By default, all of the file.
  virtual Json essence(const Document& document) const;
  /// For a craft whose work is kept inside the default craft's file, under its id.
  virtual const FileSection* section() const { return nullptr; }
  /// Those of other tools.
  virtual std::span<const FileFormat> formats() const { return {}; }
  /// The format that a folder of data describes, for a craft that has such translators. Throws a Refusal with all of
  /// the folder's mistakes.
  virtual std::optional<FileFormat> translator(const std::filesystem::path& /*folder*/) const { return std::nullopt; }

  /// What its task.json may have besides a title and a craft.
  virtual std::vector<SchemaKey> task_keys() const { return {}; }

  /// From the top of task.json, which has been opened with `task_keys`. By default a task has none. Any are under
  /// "checks", as objects with an "id".
  virtual std::shared_ptr<const Checks> read_checks(const Field& top) const;
  /// Whether a team needs no right over this entity of a solution. By default, if it is named and the start has it.
  virtual bool given(const Document& start, const Document& solution, const EntityId& entity) const;
  /// `team` has the rights of those who build together, and `member` is an index of it. The solution must outlive it.
  virtual std::unique_ptr<Builder> builder(const Document& solution, std::size_t member,
                                           std::vector<Rights> team) const = 0;

  /// The writes that turn a work into what a model wrote as a file of this craft, or why that is no such file. They are
  /// made later, to a work that others may have changed, and so touch only what differs.
  virtual Result<Writes> revised(const Document& work, std::string_view file_text, const NewId& new_id,
                                 bool suggested) const;
  /// What these writes would do to the work, a line each, for a participant who is to accept or reject them.
  virtual std::vector<std::string> changes_in_words(const Document& work, std::span<const Write> writes) const;

  /// Those of these writes that only follow from the others, and so need no right of their own.
  virtual Writes entailed(const Document& /*before*/, std::span<const Write> /*writes*/) const { return {}; }

  /// The columns of scores.csv that an edit adds one to, besides those that count the edits of any craft.
  virtual std::vector<std::string> counted(const Document& /*after*/, const Changes& /*changes*/) const { return {}; }
  /// The columns that it alone has. Each gets its value from `measured`, unless `counted` adds to it.
  virtual std::vector<CraftMeasure> measures() const { return {}; }
  virtual Measured measured(const Authoring& /*trial*/) const { return {}; }
  /// What a pull also writes, to mark where it merges changes that overlap.
  virtual Writes overlaps(OwnedWork /*mine*/, OwnedWork /*theirs*/, std::span<const Write> /*pulled*/) const {
    return {};
  }
  /// The texts that its editor offers, which tell nothing of who chose them.
  virtual std::set<std::string> offered_words() const { return {}; }
  /// What a write shows a reader of what people typed, if it can be read alone. By default, each text and name in it.
  virtual std::set<std::string> typed_in(const Write& write) const;
  /// The rest of what they typed, which has to be put together. `work` is what all these numbered edits made of the
  /// kinds that last.
  virtual std::vector<Sentence> sentences(const Document& /*work*/,
                                          const std::map<std::int64_t, Changes>& /*edits*/) const {
    return {};
  }
  /// Takes whatever it has of one of those out of a write. Returns whether it had any.
  virtual bool blot_out(Write& /*write*/, const Sentence& /*sentence*/) const { return false; }
  /// How a report lists a finished work. By default, the parts that have no parent.
  virtual std::vector<OutlinePart> outline(const Document& document) const;
  /// What a report draws before the outline, if anything.
  virtual std::optional<Picture> picture(const Document& /*document*/) const { return std::nullopt; }

 private:
  EntityId anchor_;
};

/// The one list. The first is the default.
std::span<const Craft* const> crafts();
inline const Craft& default_craft() { return *crafts().front(); }
/// Null if there is none with that id.
const Craft* find_craft(std::string_view id);

/// Those whose anchors a document has. There are several if one's file has a section of another.
std::vector<const Craft*> crafts_in(const Document& document);
/// The last of those, which is the one that it is edited as. With no anchor, the default.
const Craft& craft_of(const Document& document);

inline Kind part_kind(const Document& document) { return craft_of(document).part; }
/// "12 nodes", "1 object"
std::string counted_parts(const Document& document);

/// Every error and warning, errors first. It reads the whole document, so keep the result while the revision lasts.
std::vector<Problem> problems(const Document& document);
/// Those of these parts, and those of the work as a whole. Any other part's are as they were at its latest revision.
std::vector<Problem> problems(const Document& document, std::span<const EntityId> parts);

}  // namespace tandem
