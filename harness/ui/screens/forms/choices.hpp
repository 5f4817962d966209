#pragma once

// The fields in which an answer is picked from options. Each returns what a click asks for.

#include <imgui.h>

#include <functional>
#include <optional>
#include <string_view>

#include "harness/client/forms/form.hpp"

namespace tandem::ui {

/// An unseen button for one way to answer, which tests know as "answer/ITEM/CHOICE".
bool answer_button(const form::Field& field, std::string_view choice, ImVec2 size);

void draw_radio_mark(ImVec2 centre, bool chosen);

/// A row for each option, with a radio button, a checkbox or its place.
std::optional<form::Act> draw_options(const form::Field& field, const std::function<void()>& write_in);
std::optional<form::Act> draw_side_by_side(const form::Field& field);
std::optional<form::Act> draw_ways_out(const form::Field& field);

}  // namespace tandem::ui
