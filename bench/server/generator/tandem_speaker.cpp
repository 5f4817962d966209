#include <fmt/format.h>

#include <array>
#include <boost/json.hpp>

#include "bench/server/generator/speaker.hpp"
#include "harness/protocol/messages.hpp"
#include "tasks/document/document_json.hpp"
#include "tasks/document/order_key.hpp"
#include "tasks/tree/edits.hpp"

namespace tandem::bench {
namespace {

/// Sequencers, with a Say at each leaf.
Writes new_tree(Writer writer, std::size_t nodes) {
  const auto id_of = [&](std::size_t node) {
    return EntityId::counted(kind::node, writer, static_cast<std::uint32_t>(node + 1));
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

/// It reads and writes edits without the client's own decoder and encoder, with which the generator would be as busy as
/// the server.
class TandemSpeaker final : public Speaker {
 public:
  explicit TandemSpeaker(Part part) : part_{std::move(part)} {
    part_.send(encode(message::Hello{.protocol = protocol_version, .token = fmt::format("{:032x}", part_.person)}));
  }

  void hear(std::string_view frame) override {
    boost::json::monotonic_resource memory;
    const boost::json::value messages = boost::json::parse(frame, &memory);
    for (const boost::json::value& message : messages.as_array()) take(message.as_object());
    if (!joined_ && partner_here_ && nodes_.size() >= part_.nodes) {
      joined_ = true;
      part_.joined();
    }
  }

  void say(const Edit& edit) override {
    constexpr std::array<const char*, edited_fields> fields{field::name, "say.text", field::comment};
    Writes writes = set_field(nodes_.at(edit.node), fields.at(edit.field), edit.text);
    if (edit.reshapes && edit.node > 0) writes = std::move(writes) + reshaping(edit);
    submit_writes(writes);
    if (edit.number == 1) first_edit_ = last_.number;
  }

 private:
  using Message = boost::json::object;

  Writes reshaping(const Edit& edit) {
    const auto hang = [&](const EntityId& id) {
      const Place place{.parent = nodes_.at(parent_of(edit.node)),
                        .key = spaced_key(edit.number % part_.nodes, part_.nodes, id)};
      return set_field(id, field::place, place);
    };
    const auto id = EntityId::counted(kind::node, last_.writer, static_cast<std::uint32_t>(part_.nodes + edit.number));
    return hang(nodes_.at(edit.node)) + add_node(id, "say", {}) + hang(id) + remove(std::exchange(added_, {id}));
  }

  void submit(std::string_view request) {
    const Time time = std::chrono::floor<Duration>(std::chrono::system_clock::now());
    part_.send(fmt::format(R"({{"origin":{{"writer":{},"number":{}}},"step":{},"request":{},)"
                           R"("at":{{"time":{},"offset_ms":0}},"kind":"submission"}})",
                           last_.writer, ++last_.number, step_, request, time.time_since_epoch().count()));
  }

  void submit_writes(const Writes& writes) {
    std::string list;
    append_json(list, writes);
    submit(fmt::format(R"({{"branch":{},"cause":"edit","writes":{},"kind":"edit"}})", home_, list));
  }

  void take(const Message& heard) {
    const std::string_view kind = heard.at("kind").as_string();
    if (kind == message::Welcome::kind) last_ = {.writer = heard.at("writer").to_number<Writer>()};
    if (kind == Screen::kind) take_screen(heard);
    if (kind == message::RoomOpened::kind) take_room(heard);
    if (kind == message::Applied::kind) take_applied(heard);
    if (kind == message::Published::kind) take_published(heard);
    if (kind == message::Acknowledged::kind) take_answer(heard);
    if (kind == message::More::kind) {
      note_nodes(heard.at("cells"), announced_);
    } else {
      announced_.clear();
    }
  }

  void take_screen(const Message& shown) {
    step_ = shown.at("step").to_number<std::size_t>();
    const boost::json::value& content = shown.at("content");
    const std::string_view kind = content.at("kind").as_string();
    if (kind == screen::Consent::kind) part_.send(encode(message::Consent{}));
    if (kind == screen::GetReady::kind && !std::exchange(new_trial_, true)) submit(R"({"kind":"continue"})");
    if (kind == screen::Work::kind) partner_here_ = content.at("partners").at(0).at("connected").as_bool();
  }

  void take_room(const Message& room) {
    home_ = room.at("home").to_number<BranchId>();
    if (new_trial_ && room.at("seat") == 1) submit_writes(new_tree(last_.writer, part_.nodes));
  }

  static void note_nodes(const boost::json::value& writes, std::vector<EntityId>& nodes) {
    for (const boost::json::value& write : writes.as_array()) {
      if (write.at(1).as_string() == field::type) nodes.push_back({std::string{write.at(0).as_string()}});
    }
  }

  void take_applied(const Message& applied) {
    nodes_.insert(nodes_.end(), announced_.begin(), announced_.end());
    note_nodes(applied.at("transaction").at("writes"), nodes_);
  }

  void take_published(const Message& published) const {
    for (const boost::json::value& cell : published.at("cells").as_array()) {
      if (const auto* text = cell.at(2).if_string()) part_.saw(*text);
    }
  }

  void take_answer(const Message& answer) const {
    if (const auto& notice = answer.at("notice").as_string(); !notice.empty()) throw Refusal{notice.c_str()};
    const auto number = answer.at("origin").at("number").to_number<std::uint32_t>();
    if (first_edit_ && number >= *first_edit_) part_.acknowledged();
  }

  Part part_;
  Origin last_;
  std::optional<std::uint32_t> first_edit_;
  std::size_t step_ = 0;
  BranchId home_ = 0;
  std::vector<EntityId> nodes_;
  std::vector<EntityId> announced_;  ///< In the pieces that come before a long message.
  std::vector<EntityId> added_;
  bool new_trial_ = false;
  bool partner_here_ = false;
  bool joined_ = false;
};

}  // namespace

std::unique_ptr<Speaker> tandem_speaker(Part part) { return std::make_unique<TandemSpeaker>(std::move(part)); }

}  // namespace tandem::bench
