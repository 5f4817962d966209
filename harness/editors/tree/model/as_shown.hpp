#pragma once

#include <optional>

#include "harness/client/editor/editor.hpp"
#include "harness/editors/tree/model/diagram.hpp"
#include "support/result.hpp"

namespace tandem {

/// A gesture means what its author sees, and a card may be shown away from where the document has it.
class AsShown {
 public:
  explicit AsShown(const Editor& editor);

  /// The editor's document with every node where it is shown, to work out a gesture's writes from.
  const Document& document() const { return moved_ ? *moved_ : editor_.document(); }

  /// These writes, and the positions of the shifted cards that would otherwise jump because of them.
  Result<Writes> holding_still(Result<Writes> writes) const;

 private:
  const Editor& editor_;
  Author owner_;
  Diagram before_;
  std::optional<Document> moved_;  ///< Empty while no card is shifted.
};

}  // namespace tandem
