#include <gmock/gmock.h>

#include <string>
#include <tuple>
#include <vector>

#include "conditions/differences.hpp"
#include "conditions/history.hpp"
#include "harness/client/editor/editor.hpp"
#include "harness/editors/tree/model/node_offers.hpp"
#include "harness/editors/tree/model/tree_gestures.hpp"
#include "support/translation.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/wording.hpp"
#include "tasks/tree/edits.hpp"
#include "tests/support/trees.hpp"

namespace tandem {
namespace {

using testing::Contains;
using testing::ElementsAre;

/// A sequencer (node 1) over a Wait (2) and a Set Variable (3) that lacks its variable.
class TranslatedEditor : public testing::Test {
 protected:
  Document edited(const Writes& writes) const {
    Document after = start;
    tandem::apply(after, writes, {.author = 2});
    return after;
  }

  std::string sentence_for(const Writes& writes, Cause cause) const {
    Document after = start;
    const Changes changes = tandem::apply(after, writes, {.author = 1});
    return sentence({.cause = cause, .changes = changes}, after);
  }

  Editor new_editor() const { return {.desk = Desk{{.seat = 1, .home = 1, .start = contents(start)}}}; }

  /// What is written, and what the log is told, when the first node that is found by this name is added.
  std::tuple<Writes, std::string> adding(const std::string& query) const {
    Editor editor = new_editor();
    IdSource ids{.writer = 7};
    const intent::AddNode add{.type = matching_offers(editor, query).at(0).type->id, .parent = node(1)};
    return {std::get<request::Edit>((*act(editor, add, ids)).value()).writes, add.subject()};
  }

  const Catalogue german{{"Wait", "Warten"},
                         {"Set Variable", "Variable setzen"},
                         {"Seconds", "Sekunden"},
                         {"Variable", "Variable"},
                         {"Dynamic", "Dynamisch"},
                         {"Sequencer", "Sequenz"},
                         {"yes", "ja"},
                         {"no", "nein"},
                         {"{}: the {} is missing.", "{}: „{}“ fehlt."},
                         {"Set {} of {} to {}", "{1}: {0} auf {2} gesetzt"},
                         {"Undo: {}", "Rückgängig: {}"},
                         {"{}: {} is {} in yours and {} in theirs", "{}: {} ist hier {}, dort {}"},
                         {"That is no longer in the {work}.", "Das gibt es nicht mehr."}};
  const Document start = tree_with(R"("root": {"type": "sequencer", "dynamic": false,
      "children": [{"type": "wait", "seconds": 2}, {"type": "set_variable", "value": 1}]})");
};

TEST_F(TranslatedEditor, AProblemIsTranslatedAndItsNounKeepsItsCapital) {
  EXPECT_THAT(problems(start), Contains(testing::Field(&Problem::summary, "Set Variable: the variable is missing.")));
  const Speaking speaking{german};
  EXPECT_THAT(problems(start), Contains(testing::Field(&Problem::summary, "Variable setzen: „Variable“ fehlt.")));
}

TEST_F(TranslatedEditor, TheHistoryIsTranslatedInAnyOrderOfWords) {
  const Writes longer = set_field(node(2), "wait.seconds", 4.0);
  EXPECT_EQ(sentence_for(longer, Cause::undo), "Undo: set seconds of Wait to 4 s");
  const Speaking speaking{german};
  EXPECT_EQ(sentence_for(longer, Cause::undo), "Rückgängig: Warten: Sekunden auf 4 s gesetzt");
}

TEST_F(TranslatedEditor, AConflictIsTranslatedButIsLoggedAndDismissedAsInEnglish) {
  const Document theirs = edited(set_field(node(1), "sequencer.dynamic", true));
  const Difference english = differences(start, theirs).at(0);
  const Speaking speaking{german};
  EXPECT_THAT(differences(start, theirs),
              ElementsAre(testing::AllOf(
                  testing::Field(&Difference::description, "Sequenz: Dynamisch ist hier nein, dort ja"),
                  testing::Field(&Difference::id, english.id), testing::Field(&Difference::values, english.values))));
}

TEST_F(TranslatedEditor, ANodeIsFoundByItsShownNameAndIsWrittenAndLoggedAsInEnglish) {
  const auto english = adding("wait");
  const Speaking speaking{german};
  EXPECT_EQ(matching_offers(new_editor(), "warten").at(0).name, "Warten");
  EXPECT_TRUE(adding("warten") == english);
}

TEST_F(TranslatedEditor, ANameThatSomeoneTypedIsNotTranslated) {
  const Document named = edited(set_field(node(1), field::name, std::string{"Wait"}));
  const Speaking speaking{german};
  EXPECT_EQ(title(named, node(1)), "Wait");
  EXPECT_EQ(title(named, node(2)), "Warten");
}

TEST_F(TranslatedEditor, ATranslationMayLeaveOutTheNounOfTheCraft) {
  const Speaking speaking{german};
  EXPECT_STREQ(gone(start).what(), "Das gibt es nicht mehr.");
}

}  // namespace
}  // namespace tandem
