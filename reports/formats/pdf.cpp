#include "reports/formats/pdf.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <string>
#include <vector>

#include "support/failure.hpp"

namespace tandem::reports {

bool write_pdf_beside(const std::filesystem::path& svg) {
  const std::filesystem::path pdf = std::filesystem::path{svg}.replace_extension(".pdf");
  std::vector<std::string> words{"env",      "SOURCE_DATE_EPOCH=0", "rsvg-convert", "--format=pdf",
                                 "--output", absolute(pdf),         absolute(svg)};
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

  pid_t child = 0;
  int status = 0;
  const bool ran = posix_spawn(&child, "/usr/bin/env", nullptr, nullptr, arguments.data(), environ) == 0 &&
                   waitpid(child, &status, 0) == child;
  constexpr int not_found = 127;
  if (!ran || (WIFEXITED(status) && WEXITSTATUS(status) == not_found)) return false;
  if (status == 0) return true;
  throw Failure{fmt::format("{}: rsvg-convert could not write it. Check the free disk space.", pdf.string())};
}

}  // namespace tandem::reports
