#include "harness/server/reply.hpp"

#include <utility>

namespace tandem {

Reply reply_of(std::string type, std::string caching, std::shared_ptr<const std::string> body) {
  return {.headers = {{"Content-Type", std::move(type)},
                      {"Cache-Control", std::move(caching)},
                      {"X-Content-Type-Options", "nosniff"},
                      {"Referrer-Policy", "no-referrer"}},
          .body = std::move(body)};
}

Reply notice(unsigned status, std::string text) {
  Reply reply =
      reply_of("text/plain; charset=utf-8", "no-store", std::make_shared<std::string>(std::move(text) + '\n'));
  reply.status = status;
  return reply;
}

Reply for_any_site(Reply reply) {
  reply.headers["Access-Control-Allow-Origin"] = "*";
  return reply;
}

}  // namespace tandem
