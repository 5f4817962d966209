#include <fmt/format.h>
#include <gmock/gmock.h>

#include "analysis/reading/read_table.hpp"
#include "analysis/table/lookup.hpp"
#include "harness/pilot/pilot.hpp"
#include "harness/results/export.hpp"
#include "harness/results/records.hpp"
#include "harness/results/report.hpp"
#include "harness/results/report/run_plan.hpp"
#include "harness/results/report/sections.hpp"
#include "harness/results/tables.hpp"
#include "harness/study/flow/timekeeping.hpp"
#include "harness/study/rules/director.hpp"
#include "support/files.hpp"
#include "tests/harness/study/edited_study.hpp"

namespace tandem::results {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// The paragraphs of the sections Participants and Method.
std::string method_of(const Dataset& data) {
  const Evidence evidence = evidence_of(data);
  std::string text;
  for (const reports::Section& section :
       {participants_section(evidence, Responses{evidence}), method_section(evidence, run_plan(evidence))}) {
    for (const reports::Block& block : section.blocks) {
      if (const auto* paragraph = std::get_if<reports::Paragraph>(&block)) text += to_string(paragraph->text) + "\n";
    }
  }
  return text;
}

std::size_t times_said(const std::string& text, std::string_view words) {
  std::size_t count = 0;
  for (std::size_t at = text.find(words); at != std::string::npos; at = text.find(words, at + 1)) ++count;
  return count;
}

constexpr auto alone_then_together = R"("conditions": [{"id": "none", "mode": "none"}, {"id": "sync", "mode": "sync"}],
    "orders": [{"id": "X", "conditions": ["none", "sync"]}], "tasks": ["slime", "beholder"])";

/// Trials of 10 minutes, and then one optional page.
EditedStudy study_with_a_last_page(const std::string& keys = alone_then_together) {
  EditedStudy study;
  study.design(keys + R"(, "plan": {"measures": [{"id": "seconds", "test": "t", "primary": true}]})")
      .replace(R"({"type": "task"})", R"({"type": "task", "limit_minutes": 10})")
      .replace(R"({"type": "practice", "task": "warm_up"})", R"({"type": "questionnaire", "questionnaire": "about"})")
      .replace(R"({"type": "end")", R"({"type": "questionnaire", "questionnaire": "last"}, {"type": "end")")
      .write("questionnaires/about.json", R"({"format": 1, "title": "About", "pages": [{"items": [
        {"id": "age", "type": "number", "text": "Age?", "min": 18, "max": 99, "optional": true}]}]})")
      .write("questionnaires/last.json", R"({"format": 1, "title": "Last", "pages": [{"items": [
        {"id": "remarks", "type": "long_text", "text": "Anything else?", "optional": true}]}]})");
  return study;
}

/// Pairs go through a study by way of the director. Each is named by its first member.
class Method : public testing::Test {
 protected:
  Director director() {
    return {flow_, clock_.now(),
            [this](const Event& event, const Branch::Outcome&) { log_.push_back(record_of(event)); }};
  }
  const Participant& person(ParticipantId id) const { return flow_.participant(id); }

  void serve(const EditedStudy& study = study_with_a_last_page()) { director().start_server(study.files(), false, {}); }

  void submit(ParticipantId id, Request request) {
    const Submission submission{.origin = {id, ++requests_}, .step = person(id).step, .request = std::move(request)};
    ASSERT_EQ(director().submit(id, submission), "");
  }

  void both(ParticipantId pair, const Request& request) {
    submit(pair, request);
    submit(pair + 1, request);
  }

  void wait(Duration duration) {
    clock_.advance(duration);
    keep_time(director().course());
  }

  static std::string token_of(std::size_t id) { return fmt::format("token-{}", id); }

  ParticipantId arrive(std::optional<double> age = {}) {
    const ParticipantId id = director().consent(token_of(flow_.participants().size() + 1), {});
    director().connect(id, 0);
    if (age) submit(id, request::SetAnswer{"age", {.state = AnswerState::answered, .number = age}});
    submit(id, request::Continue{});
    return id;
  }

