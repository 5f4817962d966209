#include "bench/server/generator/network.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>

namespace tandem::bench {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;
using Executor = asio::io_context::executor_type;

void require_success(beast::error_code error) {
  if (error) throw beast::system_error{error, "A connection broke"};
}

class Line {
 public:
  Line(asio::io_context& io, std::function<void(std::string_view)> heard)
      : stream_{io.get_executor()}, heard_{std::move(heard)} {}

  void open(const tcp::endpoint& server, const std::string& path, std::function<void(Network::Send)> opened) {
    stream_.next_layer().connect(server);
    stream_.next_layer().set_option(tcp::no_delay{true});
    stream_.auto_fragment(false);
    stream_.secure_prng(false);
    stream_.read_message_max(0);
    stream_.async_handshake("127.0.0.1", path, [this, opened = std::move(opened)](beast::error_code error) {
      require_success(error);
      opened([this](std::string frame) { send(std::move(frame)); });
      read();
    });
  }

 private:
  void read() { stream_.async_read(incoming_, beast::bind_front_handler(&Line::was_read, this)); }

  void was_read(beast::error_code error, std::size_t bytes) {
    require_success(error);
    heard_({static_cast<const char*>(incoming_.data().data()), bytes});
    incoming_.clear();
    read();
  }

  void send(std::string frame) {
    outgoing_.push_back(std::move(frame));
    if (outgoing_.size() == 1) write();
  }

  void write() { stream_.async_write(asio::buffer(outgoing_.front()), beast::bind_front_handler(&Line::wrote, this)); }

  void wrote(beast::error_code error, std::size_t) {
    require_success(error);
    outgoing_.pop_front();
    if (!outgoing_.empty()) write();
  }

  beast::websocket::stream<asio::basic_stream_socket<tcp, Executor>, false> stream_;
  std::function<void(std::string_view)> heard_;
  beast::flat_buffer incoming_;
  std::deque<std::string> outgoing_;
};

}  // namespace

struct Network::Loop {
  tcp::endpoint server;
  asio::io_context io{1};
  std::deque<Line> lines;
};

Network::Network(unsigned short port) : loop_{new Loop{.server = {asio::ip::address_v4::loopback(), port}}} {}
Network::~Network() = default;

void Network::connect(const std::string& path, std::function<void(Send)> opened,
                      std::function<void(std::string_view)> heard) {
  loop_->lines.emplace_back(loop_->io, std::move(heard)).open(loop_->server, path, std::move(opened));
}

void Network::at(Moment moment, std::function<void()> act) {
  const auto timer = std::make_shared<asio::steady_timer>(loop_->io, moment);
  timer->async_wait([timer, act = std::move(act)](beast::error_code) { act(); });
}

bool Network::run(Seconds longest, const std::function<bool()>& done) {
  for (const Moment deadline = now() + longest; !done() && now() < deadline;) loop_->io.run_one_until(deadline);
  return done();
}

}  // namespace tandem::bench
