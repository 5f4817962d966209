#include "harness/client/forms/answer_drafts.hpp"

#include <fmt/format.h>

#include <sstream>
#include <utility>

#include "support/text.hpp"

namespace tandem {
namespace {

std::optional<double> typed_number(const std::string& typed) {
  std::istringstream stream{typed};
  double number = 0;
  std::string rest;
  if (!(stream >> number) || stream >> rest) return std::nullopt;
  return number;
}

Result<Answer> read_draft(const Item& item, const AnswerDraft& draft) {
  if (is_blank(draft.typed) && draft.ranked.empty()) return Answer{};
  Answer answer{.state = AnswerState::answered};
  if (item.type->field == FieldKind::in_order) {
    answer.choices = draft.ranked;
    if (draft.ranked.size() < item.options.size()) {
      return Refusal{item.optional ? "Please give every option a place, or take them all back."
                                   : "Please give every option a place."};
    }
  } else if (item.type->field == FieldKind::number) {
    answer.number = typed_number(draft.typed);
    if (!answer.number) return Refusal{"Please type a number in digits, with a point before any decimals."};
  } else {
    answer.text = draft.typed;
  }
  if (std::optional<Refusal> refusal = unacceptable(item, answer)) return *std::move(refusal);
  return answer;
}

}  // namespace

AnswerDraft as_draft(const Answer& answer) {
  return {.typed = answer.number ? fmt::format("{}", *answer.number) : answer.text, .ranked = answer.choices};
}

AnswerDraft field_of(const Item& item, const screen::Questions& questions, const Drafts& drafts) {
  if (const auto draft = drafts.answers.find(item.id); draft != drafts.answers.end()) return draft->second;
  const auto given = questions.answers.find(item.id);
  return given == questions.answers.end() ? AnswerDraft{} : as_draft(given->second);
}

Answer answer_from(const Item& item, const AnswerDraft& draft) {
  const Result<Answer> answer = read_draft(
      item, {.typed = std::string{first_characters(draft.typed, max_text_characters)}, .ranked = draft.ranked});
  return answer ? *answer : Answer{};
}

std::string problem_in(const Item& item, const AnswerDraft& draft) {
  const Result<Answer> answer = read_draft(item, draft);
  return answer ? "" : answer.refusal().what();
}

}  // namespace tandem
