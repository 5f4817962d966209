#pragma once

#include <cstddef>
#include <cstdint>
#include <future>
#include <optional>
#include <stop_token>

#include "harness/pilot/partners/chat_endpoint.hpp"
#include "harness/pilot/partners/program.hpp"

namespace tandem::pilot {

/// Calls a model after each message in the chat, and unasked if its study says so. It has one call under way at most,
/// on a thread of its own.
class ModelProgram final : public Program {
 public:
  /// `waits` is for a simulated clock, which would otherwise run on during a call.
  ModelProgram(PartnerModel model, Transport transport, bool waits)
      : model_{std::move(model)}, transport_{std::move(transport)}, waits_{waits} {}
  ~ModelProgram() override { stop_.request_stop(); }

  void act(const Turn& turn) override;
  void committed() override;
  bool stop() override;

 private:
  bool is_calling() const;
  bool takes_initiative(const Turn& turn) const;
  void prepare_call(const Turn& turn, bool asked);
  void take(const Turn& turn, const Completion& completion);
  /// Returns why it cannot.
  std::optional<Refusal> follow(const Turn& turn, const std::string& reply);

  PartnerModel model_;
  Transport transport_;
  bool waits_;
  std::stop_source stop_;

  // Of the latest call.
  std::optional<Prompt> unsent_;
  std::future<Completion> call_;
  Document shown_;
  bool asked_ = false;
  Duration called_at_{};
  std::optional<std::size_t> heard_;  ///< How many of the chat's messages.
  std::optional<std::uint64_t> others_work_;

  bool synced_ = false;
  bool capped_ = false;
  std::optional<Notice> notice_before_;  ///< While its change awaits the server, which refuses with another.
};

}  // namespace tandem::pilot
