#include "harness/pilot/pilot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "harness/pilot/memory_link.hpp"
#include "harness/pilot/partners/chat_endpoint.hpp"
#include "harness/pilot/partners/partner_seats.hpp"
#include "harness/pilot/simulated_judges.hpp"
#include "harness/pilot/simulated_participant.hpp"
#include "support/files.hpp"

namespace tandem::pilot {
namespace {

using namespace std::chrono_literals;

constexpr Duration time_step = 1s;
/// Each commit waits for the disk, so a few simulated seconds share one.
constexpr int steps_per_commit = 4;
/// No study takes this long; a pilot that does is stuck.
constexpr Duration patience = 48h;

struct Seat {
  Seat(Hub& hub, const Clock& clock, ParticipantId id, Random seed, const Casting& casting, bool real_models)
      : link{clock, seed.branch(id)},
        person{link.client(),
               hub.flow(),
               id,
               seed,
               {.casting = casting,
                .post = [&hub](const std::string& body) { hub.posted(body); },
                .real_models = real_models}} {
    link.connect(hub);
  }
  MemoryLink link;
  SimulatedParticipant person;
};

bool at_the_end(const Seat& seat) { return std::holds_alternative<screen::End>(seat.link.model().screen.content); }

Refusal stuck(const Seat& seat) {
  const Model& model = seat.link.model();
  return Refusal{fmt::format("The pilot did not get past step {} of the study in {} simulated hours. {}",
                             model.screen.step + 1, patience / 1h,
                             model.notice ? model.notice->text : "Check the times under \"pilot\" in study.json.")};
}

}  // namespace

void run(Store& store, const StudyFiles& files, const Options& options) {
  ManualClock clock;
  Hub hub{store, files, clock, {.simulated = true}};
  std::deque<Seat> seats;
  for (ParticipantId id = 1; const Casting& casting : cast_for(hub.flow(), options.teams))
    seats.emplace_back(hub, clock, id++, Random{options.seed}, casting, options.real_models);
  if (options.real_models) require_keys(hub.flow().study(1));
  PartnerSeats partners{hub, clock, {.real_models = options.real_models, .real_wizards = false, .in_pilot = true}};

  for (const Time start = clock.now(); !std::ranges::all_of(seats, at_the_end);) {
    if (clock.now() - start > patience) throw stuck(*std::ranges::find_if_not(seats, at_the_end));
    for (int step = 0; step < steps_per_commit; ++step) {
      clock.advance(time_step);
      for (Seat& seat : seats) {
        seat.person.act();
        while (seat.link.carry_up()) {
        }
      }
    }
    hub.tick();
    if (const auto failure = hub.flush()) throw Failure{*failure};
    partners.tick();
    for (Seat& seat : seats) {
      while (seat.link.carry_down()) {
      }
    }
  }
  judge_works(hub, files, clock, Random{options.seed});
}

void run(const std::filesystem::path& study, const std::filesystem::path& database, const Options& options) {
  const StudyFiles files = *read_checked_study(study);
  std::filesystem::create_directories(database.parent_path());
  const TemporaryFolder scratch{database.parent_path()};
  const std::filesystem::path draft = scratch.path() / database.filename();
  {
    Store store = Store::for_writing(draft);
    run(store, files, options);
  }
  for (const char* companion : {"-wal", "-shm"}) std::filesystem::remove(database.string() + companion);
  std::filesystem::rename(draft, database);
}

}  // namespace tandem::pilot
