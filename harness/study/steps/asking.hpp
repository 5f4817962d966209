#pragma once

#include <optional>

#include "harness/study/steps/step_parts.hpp"

namespace tandem {

// What the steps that ask a questionnaire share.

/// Reads "questionnaire" and "occasion", shows the pages in turn, and leaves out what a `when` says to.
StepType asking_family(std::string_view name);

/// The page that someone is trying to leave, as they see it. Refuses if an answer is missing.
Result<QuestionnairePage> finished_page(const Course& course, const Participant& person);
/// Goes to the next page that has something to ask them, or else to the next step.
void turn_page(Course& course, const Participant& person);

}  // namespace tandem
