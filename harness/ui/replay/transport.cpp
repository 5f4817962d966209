#include "harness/ui/replay/transport.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "harness/ui/widgets/animation.hpp"
#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/icons.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "harness/ui/widgets/text.hpp"
#include "support/time_text.hpp"

namespace tandem::ui {
namespace {

constexpr double slowest = 0.5;
constexpr double fastest = 32;
constexpr Duration jump{10'000};

}  // namespace

void Transport::advance(Replay& replay, Time now) {
  // A hidden tab draws no frames, and should not come back to find the replay over.
  const Duration since = std::min(now - std::exchange(last_frame_, now), Duration{500});
  if (!playing_) return;
  replay.seek(replay.now() + std::chrono::round<Duration>(since * speed_));
  playing_ = replay.now() < replay.length();
  keep_animating();
}

void Transport::toggle(Replay& replay) {
  playing_ = !playing_;
  if (playing_ && replay.now() == replay.length()) replay.seek({});
}

void Transport::step(Replay& replay, bool forward, Replay::Stride stride) {
  pause();
  forward ? replay.step_forward(stride) : replay.step_back(stride);
}

void Transport::draw(Replay& replay) {
  const float close = em(0.25F);
  if (icon_button(icon::restart, "To the start (Home)")) replay.seek({});
  ImGui::SameLine(0, close);
  if (icon_button(icon::chevron_left, "Previous event (Left)")) step(replay, false, Replay::Stride::event);
  ImGui::SameLine(0, close);
  {
    const WithColour fill{ImGuiCol_Button, colour::primary};
    if (icon_button(playing_ ? icon::pause : icon::play, "Play or pause (Space)")) toggle(replay);
  }
  ImGui::SameLine(0, close);
  if (icon_button(icon::chevron_right, "Next event (Right)")) step(replay, true, Replay::Stride::event);
  ImGui::SameLine();
  draw_speed();
  ImGui::SameLine();
  text(fmt::format("{} / {}", clock_text(replay.now()), clock_text(replay.length())), colour::white);
  probe::value("Moment", std::to_string(replay.now().count()));
  probe::value("Length", std::to_string(replay.length().count()));
  probe::value("Playing", playing_ ? "yes" : "no");
}

void Transport::draw_speed() {
  ImGui::SetNextItemWidth(em(4.4F));
  const bool open = ImGui::BeginCombo("##Speed", fmt::format("{}×", speed_).c_str());
  probe::value("Speed", fmt::to_string(speed_));
  if (!open) return;
  for (int doublings = 0; std::ldexp(slowest, doublings) <= fastest; ++doublings) {
    const double speed = std::ldexp(slowest, doublings);
    if (ImGui::Selectable(fmt::format("{}×", speed).c_str(), speed == speed_)) speed_ = speed;
  }
  ImGui::EndCombo();
}

void Transport::take_keys(Replay& replay) {
  const Replay::Stride stride = ImGui::GetIO().KeyShift ? Replay::Stride::edit : Replay::Stride::event;
  if (ImGui::IsKeyPressed(ImGuiKey_Space, false)) toggle(replay);
  if (ImGui::IsKeyPressed(ImGuiKey_RightArrow)) step(replay, true, stride);
  if (ImGui::IsKeyPressed(ImGuiKey_LeftArrow)) step(replay, false, stride);
  if (ImGui::IsKeyPressed(ImGuiKey_UpArrow, false)) speed_ = std::min(speed_ * 2, fastest);
  if (ImGui::IsKeyPressed(ImGuiKey_DownArrow, false)) speed_ = std::max(speed_ / 2, slowest);
  if (ImGui::IsKeyPressed(ImGuiKey_PageDown)) replay.seek(replay.now() + jump);
  if (ImGui::IsKeyPressed(ImGuiKey_PageUp)) replay.seek(replay.now() - jump);
  if (ImGui::IsKeyPressed(ImGuiKey_Home)) replay.seek({});
  if (ImGui::IsKeyPressed(ImGuiKey_End)) replay.seek(replay.length());
}

}  // namespace tandem::ui
