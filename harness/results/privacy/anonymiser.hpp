#pragma once

#include <map>
#include <set>
#include <string>

#include "harness/results/privacy/censor.hpp"
#include "harness/study/flow/flow.hpp"

namespace tandem::results {

/// Takes typed text and calendar times out of what is exported. A text in a tree becomes "text_N", the same each time.
class Anonymiser {
 public:
  explicit Anonymiser(const Flow& flow);

  void clean(Fact& fact);
  Document cleaned(const Document& tree);

 private:
  Censor censor();

  std::set<std::string> public_;
  std::map<std::string, std::size_t> numbers_;
};

}  // namespace tandem::results
