#include "harness/study/rules/admission.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "harness/study/flow/places.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace tandem {
namespace {

std::string unfit(const Device& device, const Study& study) {
  const Recruitment& rules = study.recruitment;
  if (device.browser == "desktop" && needs_browser(study))
    return tr("Its tasks need a web browser. Please open the link in Chrome, Edge, Firefox or Safari.");
  if (device.touch_only) return tr("It needs a mouse or trackpad and a keyboard. Please open the link on a computer.");
  const bool unknown = device.width == 0;
  if (unknown || (device.width >= rules.minimum_width && device.height >= rules.minimum_height)) return {};
  return tr(
      "It needs a screen of at least {} × {} points, and this one has {} × {}. Please open the link on a larger "
      "screen, or choose a higher resolution and reload.",
      rules.minimum_width, rules.minimum_height, device.width, device.height);
}

/// A placeholder may have lost its brackets, or had its percent signs decoded, on the way.
bool is_placeholder(std::string_view id) {
  constexpr auto marks =
      std::to_array<std::string_view>({"%", "{{", "PROLIFIC_PID", "STUDY_ID", "SESSION_ID", "SURVEY_CODE"});
  const auto alike = [](unsigned char letter, unsigned char capital) { return std::toupper(letter) == capital; };
  return std::ranges::any_of(marks,
                             [&](std::string_view mark) { return !std::ranges::search(id, mark, alike).empty(); });
}

}  // namespace

Arrival without_placeholders(Arrival arrival) {
  OutsideId& ids = arrival.outside_id;
  for (std::string* id : {&ids.participant, &ids.study, &ids.session}) {
    if (is_blank(*id) || is_placeholder(*id)) id->clear();
  }
  return arrival;
}

std::optional<TurnedAway> turned_away(const Flow& flow, const std::string& token_hash, const Arrival& arrival) {
  const Study& study = flow.study(flow.latest_version());
  const Speaking speaking{study.words};
  if (arrival.device.cannot_run) {
    return TurnedAway{
        .ending = Ending::unsupported_device,
        .detail = tr("It needs WebGL 2 and WebAssembly, and this browser lacks one or has it switched off. Please "
                     "open the link in a recent Chrome, Edge, Firefox or Safari.")};
  }
  if (flow.simulated()) return std::nullopt;
  const Entrance entrance = study.recruitment.entrance;
  const std::string& outside_id = arrival.outside_id.participant;
  const bool booked = flow.booking_of(token_hash) != 0;
  const bool invited = entrance == Entrance::open || (entrance != Entrance::links && !outside_id.empty());
  if (!booked && (arrival.personal_link || !invited)) return TurnedAway{.ending = Ending::wrong_link};
  if (flow.has_taken_part(outside_id)) return TurnedAway{.ending = Ending::repeat};
  if (!booked && (!flow.recruiting() || Places{flow, study}.full())) return TurnedAway{.ending = Ending::study_full};
  std::string detail = unfit(arrival.device, study);
  if (!detail.empty()) return TurnedAway{.ending = Ending::unsupported_device, .detail = std::move(detail)};
  return std::nullopt;
}

}  // namespace tandem
