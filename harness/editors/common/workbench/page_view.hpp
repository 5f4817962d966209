#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "harness/editors/common/craft_editor.hpp"

namespace tandem::ui {

/// The view of a craft that is edited in the browser's page, for which it leaves the centre. Where there is no page, it
/// shows the craft's drawing to look at.
class PageView : public CraftView {
 public:
  explicit PageView(std::unique_ptr<Drawing> drawing) : drawing_{std::move(drawing)} {}

  Drawing& drawing() override { return *drawing_; }
  std::vector<Panel> panels(const EditorFrame& /*frame*/) override { return {}; }
  void draw_inspector(const Editor& /*editor*/, Form& /*form*/) override {}
  EditorIntents draw_centre(const EditorFrame& frame, const Overlay& overlay) override;
  const Lens& lens() const override { return lens_; }
  intent::Hover hover() const override { return hover_; }

 private:
  std::unique_ptr<Drawing> drawing_;
  Lens lens_;
  intent::Hover hover_;  ///< The page's to say, so it is handed back as it is.
};

}  // namespace tandem::ui