  ParticipantId pair_up() {
    const ParticipantId pair = arrive();
    arrive();
    return pair;
  }

  /// The next two to arrive will have its links.
  void book() {
    const std::size_t last = flow_.participants().size();
    director().course().record(0, 0,
                               event::Booked{.label = "Lab", .token_hashes = {token_of(last + 1), token_of(last + 2)}});
  }

  void do_trials(ParticipantId pair, int count) {
    for (; count > 0; --count) {
      both(pair, request::Continue{});
      wait(100s);
      both(pair, request::SetDone{});
    }
  }

  void finish(ParticipantId pair, int trials = 2) {
    do_trials(pair, trials);
    both(pair, request::Continue{});
  }

  Dataset data() const {
    Store store = Store::in_memory();
    store.append(log_, clock_.now());
    return Dataset{std::move(store)};
  }

  /// Six pairs: one booked, one with an extension that it used up, one with a stopped trial, one with an excluded
  /// member, one whose member left on the last page, and one that broke up in a trial.
  void run_eventful_study() {
    serve();
    book();
    finish(pair_up());

    const ParticipantId extended = pair_up();
    both(extended, request::Continue{});
    director().course().record(person(extended), event::TimeExtended{5min});
    wait(15min);
    finish(extended, 1);

    const ParticipantId stopped = pair_up();
    both(stopped, request::Continue{});
    director().course().move_on(person(stopped));
    finish(stopped, 1);

    const ParticipantId excluded = pair_up();
    finish(excluded);
    director().course().record(person(excluded), event::Excluded{"<b>knew the task"});

    const ParticipantId late = pair_up();
    do_trials(late, 2);
    submit(late, request::Continue{});
    director().disconnect(late + 1);
    wait(2h);

    const ParticipantId broken = pair_up();
    do_trials(broken, 1);
    both(broken, request::Continue{});
    director().course().end_session(person(broken), Ending::dropped_out);
  }

 private:
  ManualClock clock_;
  Flow flow_;
  std::vector<Record> log_;
  std::uint32_t requests_ = 0;
};

TEST_F(Method, AgreesWithTheExportAfterAStopAnExtensionABookingAnExclusionAndALateDropOut) {
  run_eventful_study();
  const TemporaryFolder folder;
  export_tables(data(), folder.path());
  const auto exported = [&](const char* name) { return *analysis::read_table(folder.path() / name); };
  const analysis::Table people = exported("participants.csv");
  const analysis::Table trials = exported("trials.csv");
  const analysis::Table scores = exported("scores.csv");
  const analysis::Table bookings = outside_ids_table(data());
  const auto people_with = [&](const std::vector<analysis::Filter>& where) {
    return rows_passing(people, where).size();
  };
  const auto trials_with = [&](const std::vector<analysis::Filter>& where) {
    return rows_passing(trials, where).size() / 2;
  };
  const std::string page = report_page(data());
  const auto expect_said = [&](const std::string& from_export, std::string_view expected) {
    EXPECT_EQ(from_export, expected);
    EXPECT_EQ(times_said(page, from_export), 1) << from_export << "\n" << method_of(data());
  };

  expect_said(fmt::format("In all, {} participants consented", people.row_count()),
              "In all, 12 participants consented");
  expect_said(fmt::format("through one open link ({}) and personal links ({}).",
                          people.row_count() - bookings.row_count(), bookings.row_count()),
              "through one open link (10) and personal links (2).");
  expect_said(fmt::format("We analysed {}, in {} teams of 2.", distinct(scores, "participant").size(),
                          distinct(scores, "team").size()),
              "We analysed 8, in 4 teams of 2.");
  expect_said(fmt::format("Of those analysed, {} dropped out after the last trial;",
                          people_with({{"status", "dropped_out"}, {"excluded", "false"}})),
              "Of those analysed, 1 dropped out after the last trial;");
  expect_said(fmt::format("Of the {} left out, {} dropped out during trial 2; {} had a partner who was excluded; {} "
                          "lost a partner during trial 2; {} was excluded by the researcher after their session",
                          people_with({{"excluded", "true"}}), people_with({{"reason", "did not finish"}}),
                          people_with({{"reason", "partner excluded"}}), people_with({{"status", "partner_left"}}),
                          people_with({{"reason", "excluded by the researcher"}})),
              "Of the 4 left out, 1 dropped out during trial 2; 1 had a partner who was excluded; 1 lost a partner "
              "during trial 2; 1 was excluded by the researcher after their session");
  EXPECT_THAT(distinct(trials, "limit_seconds"), ElementsAre("600", "900"));
  expect_said(
      fmt::format("a time limit of 10 minutes. Of the {} trials that began (analysed or not), {} was extended "
                  "by the researcher, to 15 minutes; {} ran out of time; {} was abandoned when a member left; "
                  "{} was stopped by the researcher.",
                  trials_with({}), trials_with({{"limit_seconds", "900"}}), trials_with({{"outcome", "timeout"}}),
                  trials_with({{"outcome", "abandoned"}}), trials_with({{"outcome", "stopped"}})),
      "a time limit of 10 minutes. Of the 12 trials that began (analysed or not), 1 was extended by the "
      "researcher, to 15 minutes; 1 ran out of time; 1 was abandoned when a member left; 1 was stopped by the "
      "researcher.");

  EXPECT_THAT(distinct(scores, "seconds", {{"outcome", "timeout"}}), ElementsAre("900"));
  EXPECT_THAT(distinct(scores, "seconds", {{"outcome", "stopped"}}), ElementsAre());
  EXPECT_EQ(times_said(page, "were capped at the trial’s limit; a trial that was stopped has none."), 1);
  EXPECT_EQ(times_said(page, "Finally, those who stayed answered"), 1);
  EXPECT_EQ(times_said(page, "<b>knew"), 0);
  EXPECT_GT(times_said(page, "&lt;b&gt;knew the task"), 0);
}

