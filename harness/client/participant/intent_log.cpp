#include "harness/client/participant/intent_log.hpp"

#include <fmt/format.h>

#include <cmath>

#include "support/one_of.hpp"

namespace tandem {
namespace {

/// Finer than a screen can show, and short in the log.
Point to_whole_units(Point point) { return {.x = std::round(point.x), .y = std::round(point.y)}; }

struct IntentLog {
  Recorder& recorder;
  ClientTime at;

  void did(std::string name, std::string subject = {}) const {
    recorder.note(telemetry::Intended{.name = std::move(name), .subject = std::move(subject)}, at);
  }
  /// For what comes with every frame of a drag.
  void keeps_doing(std::string name, std::string subject) const {
    recorder.follow(telemetry::Intended{.name = std::move(name), .subject = std::move(subject)}, at);
  }

  template <typename... Kinds>
  void operator()(const std::variant<Kinds...>& family) const {
    std::visit(*this, family);
  }

  void operator()(const intent::GiveConsent&) const { did("give_consent"); }
  void operator()(const intent::DeclineConsent&) const { did("decline_consent"); }
  void operator()(const intent::Continue&) const { did("continue"); }
  void operator()(const intent::SetAnswer& one) const { did("answer", one.item); }
  void operator()(const intent::SetDone& one) const { did(one.done ? "done" : "keep_working"); }
  void operator()(const intent::StillHere&) const { did("still_here"); }
  void operator()(const intent::StopWaiting&) const { did("stop_waiting"); }
  void operator()(const intent::Withdraw&) const { did("withdraw"); }
  void operator()(const intent::WriteToResearcher&) const { did("write_to_researcher"); }
  void operator()(const intent::Skip&) const { did("skip"); }
  void operator()(const intent::LookAgain&) const { did("look_again"); }
  void operator()(const intent::Jump&) const { did("jump"); }
  void operator()(const intent::Suggest&) const { did("suggest"); }
  void operator()(const intent::AnswerSuggestion& one) const {
    did(one.accepted ? "accept_suggestion" : "reject_suggestion");
  }
  void operator()(const intent::Notify&) const { did("notice"); }
  void operator()(const intent::ReadLetters&) const { did("read_letters"); }
  void operator()(const intent::AcceptShortHanded&) const { did("accept_short_handed"); }

  void operator()(const intent::CraftEdit& one) const { did(one.name, one.subject); }
  void operator()(const intent::Delete&) const { did("delete"); }
  void operator()(const intent::SetField& one) const { did("set_field", one.field); }
  void operator()(const intent::Undo&) const { did("undo"); }
  void operator()(const intent::Redo&) const { did("redo"); }
  void operator()(const intent::SetFields& one) const { did("set_fields", one.field); }

  void operator()(const intent::PauseIncoming& one) const { did(one.paused ? "pause_incoming" : "resume_incoming"); }
  void operator()(const intent::Reveal& one) const { did(one.ping ? "ping" : "reveal"); }
  void operator()(const intent::SwitchBranch& one) const { did("switch_branch", std::to_string(one.branch)); }
  void operator()(const intent::ViewVersion& one) const {
    did("view_version", one.version ? std::to_string(*one.version) : "");
  }
  void operator()(const intent::Compare&) const { did("compare"); }

  void operator()(const intent::Sync& one) const { did("sync", std::to_string(one.from)); }
  void operator()(const intent::SendChat&) const { did("send_chat"); }
  void operator()(const intent::Perform& one) const { did("perform", std::to_string(one.rows.size())); }
  void operator()(const intent::Dismiss& one) const { did("dismiss", std::to_string(one.rows.size())); }
  void operator()(const intent::Restore& one) const { did("restore", std::to_string(one.version)); }
  void operator()(const intent::CommentOnVersion& one) const { did("comment", std::to_string(one.version)); }
  void operator()(const intent::Fork&) const { did("fork"); }
  void operator()(const intent::RenameBranch&) const { did("rename_branch"); }
  void operator()(const intent::SetLock& one) const { did(one.locked ? "lock" : "unlock"); }

