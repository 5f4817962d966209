#include <nlohmann/json.hpp>

#include "tests/analysis/examples.hpp"

namespace tandem::analysis {
namespace {

TEST(InverseNormal, AgreesWithROnPlantGrowth) {
  // R: anova(lm(qnorm((rank(weight) - 0.5) / 30) ~ group, PlantGrowth))
  const Json rows = *results_of(&int_test, between(plant_growth()));
  EXPECT_EQ(rows.at(0).at("test"), "int");
  EXPECT_NEAR(rows.at(0).at("f").get<double>(), 3.934165625 / 0.771926748, 1e-8);
  EXPECT_NEAR(rows.at(0).at("p").get<double>(), 0.013249, 1e-6);
}

}  // namespace
}  // namespace tandem::analysis