TEST_F(Method, TheAppendixListsEachIrregularTrialAndEachOrder) {
  run_eventful_study();
  const Dataset logged = data();
  const Evidence evidence = evidence_of(logged);
  std::vector<std::string> rows;
  for (const reports::Block& block : design_section(evidence, Responses{evidence}).blocks) {
    const auto* grid = std::get_if<reports::Grid>(&block);
    if (grid == nullptr) continue;
    for (const reports::Grid::Row& row : grid->groups.at(0).rows) rows.push_back(to_string(joined(row, "|")));
  }
  using testing::MatchesRegex;
  EXPECT_THAT(rows, ElementsAre(MatchesRegex(R"(X\|none .* → sync .*\|6\|4)"),
                                MatchesRegex(R"(T2\|1\|none .*\|15 minutes \(extended\)\|Ran out of time\|Yes)"),
                                MatchesRegex(R"(T3\|1\|none .*\|10 minutes\|Stopped\|Yes)"),
                                MatchesRegex(R"(T6\|2\|sync .*\|10 minutes\|Abandoned\|No)")));
}

TEST_F(Method, OfAnUneventfulStudyOfBookedTeamsMentionsNothingElse) {
  serve();
  book();
  finish(pair_up());
  EXPECT_THAT(method_of(data()),
              AllOf(HasSubstr("They came in through personal links."), HasSubstr("We analysed 2, in 1 team of 2."),
                    HasSubstr("Every trial was completed, and none was extended."),
                    HasSubstr("Conditions were not counterbalanced"), HasSubstr("Tasks were not counterbalanced"),
                    Not(HasSubstr("open link")), Not(HasSubstr("stopped")), Not(HasSubstr("References"))));
}

TEST_F(Method, SaysThatTheOnlyTeamWasExcludedAndNotThatNoneFinished) {
  serve();
  finish(pair_up());
  director().course().record(person(1), event::Excluded{"a test run"});
  EXPECT_THAT(method_of(data()), AllOf(HasSubstr("None is analysed."), HasSubstr("1 was excluded by the researcher")));
  EXPECT_EQ(times_said(report_page(data()), "has finished"), 0);

  director().course().record(person(1), event::Excluded{""});
  EXPECT_THAT(method_of(data()), HasSubstr("We analysed 2"));
}

