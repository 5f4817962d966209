#include <fmt/format.h>

#include "harness/study/reading/readers.hpp"

namespace tandem {
namespace {

constexpr auto prolific_completion = "https://app.prolific.com/submissions/complete?cc={code}";

/// In Ending's order. Whoever finishes reads the last step's page.
constexpr std::array<std::string_view, ending_names.size()> usual_farewells{
    "",
    translatable("We are sorry: your team could not be made up. Thank you for waiting."),
    translatable(
        "Your team cannot go on without its missing member. That is not your fault, and what you have done counts. "
        "Thank you."),
    translatable(
        "Thank you for your answers. This study is looking for people with a different background, so it ends here."),
    translatable("You have withdrawn, and your data is left out of the analysis."),
    translatable("We heard nothing from you for too long, so the study has gone on without you. If that was a mistake, "
                 "contact the "
                 "researcher."),
    translatable("The researcher has ended this session. Thank you for your time."),
    translatable("This study is not taking more people just now. Thank you for your interest."),
    translatable("You chose not to take part. Nothing about you has been stored."),
    translatable("This study cannot run on this device."),
    translatable(
        "Someone has already started this study with your ID. If that was you, go back to the browser that you started "
        "in, or ask the researcher for a new link."),
    translatable("This link is incomplete or no longer works. Open the study from your invitation again, or ask the "
                 "researcher for "
                 "a new link."),
    translatable("You chose not to wait any longer, so your part ends here. Thank you for what you have done.")};

/// Prolific knows only the codes that the researcher has entered there, and asks anyone without one to return their
/// submission: https://participant-help.prolific.com/en/articles/445041-how-to-return-a-submission-on-prolific
constexpr auto return_to_prolific = translatable(
    "If you came from Prolific and have not already sent it a completion code, please return your submission: go "
    "back to Prolific and choose “Cancel participation”. That is not a rejection, and you can ask the researcher for "
    "a bonus for time that you have spent.");

Farewell read_farewell(const Field& field, Ending ending, const Study& study) {
  const Speaking speaking{study.words};
  Farewell farewell{.text = tr(usual_farewells.at(static_cast<std::size_t>(ending)))};
  if (const std::string page = read_file_name(field["page"], keys_of(study.pages), "pages/{}.md"); !page.empty()) {
    farewell.text = study.pages.at(page);
  }
  const bool prolific = study.recruitment.entrance == Entrance::prolific;
  const bool owed_nothing = ending == Ending::repeat || ending == Ending::wrong_link;
  farewell.code = field["code"].text();
  farewell.url = read_url(field["url"]);
  if (!field["code"] && ending == Ending::stopped_waiting) {
    const Farewell& alike = study.recruitment.farewells.at(Ending::partner_left);
    farewell.code = alike.code;
    farewell.drawn_code = alike.drawn_code;
    if (!field["url"]) farewell.url = alike.url;
  } else if (!field["code"] && !owed_nothing && !prolific) {
    farewell.drawn_code = name_of(ending);
  }
  if (!prolific) return farewell;
  if (farewell.url.empty() && !farewell.code.empty()) farewell.url = prolific_completion;
  if (farewell.code.empty() && !owed_nothing && return_url(farewell, "an id").empty())
    farewell.text.append("\n\n").append(tr(return_to_prolific));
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

Schema web_address() { return schema::text("^https?://"); }

Schema last_farewell() {
  using namespace schema;
  return object({{"code", text()}, {"url", url_schema(), "Where to go next. {code} and {id} are filled in."}});
}

Schema early_farewell() {
  Schema farewell = last_farewell();
  farewell.keys.push_back({"page", schema::text(), "A file in pages/, without .md. Not for finished."});
  return farewell;
}

}  // namespace

Schema url_schema() { return schema::named<web_address>("url"); }

std::string read_url(const Field& field) {
  std::string url = field.text();
  if (!field.is_text() || url.starts_with("https://") || url.starts_with("http://")) return url;
  field.report("This is not a web address.", "Begin it with https://.");
  return {};
}

SchemaKey endings_key() {
  using namespace schema;
  Schema endings = object({});
  for (const std::string_view name : ending_names)
    endings.keys.push_back(
        {name, name == name_of(Ending::finished) ? last_farewell() : named<early_farewell>("ending")});
  return {"endings", endings};
}

void read_endings(const Field& top, Study& study) {
  const Field endings = top["endings"].object();
  std::map<std::string, std::string_view> endings_by_code;
  for (std::size_t index = 0; index < ending_names.size(); ++index) {
    const auto ending = static_cast<Ending>(index);
    const bool finished = ending == Ending::finished;
    const Field field = endings[name_of(ending)].object();
    Farewell& farewell = study.recruitment.farewells[ending] = read_farewell(field, ending, study);
    if (finished) check_platform_is_told(top, field, study.recruitment.entrance);
    if (finished && !study.steps.empty() && study.pages.contains(study.steps.back().name)) {
      farewell.text = study.pages.at(study.steps.back().name);
    }
    if (!field["code"]) continue;
    if (const auto [earlier, is_new] = endings_by_code.emplace(farewell.code, name_of(ending));
        !is_new && !farewell.code.empty()) {
      field["code"].report(fmt::format("The ending \"{}\" has this code too.", earlier->second),
                           "Give each ending its own, so that a code says what happened.");
    }
  }
}

}  // namespace tandem
