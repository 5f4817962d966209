#include <gmock/gmock.h>

#include <list>

#include "harness/editors/tree/model/tree_gestures.hpp"
#include "harness/results/records.hpp"
#include "harness/study/flow/places.hpp"
#include "logging/backup.hpp"
#include "support/files.hpp"
#include "support/one_of.hpp"
#include "tests/support/remote_study.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;

constexpr Duration crowd_step = 10s;
constexpr int steps_between_crashes = 37;

/// By writer and number.
using Requests = std::set<std::pair<Writer, std::uint32_t>>;

/// Someone who does the study fitfully, and may give up at any moment.
struct Stranger {
  Stranger(const Clock& clock, Random seed) : random{seed}, link{clock, seed.branch(1)} {}

  bool ended() const { return std::holds_alternative<screen::End>(link.model().screen.content); }

  void act(Hub& hub) {
    if (!gone && random.chance(0.015)) give_up();
    if (gone) return;
    if (!link.connected()) {
      if (random.chance(0.4)) link.connect(hub);
    } else if (random.chance(0.02)) {
      random.chance(0.5) ? link.disconnect() : link.reload();
    } else if (random.chance(0.01)) {
      open_second_tab(hub);
    } else if (link.model().online && link.model().unsaved == 0) {
      link.client().dispatch(next_intent());
    }
  }

  void give_up() {
    gone = true;
    switch (random.below(4)) {
      case 0: link.client().dispatch(intent::Withdraw{}); break;
      case 1: link.client().dispatch(intent::StopWaiting{}); break;
      case 2: break;  // The tab stays open.
      default: link.disconnect();
    }
  }

  /// The second tab takes over, and is later closed in favour of a reload of the first.
  void open_second_tab(Hub& hub) {
    carry_up();
    const std::unique_ptr<pilot::MemoryLink> tab = link.second_tab();
    tab->connect(hub);
    tab->carry_up();
    ASSERT_FALSE(hub.flush());
    carry_down();
    EXPECT_TRUE(!link.model().screen.enrolled || !link.model().dismissed.empty());
    link.reload();
  }

  Intent next_intent() {
    const Screen& screen = link.model().screen;
    if (!screen.enrolled) return intent::GiveConsent{};
    if (screen.answer_by || std::holds_alternative<screen::Lobby>(screen.content)) return intent::StillHere{};
    if (const auto* questions = std::get_if<screen::Questions>(&screen.content);
        questions != nullptr && questions->answers.empty()) {
      return intent::SetAnswer{
          .item = "skill",
          .answer = {.state = AnswerState::answered, .choices = {random.chance(0.03) ? "robot" : "novice"}}};
    }
    if (!link.model().editor) return intent::Continue{};
    return random.chance(0.5) ? Intent{intent::SetDone{}} : Intent{intent::AddNode{.type = "wait"}};
  }

  void carry_up() {
    while (link.connected() && !link.outgoing().empty()) {
      const ToServer message = *decode_to_server(link.outgoing().front());
      const auto* sent = std::get_if<Submission>(&message);
      if (sent != nullptr && is_one_of<request::Edit, request::SetAnswer>(sent->request))
        unanswered.emplace(sent->origin.writer, sent->origin.number);
      link.carry_up();
    }
  }

  void settle(Origin origin) { acknowledged.insert(unanswered.extract({origin.writer, origin.number})); }

  void carry_down() {
    while (!link.incoming().empty()) {
      const std::vector<ToClient> messages = *decode_to_client(link.incoming().front());
      for (const ToClient& message : messages) {
        const auto* applied = std::get_if<message::Applied>(&message);
        if (applied != nullptr) told_of.insert(applied->transaction.writes.front().entity);
        if (const auto* answer = std::get_if<message::Acknowledged>(&message)) settle(answer->origin);
        if (const auto* screen = std::get_if<Screen>(&message)) furthest = std::max(furthest, screen->step);
      }
      link.carry_down();
    }
  }

