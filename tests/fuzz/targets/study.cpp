#include "harness/results/ethics_packet.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/remote_study.hpp"

namespace tandem::fuzz {
namespace {

Seeds study_seeds() {
  Seeds seeds = bundled("/study.json");
  seeds.push_back(remote_study(between_design, ask_about).at("study.json"));
  seeds.push_back(
      remote_study(R"("waiting": {"when_partner_leaves": "carry_on", "bonus_per_hour": 9},)").at("study.json"));
  seeds.push_back(remote_study(R"("team_size": 3, "swap_roles": true,
    "roles": [{"id": "builder", "may_change": ["scene", "trees"]}, {"id": "critic", "label": "Critic", "may_change": ["notes"]}],
    "conditions": [{"id": "a", "mode": "live", "features": ["notes", "pausing"]}, {"id": "b", "mode": "async", "features": ["board"]}],)")
                      .at("study.json"));
  return seeds;
}

/// By title. The solutions are empty, because reading real ones would take most of the time.
std::map<std::string, StudyFiles> bundled_studies() {
  std::map<std::string, StudyFiles> studies;
  for (const auto& folder : std::filesystem::directory_iterator{"studies"}) {
    StudyFiles files = *read_study_files(folder);
    for (auto& [path, text] : files) {
      if (path.ends_with("solution.tree.json")) text = R"({"format": 1})";
    }
    studies.emplace(parse_study(files)->title, files);
  }
  return studies;
}

/// The other files of the study that this text came from.
StudyFiles files_around(std::string_view text) {
  static const auto studies = bundled_studies();
  for (const auto& [title, files] : studies) {
    if (text.find(title) != std::string_view::npos) return files;
  }
  return remote_study();
}

bool use_study(std::string_view text) {
  StudyFiles files = files_around(text);
  files["study.json"] = text;
  const Result<Study> study = parse_study(files);
  if (!study) return false;
  warnings_about(*study);
  casts_for(*study, study->orders.front(), 1);
  results::ethics_packet(*study);
  return true;
}

const Registered study_target{"study", {.seeds = study_seeds, .read = use_study}};

}  // namespace
}  // namespace tandem::fuzz
