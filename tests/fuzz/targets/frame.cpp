// The protocol's decoders alone, which is far quicker than a session.

#include "harness/protocol/solo.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/simulation.hpp"

namespace tandem::fuzz {
namespace {

Seeds frame_seeds() {
  Simulation study{small_study("sync")};
  study.start_team();
  study.add(0, "wait");
  pilot::MemoryLink& link = study.people.front();
  link.connect(study.hub.value());
  Seeds seeds{link.outgoing().front(), encode(Keepsake{.outbox = {Submission{.request = request::Chat{"Hi"}}}})};
  study.reach_hub(0);
  require(!study.hub.value().flush(), "The log can be written.");
  seeds.insert(seeds.end(), link.incoming().begin(), link.incoming().end());
  seeds.push_back(console::encode({console::Overview{.people = {console::Person{}}}, RecordingPart{}}));
  seeds.push_back(solo::encode(solo::Save{.work = "{}"}));
  seeds.push_back(solo::encode(std::vector<solo::Told>{solo::File{.cells = contents(study.tree(0))}}));
  return seeds;
}

bool use_frame(std::string_view text) {
  const Result<ToServer> message = decode_to_server(text);
  if (message) require(static_cast<bool>(decode_to_server(encode(*message))), "A message can be sent again.");
  return message || decode_to_client(text) || decode_keepsake(text) || console::decode_to_console(text) ||
         solo::decode_asked(text) || solo::decode_told(text);
}

const Registered frame_target{"frame", {.seeds = frame_seeds, .read = use_frame}};

}  // namespace
}  // namespace tandem::fuzz
