#include "harness/cli/serve.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "harness/cli/init.hpp"
#include "harness/cli/study_folder.hpp"
#include "harness/cli/withdrawals.hpp"
#include "harness/pilot/partners/chat_endpoint.hpp"
#include "harness/pilot/partners/partner_seats.hpp"
#include "harness/pilot/preview.hpp"
#include "harness/server/hub.hpp"
#include "harness/server/secrets.hpp"
#include "harness/server/site.hpp"
#include "logging/local_disk.hpp"
#include "support/files.hpp"
#include "support/folder_lock.hpp"

namespace tandem::cli {
namespace {

void announce(const Edge& edge, const Site& site, const Flow& flow) {
  fmt::print("Participants: {0}/\nConsole: {0}{1}\n", edge.origin(), site.console_path());
  std::fflush(stdout);
  for (const std::string& warning : warnings_about(flow.study(flow.latest_version()))) {
    fmt::print(stderr, "Warning: {}\n", warning);
  }
  for (const std::string& warning : warnings_of_examples(flow.latest_files()))
    fmt::print(stderr, "Warning: {}\n", warning);
  if (!site.has_client()) fmt::print(stderr, "The browser client was not built, so participants need `tandem join`.\n");
}

void preview_study(const std::filesystem::path& study, const EdgeOptions& options, pilot::Preview::Partners partners,
                   bool real_seats) {
  const StudyFiles files = *read_checked_study(study);
  if (real_seats) pilot::require_keys(*parse_study(files));
  const TemporaryFolder scratch;
  const std::filesystem::path database = scratch.path() / "preview.db";
  Store store = Store::for_writing(database);
  Edge edge{options};
  const RealClock clock;
  const std::string secret = new_secret();
  Hub hub{store,
          files,
          clock,
          {.simulated = true,
           .secret = secret,
           .code_secret = new_secret(),
           .warnings = warnings_of_examples(files),
           .longest_gap = freeze_after}};
  const Site site{resource_folder() / "web", secret, database, hub.flow()};
  site.media().keep(study, files);
  pilot::Preview preview{study, hub, site.media(), clock, partners};
  const auto ready = [&] {
    announce(edge, site, hub.flow());
    fmt::print(stderr,
               "This is a preview: {}, and nothing is kept. It follows the study's files as you save them. Press "
               "Ctrl+C to stop.\n",
               partners == pilot::Preview::Partners::people ? "the lobby waits for real partners"
                                                            : "a simulated partner joins you in the lobby");
  };
  pilot::PartnerSeats seats{hub, clock, {.real_models = real_seats, .real_wizards = real_seats}};
  edge.run(hub, site.routes(), ready, [&] {
    preview.tick();
    seats.tick();
  });
}

class Serve final : public Command {
 public:
  Usage usage() override {
    std::vector<Parameter> parameters = serving_parameters(study_parameter(study_), options_.edge);
    parameters.push_back({.name = "--max-connections",
                          .value = &options_.edge.max_connections,
                          .help = "Refuse connections past this many",
                          .range = {{1, 1'000'000}}});
    parameters.push_back({.name = "--max-rate",
                          .value = &options_.edge.max_rate,
                          .help = "Slow each connection to this many messages a second",
                          .range = {{1, 1'000'000}}});
    parameters.push_back({.name = "--accept-changes",
                          .value = &options_.accept_changes,
                          .help = "Go on although the study's files have changed since people took part"});
    parameters.push_back({.name = "--preview",
                          .value = &preview_,
                          .help = "Try the study alone, with a simulated partner; nothing is kept"});
    parameters.push_back(
        {.name = "--together", .value = &together_, .help = "A preview in which your partners are real people too"});
    parameters.push_back(
        {.name = "--partner", .value = &partner_, .help = "A preview with the study's real models and wizard"});
    return {.name = "serve",
            .summary = "Run a study, and print its links for participants and for the researcher",
            .example = "tandem serve my-study --host 0.0.0.0",
            .parameters = std::move(parameters)};
  }

