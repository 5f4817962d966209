#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "harness/cli/command.hpp"
#include "harness/server/edge/edge.hpp"

namespace tandem::cli {

struct ServeOptions {
  EdgeOptions edge;
  bool accept_changes = false;
};

/// The study's folder, then --port and --host.
std::vector<Parameter> serving_parameters(Parameter study, EdgeOptions& edge);

/// Prints the study's links and then the advice, and runs it until the process is told to stop.
void serve_study(const std::filesystem::path& study, const ServeOptions& options, std::string_view advice = {});

}  // namespace tandem::cli
