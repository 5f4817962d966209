#include "harness/server/snapshots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "support/chunks.hpp"

namespace tandem {

namespace {

/// Fewer transactions than this are quicker to apply than to keep.
constexpr std::size_t least_worth_a_snapshot = 200;
/// A snapshot holds the whole room, so a room must grow by this share of itself between two.
constexpr std::size_t growths_in_a_room = 16;

std::string bytes_in(const std::filesystem::path& file) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  std::string bytes(error ? 0 : size, '\0');
  std::ifstream{file, std::ios::binary}.read(bytes.data(), std::ssize(bytes));
  return bytes;
}

}  // namespace

/// Covers this build of the program, the record that the snapshot ends at, and its bytes.
std::size_t Snapshots::seal(std::int64_t through, std::string_view bytes) const {
  static const auto built = std::filesystem::last_write_time("/proc/self/exe").time_since_epoch().count();
  std::string sealed = fmt::format("{} {}", built, std::hash<std::string_view>{}(bytes));
  const auto add = [&](const Record& last) {
    sealed += fmt::format(" {} {} {} {}", last.sequence, last.time.time_since_epoch().count(), last.kind, last.details);
  };
  store_.read(add, {.after = through - 1, .limit = 1});
  return std::hash<std::string>{}(sealed);
}

std::vector<Snapshot> Snapshots::read() {
  kept_.clear();
  due_.clear();
  std::vector<Snapshot> sound;
  std::error_code ignored;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator{store_.cache_folder(), ignored}) {
    constexpr std::size_t head_bytes = 5 * sizeof(std::size_t);
    std::string bytes = bytes_in(file);
    bytes.resize(std::max(bytes.size(), head_bytes));
    std::string_view rest = bytes;
    const std::size_t sealed = take_number(rest);
    const auto through = static_cast<std::int64_t>(take_number(rest));
    if (through < 1 || sealed != seal(through, rest)) {
      std::filesystem::remove(file, ignored);
      continue;
    }
    const auto team = static_cast<TeamId>(take_number(rest));
    const Kept& kept = kept_[team] = {.position = take_number(rest), .transactions = take_number(rest)};
    sound.push_back(
        {.team = team, .position = kept.position, .through = through, .bytes = std::move(bytes.erase(0, head_bytes))});
  }
  std::ranges::sort(sound, std::greater{}, &Snapshot::through);
  return sound;
}

bool Snapshots::is_due(const Team& team) const {
  if (!team.room) return false;
  const Workspace& workspace = team.room->workspace;
  const std::size_t all = workspace.ledger().size();
  if (all < least_worth_a_snapshot) return false;
  const auto kept = kept_.find(team.id);
  return all - (kept == kept_.end() ? 0 : kept->second.transactions) >=
         std::max({least_worth_a_snapshot, all / growths_in_a_room, workspace.branch(1).head().entities().size()});
}

void Snapshots::hear(const Flow& flow, const Event& event) {
  if (std::holds_alternative<event::TrialEnded>(event.fact)) drop(event.team);
  if (std::holds_alternative<event::Transacted>(event.fact) && event.team != 0 && is_due(flow.team(event.team)))
    due_.insert(event.team);
}

void Snapshots::drop(TeamId team) {
  due_.erase(team);
  std::error_code ignored;
  if (kept_.erase(team) > 0) std::filesystem::remove(file_of(team), ignored);
}

/// It does not wait for the disk, and a failure costs only time at the next start.
void Snapshots::write_one(const Flow& flow) {
  if (due_.empty()) return;
  const Team& team = flow.team(due_.extract(due_.begin()).value());
  // While an erasure is under way, the log may already lack words that the flow still has.
  if (store_.cache_folder().empty() || !flow.erasures_due().empty()) return;
  drop(team.id);
  const Kept& kept =
      kept_[team.id] = {.position = team.trials.size(), .transactions = team.room->workspace.ledger().size()};
  std::string body;
  for (const std::size_t number : {std::size_t{team.id}, kept.position, kept.transactions}) put_number(body, number);
  body += team.room->workspace.snapshot();
  const std::int64_t through = store_.last_sequence();
  std::string head;
  put_number(head, seal(through, body));
  put_number(head, static_cast<std::size_t>(through));
  std::error_code ignored;
  std::filesystem::create_directory(store_.cache_folder(), ignored);
  std::ofstream{file_of(team.id), std::ios::binary} << head << body;
}

void Snapshots::catch_up(const Flow& flow) {
  for (const auto& [id, kept] : std::map{kept_}) {
    if (!flow.running().contains(id) || flow.team(id).trials.size() != kept.position) drop(id);
  }
  for (const TeamId id : flow.running()) {
    if (is_due(flow.team(id))) due_.insert(id);
  }
  while (!due_.empty()) write_one(flow);
}

}  // namespace tandem
