#include "harness/ui/screens/questionnaire/typed_answer.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <sstream>
#include <utility>

#include "harness/ui/widgets/controls.hpp"
#include "harness/ui/widgets/probe.hpp"
#include "support/text.hpp"

namespace tandem::ui {
namespace {

constexpr Duration pause{1000};
constexpr std::size_t long_text_lines = 4;

std::optional<double> read_number(const std::string& typed) {
  std::istringstream stream{typed};
  double number = 0;
  std::string rest;
  if (!(stream >> number) || stream >> rest) return std::nullopt;
  return number;
}

}  // namespace

Result<Answer> read_typed(const Item& item, const std::string& typed) {
  if (is_blank(typed)) return Answer{};
  Answer answer{.state = AnswerState::answered};
  if (item.type == ItemType::number) {
    answer.number = read_number(typed);
    if (!answer.number) return Refusal{"Please type a number in digits, with a point before any decimals."};
  } else {
    answer.text = typed;
  }
  if (std::optional<Refusal> refusal = unacceptable(item, answer)) return *std::move(refusal);
  return answer;
}

TypedAnswer::TypedAnswer(const Answer& given) : typed_{given.number ? fmt::format("{}", *given.number) : given.text} {}

std::optional<Answer> TypedAnswer::draw(const Item& item, Time now) {
  const WithStyle padding{ImGuiStyleVar_FramePadding, {em(0.6F), em(0.45F)}};
  const WithColour edge{ImGuiCol_Border, colour::faded(colour::outline, 0.6F)};
  bool edited = false;
  if (item.type == ItemType::long_text) {
    edited = area_.draw("##typed", typed_, long_text_lines);
  } else {
    ImGui::SetNextItemWidth(item.type == ItemType::number ? em(9) : ImGui::GetContentRegionAvail().x);
    edited = ImGui::InputText("##typed", &typed_);
  }
  probe::item(fmt::format("answer/{}/field", item.id));
  if (edited) edited_ = now;
  const bool typing = ImGui::IsItemActive() && edited_ && now - *edited_ < pause;
  return typing ? std::nullopt : commit(item);
}

std::optional<Answer> TypedAnswer::commit(const Item& item) {
  if (!std::exchange(edited_, std::nullopt)) return std::nullopt;
  const Result<Answer> answer = read_typed(item, typed_);
  problem_ = answer ? "" : answer.refusal().what();
  return answer ? *answer : Answer{};
}

}  // namespace tandem::ui