  void operator()(const intent::SetRunning& one) const { did(one.running ? "run_game" : "pause_game"); }
  void operator()(const intent::StepOnce&) const { did("step_game"); }
  void operator()(const intent::RestartGame&) const { did("restart_game"); }
  void operator()(const intent::StopGame&) const { did("stop_game"); }
  void operator()(const intent::SetSpeed& one) const { did("set_speed", fmt::to_string(one.speed)); }
  void operator()(const intent::ToggleBreakpoint&) const { did("toggle_breakpoint"); }
  void operator()(const intent::WatchCheck& one) const { did("watch_check", std::to_string(one.check)); }

  void operator()(const intent::Preview& one) const {
    const Viewport view = one.viewport.value_or(Viewport{});
    const std::string place = fmt::format("{:.0f} {:.0f} {:.2f}", view.centre.x, view.centre.y, view.zoom);
    one.viewport ? keeps_doing("move_preview", place) : did("preview", std::to_string(one.branch));
  }
  void operator()(const intent::Rehearse& one) const { keeps_doing("rehearse", one.write ? one.write->field : ""); }
  void operator()(const intent::Scrub& one) const { keeps_doing("scrub", std::to_string(one.moment)); }
  void operator()(const intent::Steer& one) const {
    if (one.input.action != 0) did("act_in_game", std::to_string(one.input.action));
    if (one.input != arena::Input{.action = one.input.action})
      keeps_doing("steer", fmt::format("{} {} {:d}", one.input.x, one.input.y, one.input.attack));
  }

  void operator()(const intent::Report& one) const {
    // The conflicts are a state for each branch, which the recorder would take for one that keeps changing.
    const bool happened =
        is_one_of<telemetry::Intended, telemetry::Commanded, telemetry::Searched, telemetry::ConflictsShown>(one.what);
    happened ? recorder.note(one.what, at) : recorder.follow(one.what, at);
  }

  // It is an event of its own.
  void operator()(const intent::ToolReport&) const {}

  // What is typed is logged once it is sent.
  void operator()(const intent::DraftAnswer&) const {}
  void operator()(const intent::DraftLetter&) const {}
  void operator()(const intent::KeepDraft&) const {}

  // `log_states` sees what these bring about.
  void operator()(const intent::Select&) const {}
  void operator()(const intent::Look&) const {}
  void operator()(const intent::Collapse&) const {}
  void operator()(const intent::Hover&) const {}
};

}  // namespace

void log_intent(Recorder& recorder, const Intent& intent, ClientTime at) {
  IntentLog{.recorder = recorder, .at = at}(intent);
}

void log_states(Recorder& recorder, const Model& model, ClientTime at) {
  if (!model.editor) return;
  const Editor& editor = *model.editor;
  const std::optional<Past>& past = editor.past ? editor.past : editor.held;
  const std::optional<Point>& cursor = editor.hover.cursor;
  recorder.follow(telemetry::Viewed{.centre = to_whole_units(editor.viewport.centre),
                                    .zoom = std::round(editor.viewport.zoom * 1000) / 1000,
                                    .branch = editor.branch,
                                    .version = past ? std::optional{past->version} : std::nullopt},
                  at);
  recorder.follow(telemetry::Pointed{cursor ? std::optional{to_whole_units(*cursor)} : std::nullopt}, at);
  recorder.follow(telemetry::Selected{editor.selection}, at);
  recorder.follow(telemetry::Collapsed{editor.collapsed}, at);
  recorder.follow(telemetry::Compared{editor.compared}, at);
  if (!model.play) return;
  recorder.follow(telemetry::Played{model.play->running()}, at);
  const std::size_t checks = model.play->results().size();
  if (checks > 0) recorder.follow(telemetry::Checked{.passed = model.play->passed(), .total = checks}, at);
}

}  // namespace tandem