TEST_F(Method, GivesTheAgesOfThoseAnalysedWhoGaveOne) {
  serve();
  for (const std::optional<double> age : {std::optional{20.0}, {30.0}, {40.0}, {}}) {
    if (const ParticipantId id = arrive(age); id % 2 == 0) finish(id - 1);
  }
  arrive(99);
  EXPECT_THAT(method_of(data()),
              AllOf(HasSubstr("The ages of the 3 who gave one ran from 20 to 40 (M = 30.0, SD = 10.0)."),
                    HasSubstr("Of the 1 left out, 1 was still taking part.")));
}

TEST_F(Method, ClaimsNoEditorOrSharingForAnOutsideTool) {
  serve(study_with_a_last_page(R"("conditions": [{"id": "a", "mode": "live", "tool": "https://tool.test/a?key=secret"},
    {"id": "b", "mode": "sync", "tool": "https://me:secret@tool.test/a"}], "orders": "all", "tasks": ["slime", "beholder"])"));
  finish(pair_up());
  EXPECT_THAT(method_of(data()),
              AllOf(HasSubstr("Participants worked in an outside tool (https://tool.test/a)"), Not(HasSubstr("secret")),
                    Not(HasSubstr("behaviour trees")), Not(HasSubstr("editor")), Not(HasSubstr("shared"))));
}

TEST_F(Method, SaysThatRolesSwappedOnlyIfTheyDid) {
  const std::string roles = R"("swap_roles": true, "roles": [{"id": "driver", "may_change": ["trees"]},
                                                            {"id": "guide", "may_change": ["variables"]}], )";
  serve(study_with_a_last_page(roles + alone_then_together));
  finish(pair_up());
  EXPECT_THAT(method_of(data()),
              AllOf(HasSubstr("roles driver and guide, except when they worked alone."), Not(HasSubstr("swapped"))));

  serve(study_with_a_last_page(roles + R"(
    "conditions": [{"id": "a", "mode": "live"}, {"id": "none", "mode": "none"}, {"id": "b", "mode": "sync"}],
    "orders": [{"id": "Y", "conditions": ["a", "none", "b"]}], "tasks": ["slime", "beholder", "turtleshell"])"));
  finish(pair_up(), 3);
  director().course().record(person(1), event::Excluded{"a test run"});
  EXPECT_THAT(distinct(trials_table(data()), "role", {{"participant", "P3"}}), ElementsAre("driver", "guide"));
  EXPECT_THAT(method_of(data()), HasSubstr("Members swapped roles from each trial together to the next."));
}

TEST_F(Method, GivesEachVersionsLimitWithTheTeamsThatHadIt) {
  serve();
  finish(pair_up());
  serve(study_with_a_last_page().replace(R"("limit_minutes": 10)", R"("limit_minutes": 20)"));
  finish(pair_up());
  EXPECT_THAT(method_of(data()),
              AllOf(HasSubstr("version 1 of the study, for 1 team: A trial began with a time limit of 10 minutes."),
                    HasSubstr("version 2 of the study, for 1 team: A trial began with a time limit of 20 minutes."),
                    HasSubstr("none was extended")));
}

TEST_F(Method, DefinesOnlyTheTimeThatThePlanUsesAndCallsItCappedOnlyUnderALimit) {
  serve(study_with_a_last_page()
            .replace(R"("id": "seconds")", R"("id": "own_seconds")")
            .replace(R"(, "limit_minutes": 10)", ""));
  finish(pair_up());
  EXPECT_THAT(method_of(data()), AllOf(HasSubstr("Own completion time was each person’s"), HasSubstr("no time limit"),
                                       Not(HasSubstr("last member")), Not(HasSubstr("capped"))));
}

