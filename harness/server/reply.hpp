#pragma once

#include <map>
#include <memory>
#include <string>

namespace tandem {

/// The answer to an HTTP request.
struct Reply {
  unsigned status = 200;
  std::map<std::string, std::string> headers;
  std::shared_ptr<const std::string> body;  ///< Null if there is nothing to say, or the browser's copy is current.
  std::size_t from = 0;                     ///< Only this part of the body is sent.
  std::size_t length = std::string::npos;

  std::string_view sent() const { return body ? std::string_view{*body}.substr(from, length) : std::string_view{}; }
};

Reply reply_of(std::string type, std::string caching, std::shared_ptr<const std::string> body);

/// A few sentences in place of a page.
Reply notice(unsigned status, std::string text);

/// Lets a page of any site read the reply. An outside tool proves itself with a token, and never with a cookie.
Reply for_any_site(Reply reply);

}  // namespace tandem
