#include "harness/client/forms/answer_drafts.hpp"

#include <fmt/format.h>

#include <sstream>
#include <utility>

#include "support/text.hpp"
#include "support/translation.hpp"

namespace tandem {
namespace {

/// An Arabic, Persian, Hindi or East Asian keyboard types digits of its own.
std::string in_ascii_digits(std::string typed) {
  for (const std::string_view zero : {"\u0660", "\u06F0", "\u0966", "\uFF10"}) {
    for (char digit = 0; digit < 10; ++digit) {
      std::string written{zero};
      written.back() = static_cast<char>(written.back() + digit);
      for (auto at = typed.find(written); at != std::string::npos; at = typed.find(written))
        typed.replace(at, written.size(), 1, static_cast<char>('0' + digit));
    }
  }
  return typed;
}

std::optional<double> typed_number(const std::string& typed) {
  std::istringstream stream{in_ascii_digits(typed)};
  double number = 0;
  std::string rest;
  if (!(stream >> number) || stream >> rest) return std::nullopt;
  return number;
}

Result<Answer> read_draft(const Item& item, const AnswerDraft& draft) {
  if (draft.ranked.empty() && (is_blank(draft.typed) || !item.options.empty())) return Answer{};
  Answer answer{.state = AnswerState::answered};
  if (item.type->field == FieldKind::in_order) {
    answer.choices = draft.ranked;
    if (draft.ranked.size() < item.options.size()) {
      return Refusal{item.optional ? tr("Please give every option a place, or take them all back.")
                                   : tr("Please give every option a place.")};
    }
  } else if (!item.options.empty()) {
    answer.choices = draft.ranked;
    if (writes_in(item, draft.ranked)) answer.text = draft.typed;
  } else if (item.is_numeric()) {
    answer.number = typed_number(draft.typed);
    if (!answer.number) return Refusal{tr("Please type a number in digits, with a point before any decimals.")};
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
