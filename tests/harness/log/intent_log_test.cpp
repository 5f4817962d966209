#include "harness/client/participant/intent_log.hpp"

#include <gmock/gmock.h>

#include "harness/results/records.hpp"
#include "tests/support/simulated_team.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;

template <typename Kind>
void add_examples(std::type_identity<Kind>, std::vector<Intent>& all) {
  all.emplace_back(Kind{});
}

void add_examples(std::type_identity<intent::CraftEdit>, std::vector<Intent>& all) {
  all.emplace_back(intent::AddNode{});
}

template <typename... Kinds>
void add_examples(std::type_identity<std::variant<Kinds...>>, std::vector<Intent>& all) {
  (add_examples(std::type_identity<Kinds>{}, all), ...);
}

std::vector<Event> logged_as(const Simulation& study, std::string_view kind) {
  std::vector<Event> events;
  study.store.read([&](const Record& record) {
    if (record.kind == kind) events.push_back(event_from(record));
  });
  return events;
}

/// Lets what the clients have gathered reach the disk.
void let_telemetry_through(Simulation& study) {
  for (int round = 0; round < 2; ++round) {
    study.clock.advance(1s);
    for (auto& link : study.people) link.client().tick();
    study.settle();
    study.hub->tick();
    study.settle();
  }
}

TEST(IntentLog, EveryIntentHasAnEventOfItsOwn) {
  std::vector<Intent> all;
  add_examples(std::type_identity<Intent>{}, all);
  std::set<std::string> names;
  std::size_t silent = 0;
  for (const Intent& one : all) {
    Recorder recorder;
    log_intent(recorder, one, {});
    const std::vector<Observation> logged = recorder.take();
    silent += logged.empty() ? 1 : 0;
    const auto* intended = logged.empty() ? nullptr : std::get_if<telemetry::Intended>(&logged.front().what);
    EXPECT_TRUE(intended == nullptr || names.insert(intended->name).second) << intended->name;
  }
  EXPECT_EQ(silent, 9) << "Only those of the next test, the three drafts, steering nowhere and a tool's report, which "
                          "is an event itself, may leave none here.";
}

TEST(IntentLog, SelectingLookingCollapsingAndPointingAreLoggedAsStates) {
  SimulatedTeam team{"sync"};
  const EntityId parent = team.add(0, "sequencer");
  const EntityId child = team.add(0, "wait", parent);
  team.act(0, intent::Select{{parent}});
  team.act(0, intent::Look{{.centre = {.x = 40.2, .y = 7}, .zoom = 0.5}});
  team.act(0, intent::Collapse{{parent}});
  team.act(0, intent::Hover{.cursor = Point{.x = 3, .y = 4}});
  let_telemetry_through(team);
  const auto last = [&]<typename Kind>(const Kind& expected) {
    std::vector<Event> events = logged_as(team, Kind::kind);
    std::erase_if(events, [](const Event& event) { return event.participant != 1; });
    return std::get<Kind>(std::get<Telemetry>(events.at(events.size() - 1).fact)) == expected;
  };
  EXPECT_TRUE(last(telemetry::Selected{{parent}})) << child.text;
  EXPECT_TRUE(last(telemetry::Viewed{.centre = {.x = 40, .y = 7}, .zoom = 0.5, .branch = 1}));
  EXPECT_TRUE(last(telemetry::Collapsed{{parent}}));
  EXPECT_TRUE(last(telemetry::Pointed{Point{.x = 3, .y = 4}}));
}

TEST(IntentLog, ThePointerIsLoggedTenTimesASecondAtMostAndWhereItCameToRest) {
  Recorder recorder;
  for (int frame = 0; frame <= 150; ++frame) {
    recorder.follow(telemetry::Pointed{Point{.x = static_cast<double>(std::min(frame, 125))}},
                    {.time = Time{frame * 16ms}});
  }
  const std::vector<Observation> logged = recorder.take();
  for (std::size_t index = 1; index < logged.size(); ++index) {
    EXPECT_EQ(logged[index].at.time - logged[index - 1].at.time, 100ms);
  }
  EXPECT_EQ(logged.back().what, Telemetry{telemetry::Pointed{Point{.x = 125}}});
}

