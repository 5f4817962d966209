#include "harness/study/steps/step_types.hpp"

namespace tandem {

const std::vector<StepType>& StepType::all() {
#define TANDEM_CALL(function) function(),
  static const std::vector<StepType> types{TANDEM_STEP_TYPES(TANDEM_CALL)};
#undef TANDEM_CALL
  return types;
}

}  // namespace tandem
