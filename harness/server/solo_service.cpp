#include "harness/server/solo_service.hpp"

#include "harness/server/secrets.hpp"
#include "harness/study/flow/flow.hpp"
#include "support/files.hpp"
#include "tasks/craft/work_files.hpp"

namespace tandem {

Route SoloService::route(const Fetch& fetch) const {
  if (fetch.method != "GET" && fetch.method != "HEAD") return allows_only("GET, HEAD");
  if (equal_in_constant_time(fetch.path, page_path())) return files_.page(Flow{}, Reader::researcher);
  if (!fetch.path.starts_with(solo::folder)) return not_found();
  const std::string path{fetch.path.substr(solo::folder.size() - 1)};
  return path == "/ws" ? socket_route(fetch) : files_.reply(path, fetch);
}

void SoloService::received(Peer& peer, std::string_view text) try {
  const solo::Asked asked = *solo::decode_asked(text);
  const auto* open = std::get_if<solo::Open>(&asked);
  if (open != nullptr && equal_in_constant_time(open->secret, secret_)) admitted_.insert(&peer);
  if (!knows(peer)) throw Refusal{"This link is for another file or replay. Open the one that Tandem has printed."};
  peer.send(solo::encode(std::vector{answer_(asked)}));
} catch (const std::exception& error) {
  peer.send(solo::encode(std::vector<solo::Told>{console::Refused{error.what()}}));
  closed(peer);
  peer.close();
}

void SoloService::tick() {
  for (Peer* peer : admitted_) peer->send(solo::encode(std::vector<solo::Told>{}));
}

/// The largest file, with every character escaped.
std::size_t SoloService::most_message_bytes() const { return (2 * max_file_mb) << 20U; }

}  // namespace tandem
