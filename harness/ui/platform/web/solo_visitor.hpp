#pragma once

#include <optional>
#include <string>

#include "harness/ui/platform/visitor.hpp"
#include "harness/ui/replay/replay_screen.hpp"
#include "harness/ui/screens/file_screen.hpp"

namespace tandem::ui {

/// `tandem edit` and `tandem replay` in a browser. The first answer says which it is.
class SoloVisitor final : public Visitor {
 public:
  SoloVisitor(Platform& platform, std::string secret) : Visitor{platform}, secret_{std::move(secret)} {}

  void connected() override { platform().send(solo::encode(solo::Open{secret_})); }
  bool should_stay_open() const override { return file_ && (file_->modified() || typing_); }
  void draw() override;

 private:
  void hear(std::string_view frame) override;
  void go_offline() override;
  bool dismissed() const override { return !refused_.empty(); }

  void take(const solo::File& file);
  void take(const solo::Saved& outcome) { file_.value().saved(outcome); }
  void take(const RecordingPart& part);
  void take(const console::TagAnswered& answer);
  void take(const console::Refused& refused) { refused_ = refused.reason; }
  void save(const solo::Save& asked);
  void draw_file(FileEditor& file, FileScreen& screen);
  void draw_replay(const Recording& recording, ReplayScreen& screen);

  std::string secret_;
  std::string refused_;
  bool online_ = false;
  RealClock clock_;

  std::optional<FileEditor> file_;
  std::optional<FileScreen> file_screen_;
  std::string layout_;
  bool typing_ = false;  ///< A field takes effect only when it is left.

  std::optional<Recording> recording_;
  std::optional<ReplayScreen> replay_screen_;
  std::size_t tags_unanswered_ = 0;
};

}  // namespace tandem::ui
