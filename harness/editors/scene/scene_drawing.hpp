#pragma once

#include "harness/editors/common/canvas/drawing.hpp"
#include "harness/editors/scene/model/scene.hpp"

namespace tandem::ui {

class SceneDrawing final : public Drawing {
 public:
  const Scene& scene() const { return scene_; }

  const std::vector<Problem>& problems() const override { return problems_; }
  const Box* box_of(const EntityId& id) const override;
  Box bounds() const override { return scene_.ground; }
  Comparison compare(const Editor& editor) const override;
  void paint(const Painter& painter) const override;
  void paint_drag(const std::string& name, const Document& document, const Presence& presence,
                  const Lens& lens) const override;

 private:
  void lay_out(const Document& document, Author viewer, const std::set<EntityId>& collapsed, bool afresh) override;

  Scene scene_;
  std::vector<Problem> problems_;
};

}  // namespace tandem::ui
