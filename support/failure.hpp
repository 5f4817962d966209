#pragma once

#include <stdexcept>

namespace tandem {

/// The disk, or what is stored on it, has failed: the file, the cause and the way back. Unlike a Refusal it says
/// nothing against any input, so it is never the answer to a participant's or a researcher's request.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace tandem
