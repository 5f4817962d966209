#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "harness/cli/command.hpp"
#include "harness/server/edge/edge.hpp"

namespace tandem::cli {

/// With the defaults that TANDEM_HOST and TANDEM_LINK_HOST give, as in a container.
EdgeOptions usual_edge();

struct ServeOptions {
  EdgeOptions edge = usual_edge();
  bool accept_changes = false;
};

/// The study's folder, then --port, --host and --link-host.
std::vector<Parameter> serving_parameters(Parameter study, EdgeOptions& edge);

/// Prints the study's links and then the advice, and runs it until the process is told to stop.
void serve_study(const std::filesystem::path& study, const ServeOptions& options, std::string_view advice = {});

}  // namespace tandem::cli