  void run() override {
    using enum pilot::Preview::Partners;
    preview_ || together_ || partner_ ? preview_study(study_, options_.edge, together_ ? people : simulated, partner_)
                                      : serve_study(study_, options_);
  }

 private:
  std::filesystem::path study_;
  ServeOptions options_;
  bool preview_ = false;
  bool together_ = false;
  bool partner_ = false;
};

const Registered<Serve> serve;

void keep_private(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
  if (error) fmt::print(stderr, "Warning: {} cannot be closed to other users: {}.\n", folder.string(), error.message());
}

}  // namespace

EdgeOptions usual_edge() {
  EdgeOptions edge;
  if (const char* host = secure_getenv("TANDEM_HOST")) edge.host = host;
  if (const char* name = secure_getenv("TANDEM_LINK_HOST")) edge.link_host = name;
  return edge;
}

std::vector<Parameter> serving_parameters(Parameter study, EdgeOptions& edge) {
  return {std::move(study),
          {.name = "--port", .value = &edge.port, .help = "The port; 0 picks a free one", .range = {{0, 65535}}},
          {.name = "--host", .value = &edge.host, .help = "The address; 0.0.0.0 lets other computers connect"},
          {.name = "--link-host", .value = &edge.link_host, .help = "The name to print in links, if not that address"}};
}

void serve_study(const std::filesystem::path& study, const ServeOptions& options, std::string_view advice) {
  const StudyFiles files = *read_checked_study(study);
  pilot::require_keys(*parse_study(files));
  require_local_disk(database_of(study, false));
  // The database's own lock is in data/, and goes with it if that is moved.
  const FolderLock serving{study, FolderLock::IfHeld::give_up};
  if (serving.held_by_another()) {
    throw Refusal{fmt::format("{}: another Tandem is already running this study. Use that one, or stop it first.",
                              study.string())};
  }
  Store store = Store::for_writing(database_of(study, false));
  const bool fresh = store.last_sequence() == 0;
  keep_private(data_folder(study));
  Edge edge{options.edge};
  const RealClock clock;
  results::WithdrawalList withdrawals = withdrawals_of(study);
  withdrawals.apply_to(store, clock.now());
  const bool restored = store.restored();
  const bool upgraded = store.outdated();
  const Duration clock_behind = store.last_alive().value_or(Time{}) - clock.now();
  const std::string secret = console_secret(data_folder(study));
  Hub hub{store,
          files,
          clock,
          {.accept_changes = options.accept_changes,
           .secret = secret,
           .code_secret = code_secret(data_folder(study)),
           .warnings = warnings_of_examples(files),
           .longest_gap = freeze_after}};
  const Site site{resource_folder() / "web", secret, database_of(study, false), hub.flow()};
  site.media().keep(study, files);

  pilot::PartnerSeats seats{hub, clock};
  const auto ready = [&] {
    announce(edge, site, hub.flow());
    if (fresh)
      fmt::print(stderr, "There was no data in {}, so the study starts afresh.\n", data_folder(study).string());
    if (upgraded) {
      fmt::print(stderr, "The database was brought up to date for this release. {} is a copy of it as it was.\n",
                 store.copy_before_upgrade().string());
    }
    if (restored) {
      fmt::print(stderr, "This is a restored backup. So that no name is given twice, the next participant is {}.\n",
                 participant_name(hub.flow().next_participant()));
    }
    if (clock_behind >= std::chrono::seconds{1}) {
      fmt::print(stderr,
                 "Warning: this computer's clock is {:.0f} seconds behind the log. The log's times carry on from where "
                 "they were.\n",
                 in_seconds(clock_behind));
    }
    fmt::print(stderr, "{}Press Ctrl+C to stop. Everyone carries on where they were when you serve it again.\n",
               advice);
  };
  edge.run(hub, site.routes(), ready, [&] {
    seats.tick();
    note_or_warn(withdrawals, hub.flow(), store);
  });
  note_or_warn(withdrawals, hub.flow(), store);
}

}  // namespace tandem::cli
