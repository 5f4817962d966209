#include "harness/results/export.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "harness/results/codebook.hpp"
#include "harness/results/records.hpp"
#include "harness/results/report.hpp"
#include "harness/results/report/evidence.hpp"
#include "harness/results/report/sections.hpp"
#include "harness/results/tables.hpp"
#include "harness/study/flow/places.hpp"
#include "harness/study/flow/timekeeping.hpp"
#include "harness/study/rules/director.hpp"
#include "support/files.hpp"
#include "tests/harness/study/edited_study.hpp"

namespace tandem::results {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Names = std::vector<std::string>;

/// These columns of each row, joined by commas.
Names rows(const analysis::Table& table, const Names& columns) {
  Names lines;
  for (std::size_t row = 0; row < table.row_count(); ++row) {
    Names cells;
    for (const std::string& name : columns) cells.emplace_back(table.cell(row, table.find_column(name).value()));
    lines.push_back(fmt::to_string(fmt::join(cells, ",")));
  }
  return lines;
}

/// Two trials, Sync before None although the study lists None first, each with a limit and one questionnaire.
EditedStudy small_study() {
  EditedStudy study;
  study
      .design(R"("conditions": [{"id": "none", "mode": "none"}, {"id": "sync", "mode": "sync", "features": ["chat"]}],
                 "orders": [{"id": "X", "conditions": ["sync", "none"]}], "tasks": ["slime", "beholder"])",
              R"(, {"type": "questionnaire", "questionnaire": "after"})")
      .replace(R"({"type": "task"})", R"({"type": "task", "limit_minutes": 10})")
      .write("questionnaires/after.json", R"({"format": 1, "title": "After", "pages": [
        {"each": {"optional": true}, "items": [
          {"id": "ease", "type": "likert", "text": "Easy?", "min": 1, "max": 5, "reversed": true},
          {"id": "partner", "type": "likert", "text": "Partner?", "min": 1, "max": 5, "needs_collaboration": true},
          {"id": "best", "type": "ranking", "text": "Best?", "options": [{"id": "a", "text": "A"}, {"id": "b", "text": "B"}]}]}],
        "scales": [{"id": "strain", "rule": "sum", "items": ["ease"], "multiplier": 10}]})");
  return study;
}

/// A study that is run through the director into a database.
class Export : public testing::Test {
 protected:
  Director director() {
    return {flow_, clock_.now(),
            [this](const Event& event, const Branch::Outcome&) { log_.push_back(record_of(event)); }};
  }

  void serve(const EditedStudy& study = small_study(), Duration downtime = {}) {
    clock_.advance(downtime);
    director().start_server(study.files(), false, downtime);
  }

  void submit(ParticipantId id, Request request) {
    const Submission submission{
        .origin = {id, ++requests_}, .step = flow_.participant(id).step, .request = std::move(request)};
    ASSERT_EQ(director().submit(id, submission), "");
  }

  /// Consents, and goes on to pairing.
  ParticipantId arrive() {
    const auto hash = fmt::format("secret-hash-{}", flow_.participants().size());
    const ParticipantId id =
        director().consent(hash, {.device = {.browser = "Firefox 140", .width = 1920, .height = 1080}});
    director().connect(id, 0);
    submit(id, request::Continue{});
    return id;
  }

  void both(ParticipantId first, const Request& request) {
    submit(first, request);
    submit(first + 1, request);
  }

  void wait(Duration duration) {
    clock_.advance(duration);
    keep_time(director().course());
  }

  /// The first member is done after 100 s and the second after 160 s. The first answers `ease` with 2, give or take
  /// rounding.
  void do_trial(ParticipantId first) {
    both(first, request::Continue{});
    wait(100s);
    submit(first, request::SetDone{});
    wait(60s);
    submit(first + 1, request::SetDone{});
    submit(first, request::SetAnswer{"ease", {.state = AnswerState::answered, .number = 2.0000000000000004}});
  }

