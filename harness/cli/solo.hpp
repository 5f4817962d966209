#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "harness/cli/serve.hpp"
#include "harness/protocol/solo.hpp"

namespace tandem::cli {

/// Where `edit` and `replay` show their work: in the desktop window, or in a browser.
class Showing {
 public:
  /// `subject`, then --browser and the options of an address.
  std::vector<Parameter> parameters(Parameter subject);
  bool in_browser() const;
  /// Prints a link, and answers its page until the process is told to stop. `file` is what the page can change.
  void serve(const std::filesystem::path& file, std::function<solo::Told(const solo::Asked&)> answer) const;

 private:
  bool browser_ = false;
  EdgeOptions edge_ = usual_edge();
};

}  // namespace tandem::cli