TEST(IntentLog, AWrongClockAndASlowLineAreCorrectedFor) {
  Simulation study{small_study("sync", 1)};
  ManualClock wrong;
  wrong.advance(-3h);
  const auto pass = [&](Duration time) {
    study.clock.advance(time);
    wrong.advance(time);
  };
  pilot::MemoryLink& link = study.people.emplace_back(wrong, Random{1});
  link.connect(*study.hub);
  study.settle();
  link.client().dispatch(intent::GiveConsent{});
  pass(200ms);
  link.carry_up();
  ASSERT_FALSE(study.hub->flush());
  pass(200ms);
  study.settle();
  const Time pressed = study.clock.now();
  link.client().dispatch(intent::Continue{});
  pass(5s);
  study.settle();
  const Event ready = logged_as(study, "ready").at(0);
  EXPECT_EQ(ready.time, pressed + 5s);
  EXPECT_EQ(ready.client.value().time, pressed - 3h);
  EXPECT_EQ(ready.client.value().corrected(), pressed);
  EXPECT_EQ(std::get<Telemetry>(logged_as(study, "clock").at(0).fact), Telemetry{telemetry::ClockSet{400ms}});
  study.people.clear();
}

TEST(IntentLog, AClientTimeThatHasNoDateIsNotLogged) {
  ManualClock wild;
  Simulation study{small_study("sync", 1)};
  wild.advance(std::chrono::years{100'000});
  study.people.emplace_back(wild, Random{1}).connect(*study.hub);
  study.settle();
  study.act(0, intent::GiveConsent{});
  study.act(0, intent::Continue{});
  EXPECT_EQ(logged_as(study, "ready").at(0).client, std::nullopt);
}

TEST(IntentLog, WhatIsDoneOfflineIsLoggedLaterAndWhatIsDoneBeforeConsentNever) {
  Simulation study{small_study("sync", 1)};
  study.act(study.visit(), intent::Report{telemetry::Searched{.text = "before"}});
  study.act(0, intent::GiveConsent{});
  study.people[0].disconnect();
  study.act(0, intent::Report{telemetry::Searched{.text = "offline"}});
  study.people[0].connect(*study.hub);
  let_telemetry_through(study);
  const std::vector<Event> searches = logged_as(study, "search");
  ASSERT_EQ(searches.size(), 1);
  EXPECT_EQ(std::get<Telemetry>(searches[0].fact), Telemetry{telemetry::Searched{.text = "offline"}});
}

/// What the first person has sent gets so far and no further, and then their page, their line or the server may fail.
void carry_partly_then_falter(Simulation& study, Random& random) {
  const auto stage = random.next() % 4;
  if (stage >= 1) study.reach_hub(0);
  if (stage >= 2) study.hub->tick();
  ASSERT_FALSE(study.hub->flush());
  if (stage >= 3) study.settle();
  const auto mishap = random.next() % 6;
  if (mishap > 2) return;
  if (mishap == 0) study.crash();
  if (mishap == 1) study.people[0].reload();
  study.people[0].connect(*study.hub);
  study.settle();
}

TEST(IntentLog, EachInteractionIsLoggedOnceThroughReloadsDroppedLinesAndCrashes) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Simulation study{small_study("sync", 1)};
    study.start_team();
    pilot::MemoryLink& link = study.people[0];
    Random random{seed};
    std::vector<Telemetry> made;
    for (int turn = 0; turn < 60; ++turn) {
      made.emplace_back(telemetry::Searched{.text = std::to_string(turn)});
      study.dispatch(0, intent::Report{made.back()});
      if (turn % 7 == 0) study.dispatch(0, intent::SendChat{"hello"});
      study.clock.advance(600ms);
      link.client().tick();
      carry_partly_then_falter(study, random);
    }
    let_telemetry_through(study);
    std::vector<Telemetry> logged;
    for (const Event& event : logged_as(study, "search")) logged.push_back(std::get<Telemetry>(event.fact));
    EXPECT_TRUE(logged == made) << "seed " << seed << ": " << logged.size();
    EXPECT_EQ(study.logged("chat"), 9) << "seed " << seed;
  }
}

TEST(IntentLog, TheServerCutsTelemetrysTextsWhateverAClientSends) {
  Simulation study{small_study("sync", 1)};
  study.start_team();
  const std::string novel(100'000, 'x');
  const std::set<EntityId> ids{EntityId{"n:1.1"}, EntityId{"v:" + novel}};
  study.people[0].outgoing().push_back(encode(message::Observed{
      .observations = {{.what = telemetry::Searched{.text = "é" + novel}}, {.what = telemetry::Collapsed{ids}}}}));
  let_telemetry_through(study);
  EXPECT_EQ(std::get<Telemetry>(logged_as(study, "search").at(0).fact),
            Telemetry{telemetry::Searched{.text = "é" + novel.substr(0, 199)}});
  const auto has_short_one = [](const Event& event) {
    return std::get<Telemetry>(event.fact) == Telemetry{telemetry::Collapsed{{EntityId{"n:1.1"}}}};
  };
  EXPECT_EQ(std::ranges::count_if(logged_as(study, "collapsed"), has_short_one), 1);
}

}  // namespace
}  // namespace tandem