  ParticipantId arrive_in_pair() {
    const ParticipantId first = arrive();
    arrive();
    return first;
  }

  void run_team() {
    const ParticipantId first = arrive_in_pair();
    for (int trial = 0; trial < 2; ++trial) {
      do_trial(first);
      both(first, request::Continue{});
    }
  }

  void grade_waiting_trees() {
    while (!flow_.ungraded().empty()) director().award({.position = flow_.ungraded().front().position, .total = 1});
  }

  const Flow& flow() const { return flow_; }

  Dataset data() const {
    Store store = Store::in_memory();
    store.append(log_, clock_.now());
    return Dataset{std::move(store)};
  }

  std::string exported(Sheet sheet) const {
    export_tables(data(), out());
    return *read_file(out() / file_name(sheet), 1);
  }

  std::filesystem::path out() const { return folder_.path() / "out"; }

 private:
  ManualClock clock_;
  Flow flow_;
  std::vector<Record> log_;
  std::uint32_t requests_ = 0;
  TemporaryFolder folder_;
};

TEST_F(Export, WithNoParticipantsEachTableHasItsHeader) {
  serve();
  EXPECT_THAT(exported(Sheet::participants),
              StartsWith("participant,team,order,status,excluded,reason,study_version,simulated,browser,"));
  EXPECT_EQ(exported(Sheet::trials),
            "participant,team,order,position,task,condition,outcome,seconds,own_seconds,team_seconds,paused_seconds,"
            "simulated,role,finished,limit_seconds\r\n");
  EXPECT_THAT(exported(Sheet::responses),
              StartsWith("participant,team,position,condition,questionnaire,item,value,state,"));
  EXPECT_THAT(exported(Sheet::scores),
              testing::MatchesRegex("participant,team,order,position,task,condition,outcome,seconds,correctness,"
                                    "seconds_when_correct,own_seconds,team_seconds,finished,limit_seconds,strain,"
                                    "partner,best,active_seconds,[a-z_,]*,chat_seconds,simulated\r\n"));
  EXPECT_THAT(exported(Sheet::events), StartsWith("sequence,time,participant,team,condition,kind,details,"));
  EXPECT_EQ(exported(Sheet::chat),
            "time,participant,team,condition,text,elapsed_seconds,simulated,position,seconds,sequence\r\n");
  EXPECT_THAT(exported(Sheet::codebook), StartsWith("file,name,type,meaning,"));
}

TEST_F(Export, TimeIsTheTeamsInEveryMode) {
  serve();
  run_team();
  grade_waiting_trees();
  for (const analysis::Table& table : {trials_table(data()), scores_table(data())}) {
    EXPECT_THAT(rows(table, {"participant", "condition", "seconds", "own_seconds", "team_seconds", "finished"}),
                testing::UnorderedElementsAre("P1,sync,160,100,160,1", "P1,none,160,100,160,1", "P2,sync,160,160,160,1",
                                              "P2,none,160,160,160,1"));
  }
  EXPECT_THAT(rows(scores_table(data()), {"seconds_when_correct"}), ElementsAre("160", "160", "160", "160"));
}

TEST_F(Export, AStoppedTrialHasNoTimesAndALimitHasItsExtensions) {
  serve();
  const ParticipantId first = arrive_in_pair();
  both(first, request::Continue{});
  director().course().record(flow().participant(first), event::TimeExtended{90s});
  wait(20min);
  both(first, request::Continue{});
  both(first, request::Continue{});
  wait(30s);
  submit(first, request::SetDone{});
  director().course().move_on(flow().participant(first + 1));
  grade_waiting_trees();
  for (const analysis::Table& table : {trials_table(data()), scores_table(data())}) {
    EXPECT_THAT(rows(table, {"outcome", "seconds", "own_seconds", "team_seconds", "finished", "limit_seconds"}),
                testing::UnorderedElementsAre("timeout,690,690,690,0,690", "timeout,690,690,690,0,690",
                                              "stopped,,,,,600", "stopped,,,,,600"));
  }
  EXPECT_THAT(rows(scores_table(data()), {"seconds_when_correct"}), ElementsAre("", "690", "", "690"));
}