  Random random;
  pilot::MemoryLink link;
  bool gone = false;
  std::size_t furthest = 0;
  std::set<EntityId> told_of;  ///< The nodes that the server has confirmed.
  Requests unanswered;         ///< Of edits and answers, each of which leaves an event.
  Requests acknowledged;
};

struct Crowd {
  Crowd(std::string_view rule, std::size_t target, Store log = Store::in_memory())
      : study{remote_study(
                  fmt::format(R"({} "recruitment": {{"target_teams": {}}}, "waiting": {{"when_partner_leaves": "{}",
                "lobby_minutes": 3, "patience_minutes": 2, "idle_minutes": 5}},)",
                              between_design, target, rule),
                  ask_about),
              std::move(log)} {}

  bool lags() { return slow_lines && random.chance(0.3); }

  void step() {
    study.clock.advance(crowd_step);
    for (Stranger* person : active) {
      person->act(*study.hub);
      if (!lags()) person->carry_up();
    }
    if (++steps % steps_between_crashes == 0) {
      for (Stranger* person : active) person->link.disconnect();
      study.crash(1min);
    }
    if (mishap) mishap();
    study.hub->tick();
    ASSERT_FALSE(study.hub->flush());
    for (Stranger* person : active) {
      if (!lags()) person->carry_down();
    }
    std::erase_if(active, [](Stranger* person) {
      const bool over = person->ended() || (person->gone && !person->link.model().screen.enrolled);
      if (over) person->link.disconnect();
      return !person->link.connected() && (over || person->gone);
    });
  }

  /// People arrive for as long as the study has room, and time goes on until none of them is under way.
  void run() {
    const Flow* flow = &study.flow();
    for (; !Places{*flow, flow->study(1)}.full() || !flow->under_way().empty(); flow = &study.flow()) {
      ASSERT_LT(steps, 5000) << "Someone is stranded.";
      for (std::size_t count = Places{*flow, flow->study(1)}.full() ? 0 : random.below(8); count > 0; --count) {
        active.push_back(&everyone.emplace_back(study.clock, random.branch(everyone.size())));
      }
      step();
    }
  }

  RemoteStudy study;
  bool slow_lines = false;
  std::function<void()> mishap;  ///< Called between what people send and its commit.
  int steps = 0;
  Random random{7};
  std::list<Stranger> everyone;
  std::vector<Stranger*> active;
};

class Strangers : public testing::TestWithParam<const char*> {};

TEST_P(Strangers, AllReachAnEndingWithOrdersBalancedAndNothingConfirmedLost) {
  constexpr std::size_t target = 160;
  Crowd crowd{GetParam(), target};
  ASSERT_NO_FATAL_FAILURE(crowd.run());

  Flow replayed;
  std::set<EntityId> stored;
  crowd.study.store.read([&](const Record& record) {
    const Event event = event_from(record);
    replayed.apply(event);
    if (const auto* edit = std::get_if<event::Transacted>(&event.fact))
      stored.insert(edit->transaction.writes.front().entity);
  });
  std::set<Ending> endings;
  for (Stranger& person : crowd.everyone) {
    EXPECT_TRUE(std::ranges::includes(stored, person.told_of));
    person.link.reload();
    person.link.connect(*crowd.study.hub);
    person.link.carry_up();
    ASSERT_FALSE(crowd.study.hub->flush());
    person.carry_down();
    ASSERT_TRUE(person.ended());
    EXPECT_EQ(person.link.model().screen.step, person.furthest);
    endings.insert(std::get<screen::End>(person.link.model().screen.content).ending);
    person.link.disconnect();
  }
  EXPECT_THAT(endings, testing::IsSupersetOf({Ending::finished, Ending::screened_out, Ending::withdrew,
                                              Ending::dropped_out, Ending::study_full}));

  EXPECT_GT(
      GetParam() == std::string_view{"finish"} ? endings.count(Ending::partner_left) : crowd.study.logged("carried_on"),
      0);

  std::map<std::string, std::size_t> complete;
  for (const Team& team : replayed.teams()) complete[team.order] += replayed.counts(team) ? 1 : 0;
  EXPECT_THAT(complete, testing::AllOf(testing::SizeIs(4), testing::Each(testing::Pair(testing::_, target / 4))));
  EXPECT_GT(replayed.teams().size(), target + 20);
  EXPECT_GT(crowd.study.logged("server_started"), 1);
}

