#include "harness/pilot/partners/rehearsal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/pilot/partners/conversation.hpp"
#include "tasks/craft.hpp"
#include "tasks/document/apply.hpp"

namespace tandem::pilot {
namespace {

const Task& first_task_in(const Study& study, const Condition& condition) {
  for (const Order& order : study.orders) {
    const auto trial = std::ranges::find(order.trials, condition.id, &Trial::condition);
    if (trial != order.trials.end()) return study.tasks.at(trial->task);
  }
  throw Refusal{"No order has this condition."};
}

/// Throws a Refusal with the reason.
std::string rehearse(const Study& study, const Condition& condition, const Transport& transport) {
  const PartnerModel& model = condition.partner->model;
  const Task& task = first_task_in(study, condition);
  const bool chat = condition.sharing.features.chat;
  Briefing briefing{.brief = task.brief, .work = task.start, .has_chat = chat, .asked = chat};
  if (chat) briefing.chat = {"Partner: Hello! Can you make a start?"};
  const Completion completion = complete(model, prompt_for(model, briefing), transport, {});
  if (!completion.failure.empty()) throw Refusal{completion.failure};

  const ModelReply reply = *read_reply(completion.text, task.start);
  if (chat && reply.message.empty() && !reply.file) throw Refusal{"The reply is empty."};
  std::string outcome = fmt::format("{} answered in {:.1f} s.\n", model.name, in_seconds(completion.delay));
  if (!reply.message.empty()) outcome += fmt::format("It says: {}\n", reply.message);
  if (model.changes == ModelChanges::none) return outcome;
  if (!reply.file) return outcome + "It changed nothing.\n";

  const Craft& craft = craft_of(task.start);
  constexpr Writer writer = 1;
  std::uint32_t made = 0;
  const auto new_id = [&](Kind kind) { return EntityId::counted(kind, writer, ++made); };
  const Writes writes = *craft.revised(task.start, *reply.file, new_id, model.changes == ModelChanges::suggest);
  if (const auto refusal = inadmissible(task.start, writes, writer)) throw Refusal{*refusal};
  for (const std::string& change : craft.changes_in_words(task.start, writes))
    outcome += fmt::format("It would: {}\n", change);
  return outcome;
}

}  // namespace

std::string try_model(const Study& study, const Condition& condition, const Transport& transport) try {
  return rehearse(study, condition, transport);
} catch (const Refusal& refusal) {
  throw Refusal{fmt::format(R"(The model of "{}" failed. {})", condition.id, refusal.what())};
}

}  // namespace tandem::pilot
