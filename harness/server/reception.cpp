#include "harness/server/reception.hpp"

#include <algorithm>

#include "harness/server/secrets.hpp"
#include "harness/server/views.hpp"

namespace tandem {
namespace {

/// Room for any browser's name and version, and for any platform's ids.
constexpr std::size_t max_label_bytes = 200;

bool is_plausible(const message::Hello& hello) {
  const auto& [participant, study, session] = hello.arrival.outside_id;
  return hello.token.size() == token_digits && std::max({hello.arrival.device.browser.size(), participant.size(),
                                                         study.size(), session.size()}) <= max_label_bytes;
}

constexpr auto other_version =
    translatable("This client and the study's server are different versions. Please reload or update.");

}  // namespace

void Reception::receive(Connection& connection, std::string_view text) {
  const Result<ToServer> message = text.size() > max_message_bytes ? Refusal{"Too large."} : decode_to_server(text);
  if (!message || !std::visit([&](const auto& one) { return handle(connection, one); }, *message)) drop(connection);
  update_screens();
}

void Reception::leave(Connection& connection) {
  if (const ParticipantId id = audience_.detach(connection); id != 0) logbook_.director().disconnect(id);
  consoles_.forget(*connection.peer);
  judges_.forget(*connection.peer);
}

void Reception::update_screens() {
  for (Connection* outdated : audience_.update_screens()) {
    dismiss(*outdated, flow_.participant(outdated->participant).erased
                           ? translatable("The researcher has ended your part in the study, and erased your data.")
                           : translatable("The researcher has made you a new link. Please carry on there."));
  }
}

void Reception::update_judges() {
  for (Connection* ended : judges_.update_screens())
    dismiss(*ended, translatable("This link no longer works. Please ask the researcher for a new one."));
}

bool Reception::handle(Connection& connection, const message::Hello& hello) {
  if (hello.protocol != protocol_version) {
    audience_.tell(connection, message::Dismissed{other_version});
    return false;
  }
  if (!connection.token_hash.empty() || !is_plausible(hello)) return false;
  connection.token_hash = hash_of(hello.token);
  connection.arrival = without_placeholders(hello.arrival);
  const ParticipantId id = flow_.holder_of(connection.token_hash);
  tell_setting(connection, id == 0 ? flow_.latest_version() : flow_.participant(id).version);
  if (id != 0) {
    attach(connection, id, hello.writer);
  } else if (!judges_.admit(connection, hello.writer) && !turn_away(connection)) {
    audience_.tell(connection, consent_screen(flow_, connection.arrival));
  }
  return true;
}

bool Reception::handle(Connection& connection, const message::Consent&) {
  if (connection.token_hash.empty() || judges_.has(*connection.peer)) return false;
  if (connection.participant != 0) return true;
  if (const ParticipantId known = flow_.holder_of(connection.token_hash); known != 0) {
    attach(connection, known, 0);
  } else if (!turn_away(connection)) {
    attach(connection, logbook_.director().consent(connection.token_hash, connection.arrival), 0);
  }
  return true;
}

bool Reception::handle(Connection& connection, const Submission& submission) {
  if (judges_.has(*connection.peer)) {
    if (flow_.raters().holder_of(RaterKind::judge, connection.token_hash) == 0) return false;
    judges_.submit(connection, submission);
    return true;
  }
  if (connection.participant == 0) return false;
  std::string notice = logbook_.director().submit(connection.participant, submission);
  update_screens();
  audience_.tell(connection, message::Acknowledged{.origin = submission.origin, .notice = std::move(notice)});
  return true;
}

bool Reception::handle(Connection& connection, const Presence& presence) {
  if (connection.participant == 0 || presence.selection.size() > max_nodes) return false;
  logbook_.director().observe(connection.participant, presence);
  return true;
}

bool Reception::handle(Connection& connection, const message::Observed& observed) {
  if (judges_.has(*connection.peer)) {
    audience_.tell(connection, message::Acknowledged{observed.origin});
    return true;
  }
  if (connection.participant == 0 || observed.observations.size() > max_observations) return false;
  logbook_.director().observe(connection.participant, observed.origin, observed.observations);
  audience_.owe_acknowledgement(connection, observed.origin);
  return true;
}

bool Reception::handle(Connection& connection, const message::Jump& jump) {
  if (!previewing_.told || connection.token_hash.empty() || is_partner(connection.participant)) return false;
  std::erase_if(previewing_.jumps,
                [&](const Previewing::Jump& one) { return one.token_hash == connection.token_hash; });
  previewing_.jumps.push_back({.token_hash = connection.token_hash, .place = jump.place});
  return true;
}

bool Reception::handle(Connection& connection, const console::Hello& hello) {
  const std::string hash = hash_of(hello.secret);
  const bool of_coder = flow_.raters().holder_of(RaterKind::coder, hash) != 0;
  const bool right = of_coder || (!secret_.empty() && equal_in_constant_time(hello.secret, secret_));
  if (right && hello.protocol == protocol_version && connection.token_hash.empty()) {
    consoles_.admit(*connection.peer, logbook_.now(), of_coder ? hash : "");
    return true;
  }
  connection.peer->send(console::encode({console::Refused{right ? other_version : "This is not the console's link."}}));
  return false;
}

bool Reception::handle(Connection& connection, const Consoles::Asked& asked) {
  return consoles_.answer(*connection.peer, logbook_.director().course(), logbook_.store(), asked);
}

void Reception::tell_setting(Connection& connection, std::size_t version) {
  const Study& study = flow_.study(version);
  if (study.language == message::Setting{}.language && study.words.empty() && study.media.empty() && !previewing_.told)
    return;
  message::Setting setting = setting_of(flow_, version);
  setting.preview = previewing_.told;
  audience_.tell(connection, setting);
}

void Reception::attach(Connection& connection, ParticipantId id, Writer wanted) {
  if (Connection* earlier = audience_.connection_of(id)) {
    dismiss(
        *earlier,
        translatable("You opened the study in another tab or window. Carry on there, or reload to come back here."));
  }
  audience_.attach(connection, id);
  connection.writer = logbook_.director().connect(id, wanted);
  audience_.tell(connection, message::Welcome{.writer = connection.writer,
                                              .now = logbook_.now(),
                                              .consent = consent_record(flow_, flow_.participant(id))});
}

bool Reception::turn_away(Connection& connection) {
  const std::optional<TurnedAway> away = turned_away(flow_, connection.token_hash, connection.arrival);
  if (away) audience_.tell(connection, turned_away_screen(flow_, *away, connection.arrival));
  return away.has_value();
}

void Reception::drop(Connection& connection) {
  leave(connection);
  audience_.close(connection);
}

void Reception::dismiss(Connection& connection, std::string reason) {
  audience_.tell(connection, message::Dismissed{std::move(reason)});
  drop(connection);
}

}  // namespace tandem