TEST_F(Export, AStudysOwnColumnKeepsANameThatATrialsMeasureHas) {
  const std::string plan =
      R"("plan": {"measures": [{"id": "finished", "test": "t"}, {"id": "trial_finished", "test": "t"}]}, "tasks":)";
  serve(small_study()
            .replace("questionnaires/after.json", R"("id": "strain")", R"("id": "finished")")
            .replace(R"("tasks":)", plan));
  run_team();
  EXPECT_THAT(rows(scores_table(data()), {"finished", "trial_finished"}), ElementsAre("40,1", "40,1", ",1", ",1"));
  EXPECT_EQ(data().study().plan.measures.at(0).label, "finished");
  EXPECT_EQ(data().study().plan.measures.at(1).label, "Finished in time");
}

TEST_F(Export, TheReportTellsOfADepartureFromThePlanEvenOnceItIsTakenBack) {
  const auto plan_told = [&] {
    return to_string(std::get<reports::Paragraph>(plan_section(evidence_of(data())).blocks.at(0)).text);
  };
  serve();
  run_team();
  EXPECT_THAT(plan_told(), testing::EndsWith("The latest version has the same plan."));
  serve(small_study().replace("questionnaires/after.json", R"("multiplier": 10)", R"("multiplier": 20)"));
  EXPECT_THAT(plan_told(), testing::EndsWith(", which differs in its scoring."));
  run_team();
  serve();
  EXPECT_THAT(plan_told(),
              testing::EndsWith("1 team took part in version 2, which departs from the fixed plan in its scoring."));
}

TEST_F(Export, ATimeoutCountsAtTheLimitWithoutDowntimeAndSparesWhoeverFinishedAlone) {
  serve();
  const ParticipantId first = arrive_in_pair();
  for (int trial = 0; trial < 2; ++trial) {
    both(first, request::Continue{});
    serve(small_study(), 1h);
    for (const ParticipantId id : {first, first + 1}) director().connect(id, id);
    wait(1500ms);
    submit(first, request::SetDone{});
    wait(20min);
    both(first, request::Continue{});
  }
  EXPECT_THAT(
      rows(trials_table(data()), {"condition", "outcome", "seconds", "own_seconds", "paused_seconds", "finished"}),
      ElementsAre("sync,timeout,600,1.5,3600,0", "none,completed,600,1.5,3600,0", "sync,timeout,600,600,3600,0",
                  "none,timeout,600,600,3600,0"));
}

EditedStudy excluding(const std::string& rules) {
  return small_study().replace(R"("tasks":)", R"("plan": {"measures": [], "exclude": )" + rules + R"(}, "tasks":)");
}

TEST_F(Export, OneMembersShortTrialExcludesTheTeamByTheRuleThatWasFixedAtTheFirstConsent) {
  serve(excluding(R"({"under_seconds": 1})"));
  serve(excluding(R"({"under_seconds": 101})"));
  run_team();
  serve(excluding(R"({"under_seconds": 100})"));
  EXPECT_THAT(rows(participants_table(data()), {"reason"}), ElementsAre("team was too fast", "team was too fast"));
  EXPECT_EQ(scores_table(data()).row_count(), 0);
}

TEST_F(Export, ARuleThatCameLaterExcludesOnlyFromExploratoryAnalyses) {
  serve(excluding(R"({"under_seconds": 100, "timeout": true})"));
  run_team();
  serve(excluding(R"({"under_seconds": 101})"));
  EXPECT_EQ(scores_table(data()).row_count(), 4);
  EXPECT_THAT(evidence_of(data()).excluded_later, ElementsAre("P1", "P2"));
}

