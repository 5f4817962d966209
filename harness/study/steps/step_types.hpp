#pragma once

#include "harness/study/steps/step_type.hpp"

namespace tandem {

// Every type of step, in the order in which messages list them. Each is a function in its own file of types/.
// clang-format off
#define TANDEM_STEP_TYPES(TYPE) \
  TYPE(consent_step)            \
  TYPE(page_step)               \
  TYPE(questionnaire_step)      \
  TYPE(quiz_step)               \
  TYPE(break_step)              \
  TYPE(practice_step)           \
  TYPE(pairing_step)            \
  TYPE(tutorial_step)           \
  TYPE(task_step)               \
  TYPE(moderated_step)          \
  TYPE(end_step)
// clang-format on

#define TANDEM_DECLARE(function) StepType function();
TANDEM_STEP_TYPES(TANDEM_DECLARE)
#undef TANDEM_DECLARE

}  // namespace tandem
