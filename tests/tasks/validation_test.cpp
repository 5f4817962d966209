#include <gmock/gmock.h>

#include "tasks/craft.hpp"
#include "tasks/tree/catalogue.hpp"
#include "tasks/tree/edits.hpp"
#include "tests/support/trees.hpp"

namespace tandem {
namespace {

using testing::ElementsAre;

std::vector<std::string> summaries(const Document& document, Severity severity) {
  std::vector<std::string> found;
  for (const Problem& problem : problems(document)) {
    if (problem.severity == severity) found.push_back(problem.summary);
  }
  return found;
}

TEST(Validation, FindsWhatCannotRunEvenInALooseDisabledNode) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("wait", "seconds": "$rest")", "Wait: there is no variable $rest."},
      {R"("wait", "seconds": "$alert")", "Wait: seconds must be a number, but $alert is yes or no."},
      {R"("wait", "seconds": -1)", "Wait: seconds cannot be -1."},
      {R"("wait", "weight": -1)", "Wait: weight cannot be -1."},
      {R"("repeat", "times": 1.5)", "Repeat: times cannot be 1.5."},
      {R"("repeat", "mode": "twice")", R"(Repeat: mode cannot be "twice".)"},
      {R"("subtree", "tree": "patrol")", R"(Subtree: there is no tree "patrol".)"},
      {R"("set_variable", "variable": "alert", "value": 1)",
       "Set Variable: value must be yes or no, but 1 is a number."},
      {R"("add_to_variable", "variable": "alert")",
       "Add to Variable: variable must be a number, but $alert is yes or no."},
      {R"("condition", "condition": {"type": "chance", "probability": 2})", "Condition: probability cannot be 2."}};
  for (const auto& [keys, error] : cases) {
    const Document document =
        tree_with(R"("variables": {"alert": true}, "loose": [{"disabled": true, "type": )" + keys + "}]");
    EXPECT_THAT(summaries(document, Severity::error), ElementsAre(error));
    EXPECT_TRUE(has_error(document, node(1)));
  }
}

TEST(Validation, OnlyWarnsOfUnfinishedWork) {
  const Document document = tree_with(R"("loose": [{"type": "binary_selector", "children": [{"type": "seek"}]}],
      "trees": {"a": {"type": "subtree", "tree": "b"}, "b": {"type": "subtree", "tree": "a"}, "c": {"type": "invert"}})");
  EXPECT_THAT(summaries(document, Severity::error), ElementsAre());
  EXPECT_THAT(summaries(document, Severity::warning),
              ElementsAre("The tree has no root.", "Binary Selector: the condition is missing.",
                          "Binary Selector is not connected, so it never runs.", "Binary Selector has only one child.",
                          "Seek: the target is missing.", "Invert has no children.",
                          "Subtree (b) leads back to its own tree.", "Subtree (a) leads back to its own tree."));
}

TEST(Validation, AChangeOfTypeHidesAnErrorAndNoTypeStartsWithOne) {
  Document document = tree_with(R"("root": {"type": "wait", "seconds": -1})");
  for (const NodeType& type : node_types()) {
    copy_into(document, set_field(node(1), field::type, type.id));
    EXPECT_EQ(has_error(document, node(1)), type.id == "wait") << type.id;
  }
}

}  // namespace
}  // namespace tandem
