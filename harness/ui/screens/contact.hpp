#pragma once

#include <vector>

#include "harness/ui/screens/wish.hpp"
#include "harness/ui/widgets/text_area.hpp"

namespace tandem::ui {

/// The inside of the dialog that says how to reach the researcher, and holds the letters both ways.
class Contact {
 public:
  std::vector<Wish> draw(const Model& model);

 private:
  void draw_letters(const std::vector<Letter>& letters);

  TextArea field_;
  std::size_t shown_ = 0;  ///< How many letters; one more scrolls to the end.
};

}  // namespace tandem::ui
