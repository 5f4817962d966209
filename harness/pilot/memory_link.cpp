#include "harness/pilot/memory_link.hpp"

#include <fmt/format.h>

#include <utility>

namespace tandem::pilot {
namespace {

std::string take_first(std::deque<std::string>& frames) {
  std::string frame = std::move(frames.front());
  frames.pop_front();
  return frame;
}

}  // namespace

void MemoryLink::connect(Hub& hub) {
  disconnect();
  end_.hub = &hub;
  hub.opened(end_);
  client_->connected();
}

void MemoryLink::disconnect() {
  if (connected()) std::exchange(end_.hub, nullptr)->closed(end_);
  up_.clear();
  end_.down.clear();
  if (client_) client_->disconnected();
}

void MemoryLink::reload() {
  disconnect();
  client_.emplace(static_cast<Host&>(*this), clock_);
}

std::unique_ptr<MemoryLink> MemoryLink::second_tab() const {
  auto tab = std::make_unique<MemoryLink>(clock_, random_, query_, device_);
  tab->memory_ = memory_;
  tab->reload();
  return tab;
}

bool MemoryLink::carry_up() {
  if (up_.empty() || !connected()) return false;
  end_.hub->received(end_, take_first(up_));
  return true;
}

bool MemoryLink::carry_down() {
  if (end_.down.empty()) return false;
  client_->received(take_first(end_.down));
  return true;
}

std::string MemoryLink::new_token() {
  const std::uint64_t high = random_.next();
  return fmt::format("{:016x}{:016x}", high, random_.next());
}

}  // namespace tandem::pilot
