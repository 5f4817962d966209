#include <fmt/format.h>

#include <array>

#include "bench/server/generator/speaker.hpp"
#include "harness/protocol/messages.hpp"
#include "tasks/edits.hpp"
#include "tasks/order_key.hpp"

namespace tandem::bench {
namespace {

/// Sequencers, with a Say at each leaf.
Writes new_tree(Writer writer, std::size_t nodes) {
  const auto id_of = [&](std::size_t node) {
    return EntityId::counted(Kind::node, writer, static_cast<std::uint32_t>(node + 1));
  };
  Writes writes;
  for (std::size_t node = 0; node < nodes; ++node) {
    const EntityId id = id_of(node);
    const Place place{.parent = node == 0 ? main_tree() : id_of(parent_of(node)), .key = spaced_key(node, nodes, id)};
    const bool leaf = node > parent_of(nodes - 1);
    writes = std::move(writes) + add_node(id, leaf ? "say" : "sequencer", {.x = 10.0 * static_cast<double>(node)}) +
             set_field(id, field::place, place) + set_field(id, field::name, fmt::format("node {}", node));
  }
  return writes;
}

class TandemSpeaker final : public Speaker {
 public:
  explicit TandemSpeaker(Part part) : part_{std::move(part)} {
    part_.send(encode(message::Hello{.protocol = protocol_version, .token = fmt::format("{:032x}", part_.person)}));
  }

  void hear(std::string_view frame) override {
    const std::vector<ToClient> messages = *decode_to_client(frame);
    for (const ToClient& message : messages) std::visit([&](const auto& one) { take(one); }, message);
    if (!joined_ && partner_here_ && nodes_.size() == part_.nodes) {
      joined_ = true;
      part_.joined();
    }
  }

  void say(const Edit& edit) override {
    constexpr std::array<const char*, edited_fields> fields{field::name, "say.text", field::comment};
    submit(request::Edit{.branch = home_, .writes = set_field(nodes_.at(edit.node), fields.at(edit.field), edit.text)});
    if (edit.number == 1) first_edit_ = last_.number;
  }

 private:
  void submit(Request request) {
    ++last_.number;
    const Time time = std::chrono::floor<Duration>(std::chrono::system_clock::now());
    part_.send(encode(Submission{.origin = last_, .step = step_, .request = std::move(request), .at = {.time = time}}));
  }

  void take(const message::Welcome& welcome) { last_ = {.writer = welcome.writer}; }

  void take(const Screen& shown) {
    step_ = shown.step;
    if (std::holds_alternative<screen::Consent>(shown.content)) part_.send(encode(message::Consent{}));
    if (std::holds_alternative<screen::GetReady>(shown.content) && !std::exchange(new_trial_, true)) {
      submit(request::Continue{});
    }
    if (const auto* work = std::get_if<screen::Work>(&shown.content)) partner_here_ = work->partners.at(0).connected;
  }

  void take(const message::RoomOpened& room) {
    home_ = room.home;
    if (new_trial_ && room.seat == 1) {
      submit(request::Edit{.branch = home_, .writes = new_tree(last_.writer, part_.nodes)});
    }
  }

  void take(const message::Applied& applied) {
    for (const Write& write : applied.transaction.writes) {
      if (write.field == field::type) nodes_.push_back(write.entity);
    }
  }

  void take(const message::Published& published) const {
    for (const Write& cell : published.cells) {
      if (const auto* text = std::get_if<std::string>(&cell.value)) part_.saw(*text);
    }
  }

  void take(const message::Acknowledged& answer) const {
    if (!answer.notice.empty()) throw Refusal{answer.notice};
    if (first_edit_ && answer.origin.number >= *first_edit_) part_.acknowledged();
  }

  void take(const auto& /*of_no_concern*/) const {}

  Part part_;
  Origin last_;
  std::optional<std::uint32_t> first_edit_;
  std::size_t step_ = 0;
  BranchId home_ = 0;
  std::vector<EntityId> nodes_;
  bool new_trial_ = false;
  bool partner_here_ = false;
  bool joined_ = false;
};

}  // namespace

std::unique_ptr<Speaker> tandem_speaker(Part part) { return std::make_unique<TandemSpeaker>(std::move(part)); }

}  // namespace tandem::bench
