#pragma once

#include <string>

#include "harness/client/forms/pages.hpp"
#include "harness/ui/screens/forms/form_painter.hpp"
#include "harness/ui/screens/work/work_screen.hpp"

namespace tandem::ui {

/// The desktop's painter: draws whichever screen a participant is on.
class StudyView {
 public:
  explicit StudyView(Dock dock) : work_{std::move(dock)} {}

  const Dock& dock() const { return work_.dock(); }
  form::Pages& pages() { return pages_; }
  form::Asked draw(const Model& model, Time now);

 private:
  std::vector<Intent> draw_editor(const form::Page& page, const Model& model, Time now);
  void draw_in_column(const form::Page& page);
  void draw_footer(const form::Page& page);
  void draw_dialog(const form::Page& page);

  form::Pages pages_;
  WorkScreen work_;
  FormPainter painter_;
  std::string place_;
  std::size_t attempts_ = 0;
  bool in_footer_ = false;  ///< F6 has taken the keyboard from the editor.
};

}  // namespace tandem::ui
