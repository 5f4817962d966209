#include "harness/pilot/partners/model_program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "harness/client/team/chat_text.hpp"
#include "harness/pilot/partners/conversation.hpp"
#include "support/text.hpp"
#include "tasks/craft.hpp"

namespace tandem::pilot {
namespace {

/// Changes whenever anyone else changes a work that I see.
std::uint64_t work_of_others(const Editor& editor) {
  auto sum = static_cast<std::uint64_t>(std::ranges::count_if(
      editor.history().versions(), [&](const Version& one) { return one.stamp.author != editor.desk.seat(); }));
  for (const auto& [branch, seen] : editor.desk.seen()) sum += seen.document.revision();
  return sum;
}

/// The number of messages up to my last.
std::size_t messages_answered(const Desk& desk) {
  const auto is_mine = [&](const ChatMessage& one) { return one.stamp.author == desk.seat(); };
  return static_cast<std::size_t>(desk.chat().rend() - std::find_if(desk.chat().rbegin(), desk.chat().rend(), is_mine));
}

}  // namespace

void ModelProgram::act(const Turn& turn) {
  const Notice notice = turn.client.model().notice.value_or(Notice{});
  if (const auto before = std::exchange(notice_before_, std::nullopt);
      before && (before->time != notice.time || before->text != notice.text))
    turn.record(event::PartnerFailed{"The model's change was refused. " + notice.text});
  if (call_.valid()) {
    if (!is_calling()) take(turn, call_.get());
    return;
  }

  const Desk& desk = turn.editor.desk;
  if (!heard_) heard_ = messages_answered(desk);
  const bool asked = std::ranges::any_of(desk.chat() | std::views::drop(*heard_),
                                         [&](const ChatMessage& one) { return one.stamp.author != desk.seat(); });
  if (!asked && !takes_initiative(turn)) return;
  if (turn.model_calls >= model_.max_calls) {
    if (!std::exchange(capped_, true))
      turn.record(event::PartnerFailed{fmt::format(R"(The model has had its {} in this trial: see "max_calls".)",
                                                   counted(model_.max_calls, "call"))});
  } else if (desk.sharing().mode == Mode::async && !std::exchange(synced_, true)) {
    turn.sync();
  } else {
    prepare_call(turn, asked);
  }
}

/// Once at the start, and then only after the others have done something.
bool ModelProgram::takes_initiative(const Turn& turn) const {
  return model_.initiative && turn.elapsed - called_at_ >= *model_.initiative && !turn.work.suggestion &&
         others_work_ != work_of_others(turn.editor);
}

void ModelProgram::prepare_call(const Turn& turn, bool asked) {
  const Editor& editor = turn.editor;
  shown_ = editor.document();
  asked_ = asked;
  called_at_ = turn.elapsed;
  heard_ = editor.desk.chat().size();
  others_work_ = work_of_others(editor);
  synced_ = false;

  Briefing briefing{
      .brief = turn.work.brief, .work = shown_, .has_chat = editor.desk.sharing().features.chat, .asked = asked};
  for (const ChatMessage& message : editor.desk.chat())
    briefing.chat.push_back(editor.name_of(message.stamp.author) + ": " + with_links(message.text).text);
  unsent_ = prompt_for(model_, briefing);
  turn.record(
      event::ModelCalled{.instructions = unsent_->instructions, .situation = unsent_->situation, .asked = asked});
}

void ModelProgram::committed() {
  if (!unsent_) return;
  call_ = std::async(std::launch::async, complete, model_, *std::exchange(unsent_, std::nullopt), transport_,
                     stop_.get_token());
  if (waits_) call_.wait();
}

bool ModelProgram::is_calling() const {
  return call_.valid() && call_.wait_for(Duration{}) == std::future_status::timeout;
}

bool ModelProgram::stop() {
  stop_.request_stop();
  return !is_calling();
}

void ModelProgram::take(const Turn& turn, const Completion& completion) {
  if (completion.failure.empty() || !completion.text.empty()) {
    turn.record(event::ModelReplied{
        .text = completion.text, .delay_ms = completion.delay, .tries = completion.tries, .model = completion.model});
  }
  if (!completion.failure.empty()) {
    turn.record(event::PartnerFailed{completion.failure});
  } else if (const std::optional<Refusal> refusal = follow(turn, completion.text)) {
    turn.record(event::PartnerFailed{
        fmt::format("The model's reply cannot be used. {}", first_characters(refusal->what(), 500))});
  }
}

std::optional<Refusal> ModelProgram::follow(const Turn& turn, const std::string& reply) {
  const Result<ModelReply> read = read_reply(reply, shown_);
  if (!read) return read.refusal();
  const bool suggests = model_.changes == ModelChanges::suggest;
  const Result<Writes> writes = read->file && model_.changes != ModelChanges::none
                                    ? craft_of(shown_).revised(shown_, *read->file, turn.new_ids(), suggests)
                                    : Writes{};
  if (!writes) return writes.refusal();
  if (asked_ && writes->empty() && read->message.empty()) return Refusal{"It says nothing and changes nothing."};

  if (!read->message.empty() && turn.editor.desk.sharing().features.chat)
    turn.say(std::string{first_characters(read->message, max_text_characters)});
  if (writes->empty()) return std::nullopt;
  notice_before_ = turn.client.model().notice.value_or(Notice{});
  suggests ? turn.client.dispatch(intent::Suggest{*writes}) : turn.edit({.name = "revise", .writes = *writes});
  return std::nullopt;
}

}  // namespace tandem::pilot