/// Visits on a crowd's server all that can go wrong with its computer.
struct Mishaps {
  Mishaps(const char* rule, std::size_t target) : crowd{rule, target, Store::for_writing(data / "study.db")} {
    study.options.longest_gap = 2 * crowd_step;
    study.crash();
    crowd.slow_lines = true;
    crowd.mishap = [this] {
      // Each gives those who are away their full time to return, so nobody would be given up on if they never ceased.
      if (crowd.steps > 4 * 23) return;
      switch (crowd.steps % 23) {
        case 3: freeze(); break;
        case 7: back_up(study.store.file(), backup); break;
        case 11: restore(); break;
        case 15: set_clock_back(); break;
        case 19: take_folder_away(); break;
        default: break;
      }
    };
  }

  void freeze() {
    study.hub->tick();
    const std::set<ParticipantId> under_way = study.flow().under_way();
    const std::set<TeamId> running = study.flow().running();
    study.clock.advance(1h);
    study.hub->tick();
    EXPECT_EQ(study.flow().under_way(), under_way);
    EXPECT_TRUE(std::ranges::includes(study.flow().running(), running));
  }

  /// What came after the backup goes with the data, so the old log is audited first.
  void restore() {
    audit();
    disconnect_all();
    study.restore(backup);
    for (Stranger& person : crowd.everyone) person.acknowledged.clear();
  }

  void set_clock_back() {
    disconnect_all();
    study.crash(-1h);
  }

  void take_folder_away() {
    study.hub->tick();
    std::filesystem::rename(data, folder.path() / "away");
    EXPECT_TRUE(study.hub->flush());
    study.clock.advance(1h);
    study.hub->tick();
    EXPECT_TRUE(study.hub->stalled());
    std::filesystem::rename(folder.path() / "away", data);
    disconnect_all();
  }

  void disconnect_all() {
    for (Stranger* person : crowd.active) person->link.disconnect();
  }

  void audit() {
    Requests logged;
    Time latest;
    study.store.read([&](const Record& record) {
      logged.emplace(record.writer, record.number);
      EXPECT_GE(record.time, std::exchange(latest, record.time));
      if (record.kind == event::Consented::kind) {
        EXPECT_EQ(consents.try_emplace(record.participant, record).first->second, record);
      }
    });
    for (const Stranger& person : crowd.everyone) {
      EXPECT_TRUE(std::ranges::includes(logged, person.acknowledged));
      for (const auto& [writer, number] : person.acknowledged)
        EXPECT_EQ(writers.try_emplace(writer, &person).first->second, &person);
      audited += person.acknowledged.size();
    }
  }

  TemporaryFolder folder;
  std::filesystem::path data = folder.path() / "data";
  std::filesystem::path backup = folder.path() / "backup.db";
  Crowd crowd;
  RemoteStudy& study = crowd.study;
  std::map<ParticipantId, Record> consents;   ///< In every log that there has been.
  std::map<Writer, const Stranger*> writers;  ///< Likewise.
  std::size_t audited = 0;
};

TEST_P(Strangers, LoseNothingAcknowledgedToRestoresFreezesClockChangesSlowLinesOrAVanishedFolder) {
  Mishaps mishaps{GetParam(), 24};
  ASSERT_NO_FATAL_FAILURE(mishaps.crowd.run());
  mishaps.audit();
  EXPECT_GT(mishaps.audited, 100U);
  EXPECT_GT(mishaps.consents.size(), mishaps.study.flow().participants().size()) << "some went with the data";
  for (const Team& team : mishaps.study.flow().teams()) {
    for (const TrialRun& run : team.trials) {
      EXPECT_NE(run.outcome, Outcome::timeout);
      EXPECT_GE(run.paused, 0s);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Rules, Strangers, testing::Values("finish", "carry_on"));

}  // namespace
}  // namespace tandem
