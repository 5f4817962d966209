#include "support/formula.hpp"

#include <gmock/gmock.h>

namespace tandem {
namespace {

using testing::HasSubstr;

std::string written_out(std::string_view text) {
  const Result<Formula> formula = parse_formula(text);
  if (!formula) return formula.refusal().what();
  EXPECT_EQ(*parse_formula(formula_text(*formula)), *formula) << text;
  return formula_text(*formula);
}

TEST(Formula, IsWrittenOutTermByTerm) {
  EXPECT_EQ(written_out("y~a*b+x"), "y ~ a + b + x + a:b");
  EXPECT_EQ(written_out("a + (a|team/id)"), "a + (1 + a | team) + (1 + a | team:id)");
  EXPECT_EQ(written_out("`time (s)` ~ `a+b`"), "`time (s)` ~ `a+b`");
}

TEST(Formula, WhatCannotBeFittedIsNamed) {
  EXPECT_THAT(written_out("y ~ a + a:b"), HasSubstr("a:b"));
  for (const char* text : {"y ~ a + a:b", "y ~ a +", "y ~ a + (1 | id", "y ~ a + (1 || id)", "y ~ ~ a", "y ~ 0 + a"})
    EXPECT_FALSE(parse_formula(text)) << text;
}

TEST(Formula, ContrastsNameTheirFactorsAndWhatIsHeld) {
  EXPECT_EQ(*parse_compared("a:b | c"), (Compared{.factors = {"a", "b"}, .by = {"c"}}));
  EXPECT_FALSE(parse_compared("a|a"));
}

}  // namespace
}  // namespace tandem
