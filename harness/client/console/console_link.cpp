#include "harness/client/console/console_link.hpp"

#include <fmt/format.h>

namespace tandem {

std::string ConsoleLink::personal(std::string_view token) const {
  return fmt::format("{}?link={}", participants, token);
}

std::string ConsoleLink::coders(std::string_view token) const {
  return fmt::format("{}console/{}", participants, token);
}

std::string ConsoleLink::download(std::string_view file) const {
  return fmt::format("{}console/{}/{}", participants, secret, file);
}

std::optional<ConsoleLink> console_link(std::string_view address, std::string_view folder) {
  const std::string_view place = address.substr(0, address.find_first_of("?#"));
  const std::string_view parent = place.substr(0, place.rfind('/') + 1);
  if (!parent.ends_with(folder) || parent == place) return std::nullopt;
  return ConsoleLink{.participants = std::string{parent.substr(0, parent.size() - folder.size() + 1)},
                     .secret = std::string{place.substr(parent.size())}};
}

}  // namespace tandem
