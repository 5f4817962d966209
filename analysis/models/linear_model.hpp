#pragma once

#include <optional>

#include "analysis/models/fit.hpp"
#include "analysis/models/model_data.hpp"
#include "support/result.hpp"

namespace tandem::analysis {

/// By REML, as lme4 and lmerTest do (Kuznetsova, Brockhoff and Christensen 2017), or with no random term by least
/// squares. Empty if the effects leave no residual variance. Throws a Refusal if the fit does not converge.
std::optional<ModelFit> fit_linear_model(const ModelData& data);

/// The Refusal for a fit of any family.
Refusal did_not_converge();

}  // namespace tandem::analysis
