#pragma once

#include <set>
#include <string>

namespace tandem::results {

/// The words of one person, by which another's text may be seen to quote them.
class TellingWords {
 public:
  void learn(const std::string& text);
  bool found_in(const std::string& text) const;

 private:
  std::set<std::string> words_;  ///< One that must be found whole has a space on each side.
};

}  // namespace tandem::results