TEST_F(Export, ThePlanCanExcludeForTimeoutsAndForFailedChecks) {
  serve(excluding(R"({"timeout": true, "failed_checks": 2})")
            .replace("questionnaires/after.json", R"("reversed": true)", R"("accept": {"min": 3})"));
  run_team();
  const ParticipantId first = arrive_in_pair();
  for (int trial = 0; trial < 2; ++trial) {
    both(first, request::Continue{});
    wait(20min);
    both(first, request::SetAnswer{"ease", {.state = AnswerState::answered, .number = trial == 0 ? 1 : 5}});
    both(first, request::Continue{});
  }
  EXPECT_THAT(rows(participants_table(data()), {"reason"}),
              ElementsAre("team failed attention checks", "team failed attention checks", "team ran out of time",
                          "team ran out of time"));
}

TEST_F(Export, ScoresHoldCompleteTeamsInTheStudysOrderAndEveryoneIsAccountedFor) {
  serve();
  run_team();
  const ParticipantId third = arrive_in_pair();
  do_trial(third);
  both(third, request::Continue{});
  submit(third, request::Continue{});
  both(arrive_in_pair(), request::Continue{});
  arrive();
  EXPECT_THAT(rows(scores_table(data()), {"participant", "position", "task", "condition", "strain"}),
              ElementsAre("P1,2,beholder,none,40", "P1,1,slime,sync,40", "P2,2,beholder,none,", "P2,1,slime,sync,"));
  EXPECT_THAT(rows(participants_table(data()), {"team", "status", "excluded", "reason"}),
              ElementsAre("T1,finished,false,", "T1,finished,false,", "T2,unfinished,true,did not finish",
                          "T2,unfinished,true,did not finish", "T3,unfinished,true,did not finish",
                          "T3,unfinished,true,did not finish", ",unfinished,true,not paired"));
  EXPECT_EQ(rows(trials_table(data()), {"participant", "outcome", "seconds"}).back(), "P6,unfinished,");
}

TEST_F(Export, ATeamWhoseMemberLeftAfterTheLastTrialIsAnalysedAndKeepsItsPlaceUnlessTheyWithdrew) {
  serve();
  const ParticipantId first = arrive_in_pair();
  do_trial(first);
  both(first, request::Continue{});
  do_trial(first);
  submit(first, request::Continue{});
  director().disconnect(first + 1);
  EXPECT_EQ(scores_table(data()).row_count(), 4);
  wait(2h);
  EXPECT_THAT(rows(participants_table(data()), {"status", "excluded"}),
              ElementsAre("finished,false", "dropped_out,false"));
  EXPECT_THAT(rows(scores_table(data()), {"seconds", "strain"}), ElementsAre("160,40", "160,40", "160,", "160,"));
  EXPECT_EQ(data().standing(flow().participant(first + 1)), Standing::included);
  EXPECT_EQ(Places(flow(), flow().study(1)).teams_with({}), 1);

  submit(first + 1, request::Withdraw{});
  EXPECT_THAT(rows(participants_table(data()), {"reason"}), ElementsAre("partner did not finish", "withdrew"));
  EXPECT_EQ(scores_table(data()).row_count(), 0);
  EXPECT_EQ(Places(flow(), flow().study(1)).teams_with({}), 0);
}

TEST_F(Export, ResponsesAreAsGivenWithARowForEachRankedOption) {
  serve();
  const ParticipantId first = arrive_in_pair();
  do_trial(first);
  submit(first, request::SetAnswer{"best", {.state = AnswerState::answered, .choices = {"b", "a"}}});
  both(first, request::Continue{});
  do_trial(first);
  Names lines = rows(responses_table(data()), {"condition", "item", "value", "state", "rank", "shown", "time"});
  lines.resize(7);
  EXPECT_THAT(lines, ElementsAre("sync,ease,2,answered,,1,2000-01-01T00:02:40.000Z", "sync,partner,,unanswered,,2,",
                                 "sync,best,b,answered,1,3,2000-01-01T00:02:40.000Z",
                                 "sync,best,a,answered,2,3,2000-01-01T00:02:40.000Z",
                                 "none,ease,2,answered,,1,2000-01-01T00:05:20.000Z", "none,best,,unanswered,,2,",
                                 "none,partner,,not_applicable,,,"));
}

