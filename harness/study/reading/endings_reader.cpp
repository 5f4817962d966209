#include <fmt/format.h>

#include "harness/study/reading/readers.hpp"

namespace tandem {
namespace {

constexpr auto prolific_completion = "https://app.prolific.com/submissions/complete?cc={code}";

/// In Ending's order. Whoever finishes reads the last step's page.
constexpr std::array<std::string_view, ending_names.size()> usual_farewells{
    "",
    "We are sorry: nobody came to make up your team. Thank you for waiting. There is nothing more to do.",
    "Your team cannot go on without its missing member. That is not your fault, and what you have done counts. "
    "Thank you.",
    "Thank you for your answers. This study is looking for people with a different background, so it ends here.",
    "You have withdrawn, and your data is left out of the analysis. To have it erased as well, contact the "
    "researcher.",
    "We heard nothing from you for too long, so the study has gone on without you. If that was a mistake, contact the "
    "researcher.",
    "The researcher has ended this session. Thank you for your time.",
    "This study is not taking more people just now. Thank you for your interest.",
    "You chose not to take part. Nothing about you has been stored.",
    "This study cannot run on this device.",
    "Someone has already started this study with your ID. If that was you, go back to the browser that you started "
    "in, or ask the researcher for a new link.",
    "This link is incomplete or no longer works. Open the study from your invitation again, or ask the researcher for "
    "a new link."};

/// Six characters that are the same for as long as the study keeps its title and seed, and hard to misread.
std::string usual_code(const Study& study, Ending ending) {
  constexpr std::string_view alphabet = "ACDEFHJKLMNPRTUVWXY34679";
  Random random = Random{study.seed}.branch(static_cast<std::uint64_t>(ending));
  for (const char letter : study.title) random = random.branch(static_cast<unsigned char>(letter));
  std::string code(6, ' ');
  for (char& letter : code) letter = random.pick(alphabet);
  return code;
}

Farewell read_farewell(const Field& field, Ending ending, const Study& study) {
  Farewell farewell{.text = std::string{usual_farewells.at(static_cast<std::size_t>(ending))}};
  if (const std::string page = read_file_name(field["page"], keys_of(study.pages), "pages/{}.md"); !page.empty()) {
    farewell.text = study.pages.at(page);
  }
  const bool owed_nothing = ending == Ending::repeat || ending == Ending::wrong_link;
  farewell.code = field["code"].text(owed_nothing ? "" : usual_code(study, ending));
  farewell.url = read_url(field["url"]);
  if (!field["url"] && !farewell.code.empty() && study.recruitment.entrance == Entrance::prolific) {
    farewell.url = prolific_completion;
  }
  return farewell;
}

void check_platform_is_told(const Field& top, const Field& finished, Entrance entrance) {
  if (entrance == Entrance::prolific && !finished["code"]) {
    top["recruitment"].report("Prolific needs the study's own completion code.",
                              R"(Add "endings": {"finished": {"code": "..."}} with the one that Prolific shows.)");
  }
  if (entrance == Entrance::sona && finished["url"].text().find("{id}") == std::string::npos) {
    top["recruitment"].report("SONA needs its completion URL to grant credit.",
                              R"(Add "endings": {"finished": {"url": "..."}} with the client-side URL that SONA )"
                              "shows, and {id} in place of the XXXX after survey_code=.");
  }
}

}  // namespace

std::string read_url(const Field& field) {
  std::string url = field.text();
  if (!field.is_text() || url.starts_with("https://") || url.starts_with("http://")) return url;
  field.report("This is not a web address.", "Begin it with https://.");
  return {};
}

void read_endings(const Field& top, Study& study) {
  const Field endings = top["endings"].object({ending_names.begin(), ending_names.end()});
  std::map<std::string, std::string_view> endings_by_code;
  for (std::size_t index = 0; index < ending_names.size(); ++index) {
    const auto ending = static_cast<Ending>(index);
    const bool finished = ending == Ending::finished;
    const Field field = endings[name_of(ending)].object(finished ? Names{"code", "url"} : Names{"code", "url", "page"});
    Farewell& farewell = study.recruitment.farewells[ending] = read_farewell(field, ending, study);
    if (finished) check_platform_is_told(top, field, study.recruitment.entrance);
    if (finished && !study.steps.empty() && study.pages.contains(study.steps.back().name)) {
      farewell.text = study.pages.at(study.steps.back().name);
    }
    if (const auto [earlier, is_new] = endings_by_code.emplace(farewell.code, name_of(ending));
        !is_new && !farewell.code.empty()) {
      field["code"].report(fmt::format("The ending \"{}\" has this code too.", earlier->second),
                           "Give each ending its own, so that a code says what happened.");
    }
  }
}

}  // namespace tandem
