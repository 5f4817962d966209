#include "harness/server/edge/edge.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/http.hpp>
#include <csignal>

#include "harness/server/edge/requests.hpp"
#include "harness/server/edge/waiting.hpp"
#include "harness/server/edge/web_sockets.hpp"
#include "support/text.hpp"

namespace tandem {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using edge::Awaitable;
using edge::SteadyClock;

void rethrow(const std::exception_ptr& error) {
  if (error) std::rethrow_exception(error);
}

/// Lets connections in, up to the limit, and keeps the service's time.
class Server {
 public:
  Server(asio::io_context& io, tcp::acceptor& acceptor, const EdgeOptions& options, Service& service,
         const Routes& routes)
      : acceptor_{acceptor},
        max_connections_{options.max_connections},
        service_{service},
        commits_{io, service},
        web_sockets_{service, commits_, idlers_, options.max_rate},
        requests_{routes, service, commits_, idlers_} {}

  Awaitable<> accept_connections() {
    acceptor_.non_blocking(true);
    for (edge::Trouble trouble;;) {
      boost::system::error_code error;
      tcp::socket socket = co_await acceptor_.async_accept(asio::redirect_error(asio::use_awaitable, error));
      if (error) {  // Most likely out of descriptors, which connections that end will free.
        trouble.report(fmt::format("New connections have to wait: {}.", error.message()));
        co_await edge::wait_until(SteadyClock::now() + std::chrono::milliseconds{100});
      }
      // All who wait come in now. One for each turn of a busy loop would keep a crowd out for minutes.
      for (; !error; socket = acceptor_.accept(error)) admit(std::move(socket));
    }
  }

  Awaitable<> keep_time(std::function<void()> each_tick) {
    for (;;) {
      co_await edge::wait_until(SteadyClock::now() + std::chrono::seconds{1});
      service_.tick();
      if (each_tick) each_tick();
      commits_.soon();
    }
  }

  /// Or every export would have to grade the last trials before a stop, until the study was next served.
  Awaitable<> await_grades() {
    if (const std::size_t trees = service_.works_ungraded(); trees > 0 && !service_.stalled()) {
      std::cerr << fmt::format("Stopping once {} {} graded. Press Ctrl+C again to stop now; nothing is lost.\n",
                               counted(trees, "final tree"), trees == 1 ? "is" : "are");
    }
    while (!service_.stalled() && service_.works_ungraded() > 0) {
      co_await edge::wait_until(SteadyClock::now() + std::chrono::milliseconds{20});
      service_.tick();
    }
  }

  void finish() {
    web_sockets_.abandon_all();
    if (const auto failure = service_.flush()) throw Failure{*failure};
    if (requests_.is_making_download())
      std::cerr << "Everything is saved. Stopping once a download has been made; press Ctrl+C again to stop now.\n";
  }

 private:
  void admit(tcp::socket socket) {
    if (admitted_ < max_connections_ || idlers_.dismiss_one()) {
      ++admitted_;
      asio::co_spawn(acceptor_.get_executor(), serve(std::move(socket)),
                     [this](const std::exception_ptr&) { --admitted_; });
      return;
    }
    crowding_.report(fmt::format("Connections past {} are being refused. See --max-connections.", max_connections_));
    Reply full =
        notice(503, fmt::format("The study's server is at its limit of {} connections. Please try again shortly.",
                                max_connections_));
    asio::co_spawn(acceptor_.get_executor(), edge::Requests::refuse(std::move(socket), std::move(full)),
                   asio::detached);
  }

  Awaitable<> serve(tcp::socket socket) {
    socket.set_option(tcp::no_delay{true});
    std::optional<edge::HttpRequest> upgrade = co_await requests_.serve(socket);
    if (upgrade) co_await web_sockets_.serve(std::move(socket), std::move(*upgrade));
  }

  tcp::acceptor& acceptor_;
  int max_connections_;
  Service& service_;
  edge::Commits commits_;
  edge::Idlers idlers_;
  edge::WebSockets web_sockets_;
  edge::Requests requests_;
  int admitted_ = 0;
  edge::Trouble crowding_;
};

tcp::acceptor listen_on(asio::io_context& io, const EdgeOptions& address) {
  try {
    return {io,
            tcp::resolver{io}.resolve(address.host, std::to_string(address.port), tcp::resolver::passive)->endpoint()};
  } catch (const boost::system::system_error& error) {
    const bool port_at_fault =
        error.code() == asio::error::address_in_use || error.code() == asio::error::access_denied;
    throw Refusal{fmt::format("Cannot listen on port {} of {}: {}. {}", address.port, address.host,
                              error.code().message(),
                              port_at_fault ? "Choose another with --port; --port 0 picks a free one."
                                            : "Give --host an address of this computer, or 0.0.0.0 for all of them.")};
  }
}

/// The usual allowance of 1,024 descriptors would cap the number of participants.
void allow_many_connections() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace

struct Edge::Listener {
  explicit Listener(const EdgeOptions& given) : acceptor{listen_on(io, given)}, options{given} {}

  asio::io_context io{1};
  tcp::acceptor acceptor;
  EdgeOptions options;
};

Edge::Edge(const EdgeOptions& options) : listener_{std::make_unique<Listener>(options)} {}
Edge::~Edge() = default;

std::string Edge::origin() const {
  const tcp::endpoint local = listener_->acceptor.local_endpoint();
  const asio::ip::address address = local.address();
  if (!listener_->options.link_host.empty())
    return fmt::format("http://{}:{}", listener_->options.link_host, local.port());
  if (address.is_unspecified()) return fmt::format("http://{}:{}", asio::ip::host_name(), local.port());
  if (address.is_v6()) return fmt::format("http://[{}]:{}", address.to_string(), local.port());
  return fmt::format("http://{}:{}", address.to_string(), local.port());
}

void Edge::run(Service& service, const Routes& routes, const std::function<void()>& ready,
               const std::function<void()>& each_tick) {
  allow_many_connections();
  // A closed stderr or a limit on file size then fails one write, and does not end the study.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  asio::io_context& io = listener_->io;
  Server server{io, listener_->acceptor, listener_->options, service, routes};
  asio::co_spawn(io, server.accept_connections(), rethrow);
  asio::co_spawn(io, server.keep_time(each_tick), rethrow);
  // After `server`, so that the signals are no longer caught while that waits for a download.
  asio::signal_set stop_signals{io, SIGINT, SIGTERM};
  stop_signals.async_wait([&](boost::system::error_code, int) {
    stop_signals.async_wait([&io](boost::system::error_code, int) { io.stop(); });
    asio::co_spawn(io, server.await_grades(), [&io](const std::exception_ptr& error) {
      io.stop();
      rethrow(error);
    });
  });
  ready();
  io.run();
  server.finish();
}

}  // namespace tandem
