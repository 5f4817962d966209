#include <gmock/gmock.h>

#include <list>

#include "harness/results/records.hpp"
#include "harness/study/places.hpp"
#include "tests/support/remote_study.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;

constexpr Duration crowd_step = 10s;
constexpr int steps_between_crashes = 37;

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

  void carry_down() {
    while (!link.incoming().empty()) {
      const std::vector<ToClient> messages = *decode_to_client(link.incoming().front());
      for (const ToClient& message : messages) {
        const auto* applied = std::get_if<message::Applied>(&message);
        if (applied != nullptr) told_of.insert(applied->transaction.writes.front().entity);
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
};

struct Crowd {
  Crowd(std::string_view rule, std::size_t target)
      : study{remote_study(
            fmt::format(R"({} "recruitment": {{"target_teams": {}}}, "waiting": {{"when_partner_leaves": "{}",
                "lobby_minutes": 3, "patience_minutes": 2, "idle_minutes": 5}},)",
                        between_design, target, rule),
            ask_about)} {}

  void step() {
    study.clock.advance(crowd_step);
    for (Stranger* person : active) {
      person->act(*study.hub);
      while (person->link.carry_up()) {
      }
    }
    if (++steps % steps_between_crashes == 0) {
      for (Stranger* person : active) person->link.disconnect();
      study.crash(1min);
    }
    study.hub->tick();
    ASSERT_FALSE(study.hub->flush());
    for (Stranger* person : active) person->carry_down();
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

INSTANTIATE_TEST_SUITE_P(Rules, Strangers, testing::Values("finish", "carry_on"));

}  // namespace
}  // namespace tandem
