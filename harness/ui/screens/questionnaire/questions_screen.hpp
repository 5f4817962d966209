#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/client/forms/form.hpp"
#include "harness/ui/screens/questionnaire/typed_answer.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {

/// One page of a questionnaire. Make a new one for each page.
class QuestionsScreen {
 public:
  std::vector<Intent> draw(const screen::Questions& questions, const Model& model);

 private:
  /// What a field keeps from one frame to the next.
  struct Kept {
    TypedAnswer typed;
    std::optional<double> held;
    bool had_problem = false;  ///< Its line then stays, so that nothing moves from under the pointer.
  };

  void draw_card(const form::Field& field);
  void draw_matrix(const form::Group& matrix);
  void draw_statement(const form::Field& field, Face face);
  std::optional<Intent> draw_field(const form::Field& field);
  void give(const std::optional<Intent>& intent);

  std::map<std::string, Kept> kept_;
  std::vector<Intent> intents_;
  bool seek_problem_ = false;  ///< Scroll to the next problem that is drawn.
};

}  // namespace tandem::ui
