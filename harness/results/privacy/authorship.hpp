#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "conditions/heads.hpp"
#include "harness/results/privacy/censor.hpp"

namespace tandem::results {

/// A variable's name, or any other. The same name means the same thing on every branch of a trial.
using TypedName = std::pair<Typed, std::string>;

/// Who typed each text in one trial's work. A copy's stamp nearly says so, but an undo stamps what it brings back with
/// whoever undid, and a change to one clause of a condition stamps all of them.
class Authorship {
 public:
  /// Who typed each of the texts in one write, other than names.
  using Typists = std::map<std::string, Author>;

  explicit Authorship(const Document& start);

  /// Call with each transaction in order. Whatever is new in it was typed by `typist`. Has an entry for each write.
  std::vector<Typists> add(const Transaction& transaction, Author typist);

  /// Who gave each name so far, by creating what it names or bringing it to a branch by hand. Using a name that is
  /// already there is not giving it.
  const std::map<TypedName, std::set<Author>>& givers() const { return givers_; }

 private:
  struct Line {
    History history;
    std::set<TypedName> names;
  };
  struct Typing {
    Stamp stamp;
    Author typist = nobody;
  };

  std::optional<Author> typist_under(const Stamp& stamp, const Write& write, const std::string& text) const;
  std::optional<Author> earlier_typist(const Line& line, const Transaction& transaction, const Write& write,
                                       const std::string& text) const;
  void note_names(Line& line, const Transaction& transaction, Author typist);

  Heads heads_;
  Line start_;
  std::map<BranchId, Line> branches_;
  /// By entity, field and text: each stamp under which the text has stood in that cell.
  std::map<std::tuple<EntityId, std::string, std::string>, std::vector<Typing>> typings_;
  std::map<TypedName, std::set<Author>> givers_;
};

}  // namespace tandem::results
