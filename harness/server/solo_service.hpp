#pragma once

#include <functional>
#include <set>
#include <string>

#include "harness/protocol/solo.hpp"
#include "harness/server/service.hpp"
#include "harness/server/web_files.hpp"

namespace tandem {

/// Serves one file's editor, or one team's replay, to whoever has the secret.
class SoloService final : public Service {
 public:
  /// `answer` hears all that is asked with the secret. Whatever it throws is told to the page.
  SoloService(const std::filesystem::path& web, std::string secret,
              std::function<solo::Told(const solo::Asked&)> answer)
      : files_{web}, secret_{std::move(secret)}, answer_{std::move(answer)} {}

  bool has_client() const { return files_.has_client(); }
  std::string page_path() const { return std::string{solo::folder} + secret_; }
  Route route(const Fetch& fetch) const;

  void opened(Peer& /*peer*/) override {}
  void received(Peer& peer, std::string_view text) override;
  void closed(Peer& peer) override { admitted_.erase(&peer); }
  bool knows(Peer& peer) const override { return admitted_.contains(&peer); }
  void tick() override;
  std::size_t most_message_bytes() const override;

 private:
  WebFiles files_;
  std::string secret_;
  std::function<solo::Told(const solo::Asked&)> answer_;
  std::set<Peer*> admitted_;
};

}  // namespace tandem
