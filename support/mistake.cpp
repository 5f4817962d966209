#include "support/mistake.hpp"

namespace tandem {

std::string to_string(const Mistake& mistake) {
  return mistake.file + ": " + (mistake.place.empty() ? "" : mistake.place + ": ") + mistake.cause +
         (mistake.fix.empty() ? "" : " " + mistake.fix);
}

Refusal refusal_for(std::span<const Mistake> mistakes) {
  std::string lines;
  for (const Mistake& mistake : mistakes) lines += (lines.empty() ? "" : "\n") + to_string(mistake);
  return Refusal{lines};
}

}  // namespace tandem
