#include "harness/ui/platform/web/solo_visitor.hpp"

#include <imgui.h>

#include <utility>

#include "harness/editors/common/dock/kept_layout.hpp"
#include "harness/ui/platform/ambient.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/dialog.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/layout.hpp"
#include "harness/ui/widgets/preferences.hpp"
#include "harness/ui/widgets/text.hpp"

namespace tandem::ui {

namespace {

constexpr auto out_of_reach = "This page cannot reach Tandem, whose command may have been stopped.";

}  // namespace

void SoloVisitor::hear(std::string_view frame) try {
  for (const solo::Told& told : *solo::decode_told(frame)) {
    online_ = !std::holds_alternative<console::Refused>(told);
    std::visit([this](const auto& one) { take(one); }, told);
  }
} catch (const std::runtime_error& error) {
  refused_ = error.what();
}

void SoloVisitor::go_offline() {
  online_ = false;
  if (file_ && file_->is_saving()) file_->saved({.failure = out_of_reach});
  if (replay_screen_ && std::exchange(tags_unanswered_, 0) > 0) replay_screen_->tag_not_stored(out_of_reach);
}

/// After a dropped line, the page keeps the work that it has.
void SoloVisitor::take(const solo::File& file) {
  if (file_) return;
  file_.emplace(file, clock_, [this](const solo::Save& asked) { save(asked); });
  layout_ = platform().recall();
  file_screen_.emplace(recall_layout(layout_, preferences()));
}

/// A command that is run again has a new link, so the work must have another way out of this page.
void SoloVisitor::save(const solo::Save& asked) {
  if (online_) {
    platform().send(solo::encode(asked));
    return;
  }
  const std::string name = "unsaved" + craft_of(file_.value().editor().head()).extension;
  platform().download(name, asked.work);
  take(solo::Saved{.failure = fmt::format("{} Your browser has downloaded the work as {}.", out_of_reach, name)});
}

void SoloVisitor::take(const RecordingPart& part) {
  if (!part.refusal.empty()) throw Refusal{part.refusal};
  if (!recording_) recording_.emplace(part.team);
  if (recording_->wanted() == part.after) recording_->add(part);
  if (const std::optional<Bookmark> after = recording_->wanted()) {
    platform().send(solo::encode(console::FetchRecording{.team = part.team, .after = *after}));
  } else if (!replay_screen_) {
    replay_screen_.emplace(*recording_);
    platform().set_title("Replay of " + team_name(part.team));
  }
}

void SoloVisitor::take(const console::TagAnswered& answer) {
  --tags_unanswered_;
  answer.refusal.empty() ? recording_.value().take_tag(answer.asked.tag)
                         : replay_screen_.value().tag_not_stored(answer.refusal);
}

void SoloVisitor::draw() {
  if (file_ && file_screen_) {
    draw_file(*file_, *file_screen_);
  } else if (recording_ && replay_screen_) {
    draw_replay(*recording_, *replay_screen_);
  } else {
    begin_full_window("Opening");
    wrapped_text(refused_.empty() ? "Opening…" : refused_);
    ImGui::End();
  }
}

void SoloVisitor::draw_file(FileEditor& file, FileScreen& screen) {
  for (const FileIntent& intent : screen.draw(file, clock_.now(), false)) {
    if (std::holds_alternative<intent::Close>(intent)) continue;  // A page cannot close its tab.
    file.dispatch(intent);
    if (!is_ambient(intent)) platform().changed();
  }
  platform().set_title(file_title(file));
  typing_ = ImGui::GetIO().WantTextInput;
  if (ImGui::IsAnyMouseDown()) return;
  if (const std::string now = layout_text(screen.dock(), preferences()); std::exchange(layout_, now) != now)
    platform().remember(now);
}

void SoloVisitor::draw_replay(const Recording& recording, ReplayScreen& screen) {
  const std::optional<event::Tagged> tag = screen.draw(recording, clock_.now());
  if (tag && online_) {
    ++tags_unanswered_;
    platform().send(solo::encode(console::SetTag{.team = recording.team(), .tag = *tag}));
  } else if (tag) {
    screen.tag_not_stored(out_of_reach);
  }
}

}  // namespace tandem::ui
