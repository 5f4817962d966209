#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/client/editor/derived.hpp"
#include "harness/editors/common/canvas/painter.hpp"
#include "harness/editors/common/model/marks.hpp"
#include "tasks/craft.hpp"

namespace tandem::ui {

/// What the difference view shows.
struct Comparison {
  Marks marks;
  std::function<void(const Painter&)> paint_ghosts;  ///< What the others have and I lack, if a mark is not enough.
};

/// One document as its craft lays it out and paints it. The editor, the preview, the console and a replay all show
/// work through this.
class Drawing {
 public:
  virtual ~Drawing() = default;

  /// Costs nothing while the document stays the same. `basis` changes whenever anything does apart from its revision.
  /// The viewer is the owner of the document's branch, which is `nobody` if the team shares it.
  void follow(Basis basis, const Document& document, Author viewer, const std::set<EntityId>& collapsed);

  /// Errors first.
  virtual const std::vector<Problem>& problems() const = 0;
  /// Null if it is not shown.
  virtual const Box* box_of(const EntityId& id) const = 0;
  /// The box round those of these that are shown.
  std::optional<Box> around(const std::set<EntityId>& ids) const;
  virtual Box bounds() const = 0;
  /// How much there is of the document that it last followed: "12 nodes".
  virtual std::string extent(const Document& document) const { return counted_parts(document); }
  /// The tooltip at this point, where nothing can be picked up; empty for none.
  virtual std::string words_at(Point /*point*/) const { return {}; }
  /// With `Editor::compared`. This must be the drawing of what the editor's canvas shows.
  virtual Comparison compare(const Editor& editor) const = 0;

  virtual void paint(const Painter& painter) const = 0;
  /// What a partner, who is called `name`, is dragging.
  virtual void paint_drag(const std::string& /*name*/, const Document&, const Presence&, const Lens&) const {}
  /// Names its parts for tests of a replay, after the member whose canvas it is.
  virtual void publish_for(const std::string& /*member*/, const Lens&) const {}

 private:
  /// Unless it is to begin `afresh`, it last laid out an earlier revision of the same document.
  virtual void lay_out(const Document& document, Author viewer, const std::set<EntityId>& collapsed, bool afresh) = 0;

  Basis basis_;
  std::optional<std::uint64_t> revision_;
};

struct CraftEditor;

/// The drawing of one document at a time, whatever its craft.
class KeptDrawing {
 public:
  const Drawing& get(Basis basis, const Document& document, Author viewer, const std::set<EntityId>& collapsed = {});

 private:
  const CraftEditor* craft_ = nullptr;
  std::unique_ptr<Drawing> drawing_;
};

}  // namespace tandem::ui
