#pragma once

#include <filesystem>

#include "harness/cli/command.hpp"

namespace tandem::cli {

inline std::filesystem::path data_folder(const std::filesystem::path& study) { return study / "data"; }

/// Real and simulated participants never share a database.
inline std::filesystem::path database_of(const std::filesystem::path& study, bool pilot) {
  return data_folder(study) / (pilot ? "pilot.db" : "study.db");
}

inline Parameter study_parameter(std::filesystem::path& study) {
  return {.name = "DIR", .value = &study, .help = "The study's folder", .required = true};
}

inline Parameter pilot_parameter(bool& pilot) {
  return {.name = "--pilot", .value = &pilot, .help = "Use the simulated participants of data/pilot.db"};
}

}  // namespace tandem::cli
