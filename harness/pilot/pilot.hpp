#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>

#include "harness/study/definition/study_files.hpp"
#include "logging/store.hpp"

namespace tandem::pilot {

struct Options {
  std::size_t teams = 6;
  std::uint64_t seed = 1;
  bool real_models = false;  ///< Otherwise a simulated partner stands in for a model, and nothing is called.
};

/// Takes simulated teams from consent to the end through the real server and protocol, on a simulated clock. The
/// store must be empty. The same files and options give the same log.
void run(Store& store, const StudyFiles& files, const Options& options);

/// Pilots the study in a folder into a fresh database. An earlier pilot's is replaced only once the new one is whole.
void run(const std::filesystem::path& study, const std::filesystem::path& database, const Options& options);

}  // namespace tandem::pilot
