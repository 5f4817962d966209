#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "harness/study/reading/readers.hpp"
#include "support/text.hpp"

namespace tandem {
namespace {

constexpr double most_partner_seconds = 24 * 60 * 60;
constexpr double most_model_calls = 1000;
constexpr double longest_model_timeout_s = 600;
constexpr std::string_view completions_path = "/chat/completions";

std::optional<Duration> read_partner_seconds(const Field& field) {
  const std::optional<double> seconds = field.number();
  if (!seconds) return std::nullopt;
  return std::chrono::round<Duration>(std::chrono::duration<double>{*seconds});
}

std::vector<SchemaKey> script_keys() {
  using namespace schema;
  const Schema line = object({required("at_seconds", number(0, most_partner_seconds)), required("text", text())});
  return {{"seconds_per_step", number(1, most_partner_seconds), "A script's pace in building the solution.",
           in_seconds(PartnerScript{}.pace)},
          {"lines", list(0, max_list, line), "What a script says in the chat, and when."}};
}

std::vector<SchemaKey> model_keys() {
  using namespace schema;
  return {
      {"url", url_schema(), "An OpenAI-compatible endpoint, such as http://localhost:11434/v1."},
      {"model", text(), "The model's name there."},
      {"key_env", text(), "The environment variable that holds the endpoint's key."},
      {"prompt", text(), "Your instructions to the model, or the name of a page that has them."},
      {"changes", word_from(model_changes_names), "What a model may do to the work.", std::string_view{"suggest"}},
      {"initiative_seconds", number(1, most_partner_seconds), "A model also acts unasked, at most this often."},
      {"max_calls", whole_number(1, most_model_calls), "In each trial.", static_cast<double>(PartnerModel{}.max_calls)},
      {"timeout_seconds", number(1, longest_model_timeout_s), "For each try of a call.",
       in_seconds(PartnerModel{}.timeout)},
      {"temperature", number(0, 2), "By default, the endpoint's own."}};
}

void refuse_keys_of(const Field& field, const std::vector<SchemaKey>& keys, std::string_view kind) {
  for (const SchemaKey& key : keys) {
    if (field[key.name])
      field[key.name].report(fmt::format("Only a {} has this.", kind), R"(Remove it, or change "kind".)");
  }
}

PartnerScript read_script(const Field& field, const Sharing& sharing) {
  PartnerScript script;
  script.pace = read_partner_seconds(field["seconds_per_step"]).value_or(script.pace);
  for (const Field& entry : field["lines"].list()) {
    const Field line = entry.object();
    script.lines.push_back({.at = read_partner_seconds(line.required("at_seconds")).value_or(Duration{}),
                            .text = line.required("text").text()});
    const std::string& text = script.lines.back().text;
    if (character_count(text) > max_text_characters || (!text.empty() && is_blank(text)))
      line["text"].report("The chat would not take this.",
                          fmt::format("Write 1 to {} characters.", max_text_characters));
  }
  std::ranges::stable_sort(script.lines, {}, &ScriptLine::at);
  if (!script.lines.empty() && !sharing.features.chat)
    field["lines"].report("The condition has no chat to say these in.", R"(Add "chat" to its features.)");
  return script;
}

/// Either the API's base, as its own clients take it, or the whole address.
std::string read_endpoint(const Field& field) {
  static const std::regex plain{R"((https?://[^/?#@\s]+(?:/[^?#\s]*?)?)/?(\?[^#\s]*)?)"};
  const std::string url = read_url(field);
  std::smatch parts;
  if (url.size() < max_list && std::regex_match(url, parts, plain)) {
    std::string address = parts.str(1);
    if (address.ends_with('/')) address.pop_back();
    return fmt::format("{}{}{}", address, address.ends_with(completions_path) ? "" : completions_path, parts.str(2));
  }
  if (!url.empty())
    field.report("This is not a plain address.", R"(Leave out any space, name or password. A key goes by "key_env".)");
  return {};
}

PartnerModel read_model(const Field& field, const Sharing& sharing, const Study& study) {
  PartnerModel model{.url = read_endpoint(field.required("url")),
                     .name = field.required("model").text(),
                     .key_env = field["key_env"].text(),
                     .prompt = field.required("prompt").text(),
                     .changes = field["changes"].choice("something that a model does", ModelChanges::suggest),
                     .initiative = read_partner_seconds(field["initiative_seconds"]),
                     .temperature = field["temperature"].number()};
  if (const auto page = study.pages.find(model.prompt); page != study.pages.end()) model.prompt = page->second;
  if (const auto calls = field["max_calls"].number()) model.max_calls = static_cast<std::size_t>(*calls);
  model.timeout = read_partner_seconds(field["timeout_seconds"]).value_or(model.timeout);

  // It may be the key itself, so it is not quoted.
  if (model.key_env.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") != std::string::npos) {
    field["key_env"].report("This is not the name of an environment variable in capitals.",
                            "Write a name such as OPENAI_API_KEY, and never the key itself.");
  }
  if (model.changes == ModelChanges::suggest && sharing.mode != Mode::live)
    field.report("A suggestion is for a work that all share.",
                 R"(Use the mode "live", or set "changes" to "edit" or "none".)");
  if (!sharing.features.chat && (!model.initiative || model.changes == ModelChanges::none)) {
    field.report("With no chat, this model could never do anything.",
                 R"(Add "chat" to the features, or give it "initiative_seconds" and some "changes".)");
  }
  return model;
}

}  // namespace

SchemaKey partner_key() {
  using namespace schema;
  std::vector<SchemaKey> keys{
      required("kind", word_from(partner_kind_names)),
      {"told", word_from(partner_guise_names), "What participants are told that it is. By default, the truth."}};
  std::ranges::move(script_keys(), std::back_inserter(keys));
  std::ranges::move(model_keys(), std::back_inserter(keys));
  return {"partner", object(std::move(keys)), "A further seat, which no participant fills."};
}

std::optional<Partner> read_partner(const Field& entry, const Condition& condition, const Study& study) {
  const Field field = entry.object();
  const std::optional<std::size_t> kind = field.required("kind").one_of("a kind of partner");
  if (!kind) return std::nullopt;
  Partner partner{.kind = static_cast<PartnerKind>(*kind)};
  partner.told = field["told"].choice("something that a partner can be said to be", partner.truth());
  if (partner.kind == PartnerKind::script) {
    partner.script = read_script(field, condition.sharing);
  } else {
    refuse_keys_of(field, script_keys(), "script");
  }
  if (partner.kind == PartnerKind::model) {
    partner.model = read_model(field, condition.sharing, study);
  } else {
    refuse_keys_of(field, model_keys(), "model");
  }

  if (condition.sharing.mode == Mode::none)
    field.report(R"(In the mode "none" people work alone.)", "Remove this, or change the mode.");
  if (!condition.tool.empty())
    field.report("A partner cannot work in another tab's tool.", R"(Remove this, or "tool".)");
  if (study.team_size_in(condition) >= max_team_size)
    field.report(fmt::format("A team has at most {} seats, with this one.", max_team_size), R"(Lower "team_size".)");
  return partner;
}

}  // namespace tandem
