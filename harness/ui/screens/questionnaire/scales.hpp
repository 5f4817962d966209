#pragma once

// The fields in which an answer is a point on a scale. Each returns the new answer, if it was changed.

#include <functional>
#include <optional>

#include "harness/study/questionnaires/questionnaire.hpp"

namespace tandem::ui {

std::optional<Answer> draw_likert(const Item& item, const Answer& answer);

/// `held` is the handle's value during a drag, which becomes the answer when it is let go.
std::optional<Answer> draw_slider(const Item& item, const Answer& answer, std::optional<double>& held);

/// Whether two items can be rows under one heading of a matrix.
bool share_columns(const Item& one, const Item& other);
void draw_matrix_heading(const Item& item);
/// Draws the cells to the right of a row's statement, which `draw_statement` draws in the width that is left.
std::optional<Answer> draw_matrix_row(const Item& item, const Answer& answer,
                                      const std::function<void()>& draw_statement);

}  // namespace tandem::ui
