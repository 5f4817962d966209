#pragma once

// The fields in which an answer is a point on a scale. Each returns what a click, a drag or a key asks for.

#include <functional>
#include <optional>

#include "harness/client/forms/form.hpp"

namespace tandem::ui {

std::optional<form::Act> draw_points(const form::Field& field);

/// `held` is the handle's value during a drag, which becomes the answer when it is let go.
std::optional<form::Act> draw_slider(const form::Field& field, std::optional<double>& held);

void draw_matrix_heading(const form::Group& matrix);
/// Draws the cells to the right of a row's statement, which `draw_statement` draws in the width that is left.
std::optional<form::Act> draw_matrix_row(const form::Field& field, const std::function<void()>& draw_statement);

}  // namespace tandem::ui
