#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/client/participant/client.hpp"
#include "harness/ui/screens/questionnaire/typed_answer.hpp"
#include "harness/ui/widgets/theme.hpp"

namespace tandem::ui {

/// One page of a questionnaire. Make a new one for each page.
class QuestionsScreen {
 public:
  std::vector<Intent> draw(const screen::Questions& questions, const Model& model);

 private:
  /// An item's answer, and what is on the way to becoming the next.
  struct Field {
    Answer answer;
    AnswerDraft draft;
    TypedAnswer typed;
    std::optional<double> held;
    std::string problem;       ///< Shown under the item's text.
    bool had_problem = false;  ///< Its line then stays, so that nothing moves from under the pointer.
  };

  void update_fields(const screen::Questions& questions, const Model& model);
  void draw_item(const Item& item);
  void draw_matrix(std::span<const Item> rows);
  void draw_statement(const Item& item, Face face);
  std::optional<Answer> draw_field(const Item& item);
  void give(const Item& item, const std::optional<Answer>& answer);

  std::map<std::string, Field> fields_;
  std::vector<Intent> intents_;
  bool seek_problem_ = false;  ///< Scroll to the next problem that is drawn.
};

}  // namespace tandem::ui
