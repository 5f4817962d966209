#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "harness/cli/command.hpp"
#include "harness/server/edge.hpp"

namespace tandem::cli {

/// The study's folder, then --port and --host.
std::vector<Parameter> serving_parameters(Parameter study, Address& address);

/// Prints the study's links and then the advice, and runs it until the process is told to stop.
void serve_study(const std::filesystem::path& study, const Address& address, std::string_view advice = {});

}  // namespace tandem::cli
