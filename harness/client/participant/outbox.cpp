#include "harness/client/participant/outbox.hpp"

#include <tuple>
#include <utility>

#include "harness/protocol/messages.hpp"

namespace tandem {
namespace {

/// Some ten minutes of busy work while offline, and a fifth of what a browser will store.
constexpr std::size_t most_telemetry_bytes = std::size_t{1} << 20U;

bool comes_before(Origin one, Origin other) {
  return std::tie(one.writer, one.number) < std::tie(other.writer, other.number);
}

}  // namespace

void keep_telemetry(Keepsake& kept, TelemetryBatch batch) {
  kept.telemetry.push_back(std::move(batch));
  std::size_t bytes = 0;
  for (const TelemetryBatch& one : kept.telemetry) bytes += one.frame.size();
  for (; bytes > most_telemetry_bytes; kept.telemetry.pop_front()) bytes -= kept.telemetry.front().frame.size();
}

void send_again(const Keepsake& kept, const std::function<void(const std::string&)>& send) {
  auto batch = kept.telemetry.begin();
  for (const Submission& submission : kept.outbox) {
    for (; batch != kept.telemetry.end() && comes_before(batch->origin, submission.origin); ++batch) send(batch->frame);
    send(encode(submission));
  }
  for (; batch != kept.telemetry.end(); ++batch) send(batch->frame);
}

void forget_acknowledged(Keepsake& kept, Origin origin) {
  const auto is_it = [&](const auto& one) { return one.origin == origin; };
  std::erase_if(kept.outbox, is_it);
  std::erase_if(kept.telemetry, is_it);
}

}  // namespace tandem
