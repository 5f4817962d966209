#include "harness/server/hub.hpp"

#include <fmt/format.h>

#include "harness/server/eraser.hpp"
#include "harness/server/grader.hpp"
#include "harness/server/outside_tool.hpp"
#include "harness/server/reception.hpp"
#include "harness/server/secrets.hpp"
#include "harness/server/study_clock.hpp"
#include "harness/server/upgrade.hpp"
#include "harness/study/flow/timekeeping.hpp"

namespace tandem {

struct Hub::Parts {
  Store& store;
  StudyFiles files;
  StudyClock clock;
  HubOptions options;

  Logbook logbook{store, clock,
                  [this](const Event& event, const Branch::Outcome& outcome) { audience.hear(event, outcome); }};
  Audience audience{logbook.flow(), options.secret};
  Consoles consoles;
  Previewing previewing;
  Reception reception{logbook, audience, consoles, previewing, options.secret};
  Grader grader{options.simulated};
  Eraser eraser;
  Time heartbeat_sent = clock.now();
  std::optional<Failure> stall;  ///< Why the log cannot be written.

  void load() {
    grader.abandon();
    logbook.load();
    const Flow& flow = logbook.flow();
    if (!options.accept_changes && !flow.participants().empty() && files != flow.latest_files()) {
      throw Refusal{
          fmt::format("The study has changed since people took part in version {}:\n  {}\nUndo that, or go on with "
                      "--accept-changes. "
                      "Those who have begun then keep their version, and newcomers get the new one.",
                      flow.latest_version(), fmt::join(changes_between(flow.latest_files(), files), "\n  "))};
    }
    upgrade_log(store);
    clock.read();
    const Duration downtime = clock.now() - store.last_alive().value_or(clock.now());
    logbook.director().start_server(files, options.simulated, downtime, codes_from(options.code_secret),
                                    store.restored());
  }

  /// Call before anything else. A freeze is logged like a restart, after which everyone is back at once.
  void wake() {
    const Duration gap = clock.read();
    if (stall || gap <= options.longest_gap.value_or(Duration::max())) return;
    logbook.director().start_server(files, options.simulated, gap);
    for (const auto& [id, connection] : audience.present()) logbook.director().connect(id, connection->writer);
  }

  /// What was waiting to be sent goes first, since it tells of the log as it was.
  void erase_whoever_is_due() {
    if (logbook.flow().erasures_due().empty() && !eraser.trouble()) return;
    audience.deliver();
    const std::vector<ParticipantId> erased = eraser.erase(logbook.flow().erasures_due(), store, clock.now());
    if (erased.empty()) return;
    grader.abandon();
    logbook.load();
    for (const ParticipantId id : erased) audience.start_afresh(logbook.flow().participant(id));
    consoles.start_afresh();
    wake();
    reception.update_screens();
    logbook.commit();
  }

  std::vector<std::string> warnings() const {
    std::vector<std::string> all = options.warnings;
    if (const auto& trouble = eraser.trouble()) all.push_back(*trouble);
    return all;
  }

  void stop_for(const Failure& cause) {
    stall = cause;
    consoles = {};
    reception.forget_judges();
    audience.close_all();
  }

  /// Reading the log is slow, so it waits until writing is likely to succeed.
  void try_to_resume() {
    if (!store.has_room()) return;
    try {
      load();
      stall.reset();
    } catch (const Failure& failure) {
      stall = failure;
    }
  }
};

Hub::Hub(Store& store, const StudyFiles& files, const Clock& clock, HubOptions options)
    : parts_{new Parts{.store = store,
                       .files = files,
                       .clock = {clock, store.last_alive().value_or(clock.now())},
                       .options = std::move(options)}} {
  parts_->load();
  parts_->logbook.commit();
}

Hub::~Hub() = default;

void Hub::opened(Peer& peer) { stalled() ? peer.close() : parts_->audience.open(peer); }

void Hub::received(Peer& peer, std::string_view text) {
  parts_->wake();
  Connection* connection = parts_->audience.connection_of(peer);
  if (connection != nullptr && !connection->closing) parts_->reception.receive(*connection, text);
}

void Hub::closed(Peer& peer) {
  Connection* connection = parts_->audience.connection_of(peer);
  if (connection == nullptr) return;
  parts_->wake();
  parts_->reception.leave(*connection);
  parts_->audience.forget(peer);
  parts_->reception.update_screens();
}

bool Hub::knows(Peer& peer) const {
  const Connection* connection = parts_->audience.connection_of(peer);
  return connection != nullptr &&
         (connection->participant != 0 || parts_->consoles.has(peer) || parts_->reception.has_judge(peer));
}

std::optional<Refusal> Hub::posted(std::string_view body) {
  parts_->wake();
  const Result<ToolPost> post = read_tool_post(flow(), body, parts_->options.secret);
  if (!post) return post.refusal();
  for (const event::ToolReported& one : post->events) parts_->logbook.director().report(post->participant, one);
  parts_->reception.update_screens();
  return std::nullopt;
}

void Hub::downloaded(const std::string& file) {
  parts_->wake();
  parts_->logbook.director().course().record(0, 0, event::Downloaded{file});
}

void Hub::link_partner(TeamId team, std::string_view token) {
  parts_->wake();
  parts_->logbook.director().course().record(flow().team(team).partner, event::LinkIssued{hash_of(token)});
  parts_->reception.update_screens();
}

void Hub::record_of_partner(TeamId team, Fact fact) {
  parts_->wake();
  if (!flow().team(team).partner.room) return;
  parts_->logbook.director().course().record(flow().team(team).partner, std::move(fact));
  parts_->reception.update_screens();
}

void Hub::tick() {
  parts_->wake();
  if (stalled()) {
    parts_->try_to_resume();
    return;
  }
  Logbook& logbook = parts_->logbook;
  keep_time(logbook.director().course());
  for (const event::Graded& grade : parts_->grader.poll(flow().ungraded())) logbook.director().award(grade);
  parts_->reception.update_screens();
  parts_->reception.update_judges();
  parts_->consoles.refresh();
  if (logbook.now() - parts_->heartbeat_sent >= heartbeat_interval / 2) {
    parts_->heartbeat_sent = logbook.now();
    parts_->audience.beat_heart();
  }
  logbook.tick();
}

std::optional<Failure> Hub::flush() {
  if (stalled()) return parts_->stall;
  try {
    parts_->logbook.commit();
    if (parts_->logbook.all_stored()) {
      parts_->audience.acknowledge_telemetry();
      parts_->erase_whoever_is_due();
    }
  } catch (const Failure& failure) {
    parts_->stop_for(failure);
    return failure;
  }
  parts_->audience.deliver();
  if (parts_->consoles.is_stale())
    parts_->consoles.deliver(flow(), parts_->store, parts_->clock.now(), parts_->warnings());
  return std::nullopt;
}

bool Hub::stalled() const { return parts_->stall.has_value(); }

std::size_t Hub::most_message_bytes() const { return max_message_bytes; }

const Flow& Hub::flow() const { return parts_->logbook.flow(); }

Time Hub::now() const { return parts_->clock.now(); }

Previewing& Hub::previewing() { return parts_->previewing; }

void Hub::start_over(const StudyFiles& files, const std::function<void(Director&)>& change) {
  parts_->wake();
  for (auto& [peer, connection] : parts_->audience.connections()) parts_->reception.drop(connection);
  Director director = parts_->logbook.director();
  if (std::exchange(parts_->files, files) != files) director.start_server(files, parts_->options.simulated, {});
  change(director);
}

}  // namespace tandem
