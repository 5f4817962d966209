#pragma once

#include <span>
#include <string>

#include "support/result.hpp"

namespace tandem {

/// One thing that is wrong in a user's file.
struct Mistake {
  std::string file;
  std::string place;  ///< "steps[3].page", or empty for the whole file.
  std::string cause;
  std::string fix;
};

/// "study.json: steps[3].page: CAUSE FIX"
std::string to_string(const Mistake& mistake);

/// All the mistakes, a line each.
Refusal refusal_for(std::span<const Mistake> mistakes);

}  // namespace tandem
