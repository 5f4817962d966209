#include "harness/results/ethics_packet.hpp"

#include <gmock/gmock.h>

#include "harness/study/events/events.hpp"
#include "tests/harness/study/edited_study.hpp"

namespace tandem::results {
namespace {

template <typename Kind>
std::vector<std::string_view> kinds_in(std::type_identity<Kind>) {
  return {Kind::kind};
}

template <typename... Kinds>
std::vector<std::string_view> kinds_in(std::type_identity<std::variant<Kinds...>>) {
  std::vector<std::string_view> kinds;
  (std::ranges::copy(kinds_in(std::type_identity<Kinds>{}), std::back_inserter(kinds)), ...);
  return kinds;
}

TEST(EthicsPacket, DescribesEveryKindOfEvent) {
  std::vector<std::string_view> described;
  for (const EventKind& one : event_kinds()) described.push_back(one.kind);
  EXPECT_THAT(described, testing::UnorderedElementsAreArray(kinds_in(std::type_identity<FactKinds>{})));
}

TEST(EthicsPacket, HoldsEveryPageBriefAndItem) {
  Study study = EditedStudy{}.study();
  std::vector<std::string> marks;
  const auto mark = [&](std::string& text) {
    text = marks.emplace_back("mark" + std::to_string(marks.size()) + "end");
  };
  for (auto& [name, text] : study.pages) mark(text);
  for (auto& [id, task] : study.tasks) {
    mark(task.brief);
    mark(task.role_briefs["designer"]);
  }
  for (const AskedQuestionnaire& asked : asked_questionnaires(study)) {
    for (QuestionnairePage& page : study.questionnaires.at(asked.questionnaire->id).pages) {
      for (Item& item : page.items) mark(item.text);
    }
  }
  const std::string packet = ethics_packet(study);
  for (const std::string& one : marks) EXPECT_TRUE(packet.find(one) != std::string::npos) << one;
}

TEST(EthicsPacket, TellsScreeningFromAnAttentionCheck) {
  Study study = EditedStudy{}.study();
  study.questionnaires.at("demographics").pages.front().items.front().accept = Acceptance{.min = 18, .max = 65};
  study.questionnaires.at("ratings").pages.front().items.front().accept = Acceptance{.min = 2, .max = 2};
  EXPECT_THAT(ethics_packet(study),
              testing::AllOf(testing::HasSubstr("with 18 to 65."), testing::HasSubstr("but 18 to 65 ends the session"),
                             testing::HasSubstr("but 2 is flagged")));
}

TEST(EthicsPacket, KeepsTextAsText) {
  Study study = EditedStudy{}.study();
  study.title = "*a* <b>";
  study.pages.at("consent") = "<script>x</script>";
  EXPECT_THAT(ethics_packet(study), testing::AllOf(testing::HasSubstr("<h1>*a* &lt;b&gt;</h1>"),
                                                   testing::Not(testing::HasSubstr("<script"))));
}

}  // namespace
}  // namespace tandem::results
