#include <gmock/gmock.h>

#include "harness/study/rules/director.hpp"
#include "tests/support/remote_study.hpp"

namespace tandem {
namespace {

/// A log of the bundled study, whose files 0.1.0 stored with no codes.
struct CompletionCodes : testing::Test {
  Director director() {
    return {flow, Time{}, [this](const Event& event, const Branch::Outcome&) {
              replayed.apply(
                  {.participant = event.participant, .fact = read_fact(kind_of(event.fact), details_of(event.fact))});
            }};
  }
  void serve(std::string_view secret) { director().start_server(files, false, {}, codes_from(secret)); }
  std::string code() const {
    return replayed.study(replayed.latest_version()).recruitment.farewells.at(Ending::finished).code;
  }
  void retitle() {
    std::string& text = files.at("study.json");
    text.insert(text.find('"', text.find(':', text.find(R"("title")"))) + 1, "Again: ");
  }

  StudyFiles files = *read_study_files("studies/nccollab");
  Flow flow;
  Flow replayed;
};

TEST_F(CompletionCodes, ComeFromTheSecretAndThenStayInTheLog) {
  serve("one secret");
  // Python: "".join("ACDEFHJKLMNPRTUVWXY34679"[b % 24] for b in hmac.digest(b"one secret", b"finished", "sha256")[:8])
  EXPECT_EQ(code(), "D9RVMMLK");
  EXPECT_NE(codes_from("another").at("finished"), code());
  serve("another");
  retitle();
  serve("another");
  EXPECT_EQ(code(), "D9RVMMLK");
  EXPECT_EQ(replayed.latest_version(), 2);
}

TEST_F(CompletionCodes, OfTheFirstReleaseStayWithAStudyThatHasData) {
  director().course().record(0, 0, event::StudyDefined{.files = files});
  director().consent("a hash", {});
  serve("one secret");
  EXPECT_EQ(replayed.latest_version(), 1);
  EXPECT_EQ(code(), "RREXMD");  // As `tandem check` of 0.1.0 prints it.
  retitle();
  serve("one secret");
  EXPECT_EQ(code(), "RREXMD");
}

TEST_F(CompletionCodes, OfTheFirstReleaseAreReplacedIfNobodyHasTakenPart) {
  director().course().record(0, 0, event::StudyDefined{.files = files, .edition = Edition::latest});
  serve("one secret");
  EXPECT_EQ(code(), "D9RVMMLK");
}

}  // namespace
}  // namespace tandem
