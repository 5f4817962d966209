#include "support/json.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "support/clock.hpp"
#include "support/json_members.hpp"

namespace tandem {
namespace {

using testing::HasSubstr;

struct Counted {
  std::uint8_t seat = 0;
  std::optional<std::size_t> version;
  std::set<std::uint32_t> branches;
  Time time;
};
using tandem::to_json, tandem::from_json;  // NOLINT(misc-unused-using-decls): the JSON library finds them here.

static_assert(is_stored_as<Counted>("seat version branches time"));
static_assert(!is_stored_as<Counted>("seat version branch time") && !is_stored_as<Counted>("seat version branches"));

TEST(ParseJson, AgreesWithTheLibraryOnOrderAndOnRepeatedKeys) {
  for (const int keys : {0, 3, 500}) {
    std::string text = R"({"z": [1, -2, 0.5, "é", null, true, [], {}, [{"b": {"c": 1}, "a": 2}]], "twice": 1)";
    for (int key = keys; key > 0; --key) text += R"(, "k)" + std::to_string(key) + R"(": {"n": []})";
    text += R"(, "twice": 2})";
    EXPECT_EQ(parse_json(text)->dump(), Json::parse(text).dump());
  }
}

TEST(ParseJson, RefusesDeepNestingAndWhatFollowsTheValue) {
  const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  EXPECT_TRUE(parse_json(nested(500)));
  EXPECT_THAT(parse_json(nested(501)).refusal().what(), HasSubstr("more than 500 deep"));
  EXPECT_THAT(parse_json("{}\n{}").refusal().what(), HasSubstr("line 2"));
  EXPECT_FALSE(parse_json(""));
}

TEST(JsonFields, ReadWholeNumbersToTheEndsOfTheirRange) {
  const Json extremes = Json::parse(R"({"seat": 255, "version": 0, "branches": [4294967295], "time": -1})");
  EXPECT_EQ(Json(extremes.get<Counted>()).dump(), extremes.dump());
}

TEST(JsonFields, RefuseANumberThatDoesNotFit) {
  for (const char* text : {R"({"seat": 256})", R"({"seat": -1})", R"({"seat": 1.5})", R"({"version": 1e308})",
                           R"({"branches": [1, 4294967296]})", R"({"time": 9223372036854775807})"}) {
    EXPECT_THROW(Json::parse(text).get<Counted>(), Refusal) << text;
  }
}

}  // namespace
}  // namespace tandem
