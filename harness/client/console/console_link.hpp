#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tandem {

/// The address of a console, from which all the study's other addresses follow, whatever proxy is in front.
struct ConsoleLink {
  std::string participants;  ///< Ends in a slash.
  std::string secret;

  std::string personal(std::string_view token) const;
  std::string coders(std::string_view token) const;
  std::string download(std::string_view file) const;
};

/// Nothing, unless the address's path ends in that folder and a secret.
std::optional<ConsoleLink> console_link(std::string_view address, std::string_view folder = "/console/");

}  // namespace tandem
