#pragma once

#include <functional>
#include <map>
#include <stop_token>
#include <string>

#include "support/clock.hpp"

namespace tandem::pilot {

struct HttpPost {
  std::string url;
  std::string key;   ///< For the Authorization header, if it is not empty.
  std::string body;  ///< JSON.
  Duration timeout{};
};

struct HttpAnswer {
  unsigned status = 0;                         ///< 0 if none came.
  std::map<std::string, std::string> headers;  ///< Their names are in lower case.
  std::string body;                            ///< Or why no answer came.
};

/// Blocks until the answer, the timeout or a stop. It verifies certificates and follows no redirect, so the request
/// reaches no other address.
HttpAnswer http_post(const HttpPost& post, const std::stop_token& stop);

using Transport = std::function<HttpAnswer(const HttpPost&, const std::stop_token&)>;

}  // namespace tandem::pilot
