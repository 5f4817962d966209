#include "harness/archive/texts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/results/privacy/redaction.hpp"
#include "harness/results/records.hpp"
#include "support/text.hpp"

namespace tandem {
namespace {

void add_typed_answers(const Flow& flow, const Participant& person, std::vector<CodableText>& texts) {
  for (const Sitting& sitting : person.sittings) {
    for (const Item& item : flow.study_of(person).questionnaires.at(sitting.questionnaire).items()) {
      const auto answer = sitting.answers.find(item.id);
      // A line of text is where people give their names and addresses.
      if (item.type->field != FieldKind::paragraphs || answer == sitting.answers.end() || is_blank(answer->second.text))
        continue;
      texts.push_back({.id = {.author = person.id, .position = sitting.position, .step = sitting.step, .item = item.id},
                       .heading = item.text,
                       .text = answer->second.text});
    }
  }
}

}  // namespace

TeamTexts texts_of(const Flow& flow, const Store& store, TeamId team, RaterId coder) {
  TeamTexts found{.team = team};
  if (!flow.has_team(team)) return found;
  const auto has_withdrawn = [&](ParticipantId id) { return flow.participant(id).ending == Ending::withdrew; };
  const auto redaction = results::Redaction::of_withdrawn(flow, store, team);
  std::size_t position = 0;
  store.read(
      [&](const Record& stored) {
        position += static_cast<std::size_t>(stored.kind == event::TrialStarted::kind);
        if (stored.kind != event::ChatSent::kind || has_withdrawn(stored.participant)) return;
        if (const std::optional<Record> record = redaction.kept(stored)) {
          found.texts.push_back(
              {.id = {.author = stored.participant, .position = position, .sequence = stored.sequence},
               .heading = fmt::format("Chat in trial {}", position),
               .text = std::get<event::ChatSent>(event_from(*record).fact).text});
        }
      },
      {.team = team, .without_kinds = stateless_kinds()});
  for (const ParticipantId id : flow.team(team).members) {
    if (!has_withdrawn(id)) add_typed_answers(flow, flow.participant(id), found.texts);
  }
  store.read(
      [&](const Record& record) {
        const auto coded = std::get<event::TextCoded>(event_from(record).fact);
        const auto text = std::ranges::find(found.texts, coded.text, &CodableText::id);
        if (coded.coder == coder && text != found.texts.end()) text->codes = coded.codes;
      },
      {.team = team, .kind = event::TextCoded::kind});
  return found;
}

std::optional<Refusal> why_not_code(const Flow& flow, TeamId team, const event::TextCoded& coded) {
  const TextId& text = coded.text;
  if (!flow.has_team(team) ||
      (std::ranges::count(flow.team(team).members, text.author) == 0 && text.author != partner_id(team)) ||
      text.position > flow.team(team).trials.size() || character_count(text.item) > longest_code) {
    return Refusal{"That team has no such text."};
  }
  if (flow.participant(text.author).ending == Ending::withdrew) return Refusal{"Its author has withdrawn."};
  for (const std::string& code : coded.codes) {
    if (auto refusal = flow.raters().why_not_code(code)) return refusal;
  }
  return std::nullopt;
}

}  // namespace tandem
