#include "harness/client/participant/interruptions.hpp"

#include <gmock/gmock.h>

#include "tests/support/simulation.hpp"

namespace tandem {
namespace {

using namespace std::chrono_literals;

class Interruptions : public testing::Test {
 protected:
  void pass(Duration time) {
    study.clock.advance(time);
    study.hub->tick();
    study.settle();
  }

  std::optional<Time> halt(std::size_t person) { return halted_at(study.model(person), study.clock.now()); }

  /// Why the first person is called back by what happens.
  std::string_view call_after(const std::function<void()>& happening) {
    const Screen before = study.model(0).screen;
    happening();
    study.settle();
    return summons(before, study.model(0).screen);
  }

  Simulation study{small_study("sync")};
};

TEST_F(Interruptions, ABriefDropHaltsNobodyAndALongerOneHaltsBothAtTheSameMoment) {
  study.start_team();
  const Time dropped = study.clock.now();
  study.people[1].disconnect();
  pass(brief_drop - 1ms);
  EXPECT_EQ(halt(0), std::nullopt);
  EXPECT_EQ(halt(1), std::nullopt);
  pass(1ms);
  pass(20s);
  EXPECT_EQ(halt(0), dropped + brief_drop);
  EXPECT_EQ(halt(1), dropped + brief_drop);

  EXPECT_EQ(call_after([&] { study.people[1].connect(*study.hub); }), "The task goes on");
  EXPECT_EQ(halt(0), std::nullopt);
  EXPECT_EQ(halt(1), std::nullopt);
}

TEST_F(Interruptions, WhoeverWaitsIsCalledBackWhenTheWaitIsOver) {
  study.consent();
  EXPECT_EQ(call_after([&] { study.consent(); }), "Your team is here");
  EXPECT_EQ(call_after([&] { study.act(0, intent::Continue{}); }), "");
  EXPECT_EQ(call_after([&] { study.act(1, intent::Continue{}); }), "The task has started");
  EXPECT_EQ(call_after([&] { study.act(0, intent::SetDone{true}); }), "");
  EXPECT_EQ(call_after([&] { study.act(1, intent::SetDone{true}); }), "The study goes on");
}

TEST_F(Interruptions, WhoeverActsLastIsNotCalledBack) {
  study.consent();
  study.consent();
  for (const Intent& intent : {Intent{intent::Continue{}}, Intent{intent::SetDone{true}}}) {
    study.act(1, intent);
    EXPECT_EQ(call_after([&] { study.act(0, intent); }), "");
  }
}

TEST(IdentityInLink, TellsPeopleApartAndIsFitForAFileName) {
  const auto identity = [](pilot::MemoryLink::Query query) {
    return identity_in_link([&](const std::string& name) { return query[name]; });
  };
  EXPECT_EQ(identity({{"SESSION_ID", "7"}}), "");
  EXPECT_EQ(identity({{"PROLIFIC_PID", "a/b"}, {"SESSION_ID", "7"}}), "PROLIFIC_PID=a%2Fb");
  EXPECT_EQ(identity({{"survey_code", "7"}}), "survey_code=7");
  EXPECT_EQ(identity({{"link", "abc"}, {"PROLIFIC_PID", "7"}}), "link=abc");
}

}  // namespace
}  // namespace tandem
