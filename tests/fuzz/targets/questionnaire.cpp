#include "harness/results/ethics_packet.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/simulation.hpp"

namespace tandem::fuzz {
namespace {

Seeds questionnaire_seeds() { return bundled("nccollab/questionnaires/"); }

/// It asks "mood", and then the comparisons that the weighted scales among the seeds need.
StudyFiles study_that_asks() {
  StudyFiles files = small_study("sync");
  std::string& study = files.at("study.json");
  study.insert(study.find(R"({"type": "end")"), R"({"type": "questionnaire", "questionnaire": "csi_comparisons"},
    {"type": "questionnaire", "questionnaire": "nasa_tlx_comparisons"},)");
  for (const std::string path : {"questionnaires/csi_comparisons.json", "questionnaires/nasa_tlx_comparisons.json"}) {
    files[path] = bundled("nccollab/" + path).at(0);
  }
  return files;
}

bool use_questionnaire(std::string_view text) {
  static StudyFiles files = study_that_asks();
  files["questionnaires/mood.json"] = text;
  const Result<Study> study = parse_study(files);
  if (study) results::ethics_packet(*study);
  return static_cast<bool>(study);
}

const Registered questionnaire_target{"questionnaire", {.seeds = questionnaire_seeds, .read = use_questionnaire}};

}  // namespace
}  // namespace tandem::fuzz