TEST(MethodOfAPilot, IsShortNamesTheCounterbalancingAndCitesTheInstruments) {
  Store store = Store::in_memory();
  pilot::run(store, EditedStudy{}.files(), {.teams = 6});
  const std::string text = method_of(Dataset{std::move(store)});
  EXPECT_LE(std::ranges::count(text, ' ') + std::ranges::count(text, '\n'), 750) << text;
  for (const char* words :
       {"12 simulated participants consented.", "Condition (None, Async, Sync) varied within teams.",
        "Conditions were counterbalanced over all 6 possible orders, with 1 team in each.", "text chat",
        "Completion time was the team’s in every condition: it ran until the last member was done.",
        "were capped at the trial’s limit.", "(Creativity Support Index; Cherry & Latulipe, 2014)",
        "Cherry, E., & Latulipe, C. (2014)."}) {
    EXPECT_EQ(times_said(text, words), 1) << words << "\n" << text;
  }
  EXPECT_THAT(text, AllOf(Not(HasSubstr("open link")), Not(HasSubstr("Brooke"))));
}

TEST_F(Method, CallsOrdersBalancedOnlyOnceTheTeamsFillThem) {
  serve(study_with_a_last_page(R"("conditions": [{"id": "a", "mode": "none"}, {"id": "b", "mode": "sync"}],
                                  "orders": "all", "tasks": {"counterbalanced": ["slime", "beholder"]})"));
  for (int pairs = 0; pairs < 3; ++pairs) finish(pair_up());
  EXPECT_THAT(method_of(data()),
              AllOf(HasSubstr("not balanced, with 1 to 2 teams each"), Not(HasSubstr("were counterbalanced"))));
  finish(pair_up());
  EXPECT_THAT(method_of(data()),
              AllOf(HasSubstr("Conditions were counterbalanced over both orders, with 2 teams in each."),
                    HasSubstr("Tasks were counterbalanced")));
}

TEST_F(Method, NamesABalancedLatinSquareAndCitesIt) {
  serve(study_with_a_last_page(R"(
    "conditions": [{"id": "a", "mode": "none"}, {"id": "b", "mode": "sync"}, {"id": "c", "mode": "async"},
                   {"id": "d", "mode": "live"}],
    "orders": "balanced_latin_square", "tasks": ["slime", "slime", "slime", "slime"])"));
  for (int pairs = 0; pairs < 4; ++pairs) finish(pair_up(), 4);
  EXPECT_THAT(method_of(data()),
              AllOf(HasSubstr("over the 4 orders of a balanced Latin square (Williams, 1949), with 1 team in each."),
                    HasSubstr("Williams, E. J. (1949).")));
}

TEST_F(Method, DescribesEachFactorOnceAndCitesAScaleByItsItems) {
  EditedStudy study;
  study
      .design(
          R"(
    "factors": [{"id": "talk", "between": true, "levels": [{"id": "quiet"}, {"id": "chat"}]},
                {"id": "sharing", "levels": [{"id": "async"}, {"id": "live"}]}],
    "conditions": [{"id": "aq", "mode": "async", "features": [], "levels": {"sharing": "async", "talk": "quiet"}},
                   {"id": "ac", "mode": "async", "features": ["chat"], "levels": {"sharing": "async", "talk": "chat"}},
                   {"id": "lq", "mode": "live", "features": [], "levels": {"sharing": "live", "talk": "quiet"}},
                   {"id": "lc", "mode": "live", "features": ["chat"], "levels": {"sharing": "live", "talk": "chat"}}],
    "orders": "all", "tasks": ["slime", "beholder"])",
          R"(, {"type": "questionnaire", "questionnaire": "sus"}, {"type": "questionnaire", "questionnaire": "own"})")
      .write("questionnaires/own.json", R"({"format": 1, "title": "Own", "pages": [{"items": [
        {"id": "pleased", "type": "likert", "text": "Pleased?", "min": 1, "max": 5}]}],
        "scales": [{"id": "csi", "label": "Customer satisfaction", "rule": "mean", "items": ["pleased"]}]})");
  serve(study);
  const std::string text = method_of(data());
  for (const char* words :
       {"Where talk was chat, everyone had text chat.", "text chat", "one shared tree",
        "Where sharing was live, the team edited", "(System Usability Scale; Brooke, 1996)",
        "Customer satisfaction score [cite its source] was the mean of 1 item, rated from 1 to 5."}) {
    EXPECT_EQ(times_said(text, words), 1) << words << "\n" << text;
  }
  EXPECT_THAT(text, Not(HasSubstr("Latulipe")));
}

}  // namespace
}  // namespace tandem::results
