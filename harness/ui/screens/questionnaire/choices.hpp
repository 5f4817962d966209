#pragma once

// The fields in which an answer is picked from options. Each returns the new answer, if it was changed.

#include <imgui.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/study/questionnaires/questionnaire.hpp"

namespace tandem::ui {

/// An unseen button for one way to answer an item, which tests know as "answer/ITEM/CHOICE".
bool answer_button(const Item& item, std::string_view choice, ImVec2 size);

/// What a click on a choice makes of the answer: a second click takes back one that may be left out.
Answer toggled(const Item& item, const Answer& current, const Answer& clicked);

/// An answer that stands in for one of the item's own: declining, or "not applicable".
struct WayOut {
  std::string id;
  std::string label;
  AnswerState state = AnswerState::declined;
  bool operator==(const WayOut&) const = default;
};
std::vector<WayOut> ways_out(const Item& item);

void draw_radio_mark(ImVec2 centre, bool chosen);

std::optional<Answer> draw_single(const Item& item, const Answer& answer);
std::optional<Answer> draw_multiple(const Item& item, const Answer& answer);
std::optional<Answer> draw_pair(const Item& item, const Answer& answer);
/// Changes `ranked`, the places given so far, which are an answer only once every option has one.
void draw_ranking(const Item& item, std::vector<std::string>& ranked);
std::optional<Answer> draw_ways_out(const Item& item, const Answer& answer);

}  // namespace tandem::ui
