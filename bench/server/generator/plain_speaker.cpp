#include <fmt/format.h>

#include <array>
#include <boost/json.hpp>

#include "bench/server/generator/speaker.hpp"

namespace tandem::bench {
namespace {

class PlainSpeaker final : public Speaker {
 public:
  /// The second to connect sends the tree, and the first says when it has arrived.
  explicit PlainSpeaker(Part part) : part_{std::move(part)} {
    if (part_.person % 2 == 1) part_.send(serialize(tree()));
  }

  void hear(std::string_view frame) override {
    boost::json::monotonic_resource memory;
    const boost::json::value message = boost::json::parse(frame, &memory);
    const std::string_view type = message.at("type").as_string();
    if (type == "set") part_.saw(message.at("value").as_string());
    if (type == "ack" && message.at("seq") != 0) part_.acknowledged();
    if (type == "tree") part_.send(R"({"type":"have","seq":0})");
    if (type == "tree" || type == "have") part_.joined();
  }

  void say(const Edit& edit) override {
    constexpr std::array<const char*, edited_fields> fields{"label", "param", "notes"};
    part_.send(fmt::format(R"({{"type":"set","seq":{},"node":"n{}","field":"{}","value":"{}"}})", edit.number,
                           edit.node, fields.at(edit.field), edit.text));
  }

 private:
  boost::json::value tree() const {
    boost::json::array nodes;
    for (std::size_t node = 0; node < part_.nodes; ++node) {
      nodes.push_back({{"id", fmt::format("n{}", node)},
                       {"parent", node == 0 ? "" : fmt::format("n{}", parent_of(node))},
                       {"label", fmt::format("node {}", node)},
                       {"param", ""},
                       {"notes", ""}});
    }
    return {{"type", "tree"}, {"seq", 0}, {"nodes", nodes}};
  }

  Part part_;
};

}  // namespace

std::unique_ptr<Speaker> plain_speaker(Part part) { return std::make_unique<PlainSpeaker>(std::move(part)); }

}  // namespace tandem::bench