TEST_F(Export, EachTeamIsScoredByItsOwnVersion) {
  serve();
  run_team();
  serve(small_study().replace("questionnaires/after.json", R"("id": "strain")", R"("id": "load")"));
  run_team();
  EXPECT_THAT(rows(scores_table(data()), {"participant", "strain", "load"}),
              testing::IsSupersetOf({"P1,40,", "P3,,40"}));
  EXPECT_THAT(rows(participants_table(data()), {"study_version"}), ElementsAre("1", "1", "2", "2"));
  EXPECT_THAT(rows(codebook_table(data().flow()), {"file", "name", "study_version"}),
              testing::IsSupersetOf({"scores.csv,strain,1", "scores.csv,load,2", "responses.csv,ease,2"}));
}

TEST_F(Export, ChatStaysTextAndEventsNameTheirCondition) {
  serve();
  const ParticipantId first = arrive_in_pair();
  both(first, request::Continue{});
  submit(first, request::Chat{"=1+1, \"ok\"\n好"});
  EXPECT_THAT(exported(Sheet::chat),
              HasSubstr("\r\n2000-01-01T00:00:00.000Z,P1,T1,sync,\"'=1+1, \"\"ok\"\"\n好\",0,false,1,0,17\r\n"));
  EXPECT_THAT(exported(Sheet::events), HasSubstr(",,T1,sync,trial_started,"));
  EXPECT_THAT(exported(Sheet::events), HasSubstr(",P1,,,consented,"));
}

TEST_F(Export, ChatIsTimedFromItsTrialsStartWithPausesIncluded) {
  serve(small_study().replace(R"(["sync", "none"])", R"(["none", "sync"])"));
  const ParticipantId first = arrive_in_pair();
  do_trial(first);
  both(first, request::Continue{});
  both(first, request::Continue{});
  wait(2500ms);
  serve(small_study(), 1min);
  submit(first, request::Chat{"back"});
  EXPECT_THAT(exported(Sheet::chat), testing::EndsWith(",sync,back,222.5,false,2,62.5,32\r\n"));
}

TEST_F(Export, NoTableHoldsATokensHashOrASolution) {
  serve();
  run_team();
  export_tables(data(), out(), Disclosure::outside_ids);
  for (const Sheet sheet : all_sheets) {
    EXPECT_THAT(*read_file(out() / file_name(sheet), 1),
                Not(testing::AnyOf(HasSubstr("secret-hash"), HasSubstr("binary_selector"))));
  }
}

TEST_F(Export, AResearchersOwnFileIsNeverReplaced) {
  serve();
  write_file(out() / "scores.csv", "name,grade\n");
  EXPECT_THROW(export_tables(data(), out()), Refusal);
  EXPECT_EQ(*read_file(out() / "scores.csv", 1), "name,grade\n");
  EXPECT_FALSE(std::filesystem::exists(out() / "participants.csv"));
}

TEST_F(Export, SimulatedDataReplacesItselfButNeverRealData) {
  serve();
  Store store = Store::in_memory();
  const Event defined{.fact = event::StudyDefined{.files = small_study().files(), .simulated = true}};
  store.append(std::array{record_of(defined)}, {});
  const Dataset simulated{std::move(store)};
  export_tables(simulated, out());
  export_tables(simulated, out());
  const std::string real = exported(Sheet::events);
  EXPECT_THROW(export_tables(simulated, out()), Refusal);
  EXPECT_EQ(*read_file(out() / "events.csv", 1), real);
}

TEST_F(Export, AMissingDatabaseIsRefusedAndNotCreated) {
  EXPECT_THAT([&] { Dataset::open(out()); }, testing::ThrowsMessage<Refusal>(HasSubstr("--pilot")));
  EXPECT_FALSE(std::filesystem::exists(out()));
}

}  // namespace
}  // namespace tandem::results
