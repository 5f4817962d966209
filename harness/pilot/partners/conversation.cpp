#include "harness/pilot/partners/conversation.hpp"

#include <fmt/format.h>

#include "support/text.hpp"
#include "tasks/craft.hpp"

namespace tandem::pilot {
namespace {

constexpr std::string_view work_opens = "<work>";
constexpr std::string_view work_closes = "</work>";

std::string how_to_reply(const PartnerModel& model, const Briefing& briefing) {
  const Craft& craft = craft_of(briefing.work);
  std::string text = fmt::format(
      "You are working with others on a {}, which you are shown as a {} file. {}", craft.noun, craft.extension,
      briefing.has_chat ? "Your reply is posted in the team's chat as plain text." : "There is no chat.");
  if (model.changes == ModelChanges::none) return text + " You cannot change the file.";
  return fmt::format(
      "{} To change the {}, end your reply with the whole new file between {} and {}, and keep the rest of "
      "the file exactly as it is. {}",
      text, craft.noun, work_opens, work_closes,
      model.changes == ModelChanges::suggest ? "The others then accept or reject your change."
                                             : "Your change is made at once.");
}

/// Models often put a file in a block of Markdown, though they were not asked to.
std::string_view unfenced(std::string_view file) {
  constexpr std::string_view fence = "```";
  const std::string_view bare = trimmed(file);
  const std::size_t first_break = bare.find('\n');
  if (!bare.starts_with(fence) || !bare.ends_with("\n```")) return file;
  return bare.substr(first_break + 1, bare.size() - fence.size() - first_break - 1);
}

}  // namespace

Prompt prompt_for(const PartnerModel& model, const Briefing& briefing) {
  Prompt prompt{.instructions = fmt::format("{}\n\n{}\n\nThe task:\n\n{}", trimmed(model.prompt),
                                            how_to_reply(model, briefing), briefing.brief),
                .situation = fmt::format("{}\n{}\n{}\n\n", work_opens, craft_of(briefing.work).write(briefing.work),
                                         work_closes)};
  if (!briefing.chat.empty())
    prompt.situation += fmt::format("The chat so far:\n{}\n\n", fmt::join(briefing.chat, "\n"));
  prompt.situation += briefing.asked
                          ? "Answer the latest messages."
                          : "Nobody has asked you anything. If you have nothing to add, give an empty reply.";
  return prompt;
}

Result<ModelReply> read_reply(std::string_view text, const Document& work) {
  // Some local servers leave a model's reasoning at the start of its reply.
  constexpr std::string_view thought_ends = "</think>";
  if (const std::size_t end = text.find(thought_ends);
      end != std::string_view::npos && trimmed(text).starts_with("<think>"))
    text.remove_prefix(end + thought_ends.size());

  const std::size_t opens = text.find(work_opens);
  if (opens == std::string_view::npos) return ModelReply{.message = std::string{trimmed(text)}};
  const std::size_t closes = text.rfind(work_closes);
  if (closes == std::string_view::npos || closes < opens) return Refusal{fmt::format("It has no {}.", work_closes)};

  std::string_view file = text.substr(opens + work_opens.size(), closes - opens - work_opens.size());
  if (file.starts_with('\n')) file.remove_prefix(1);
  if (file.ends_with('\n')) file.remove_suffix(1);
  if (const std::string shown = craft_of(work).write(work); unfenced(shown) == shown) file = unfenced(file);
  const std::string message =
      fmt::format("{}\n{}", trimmed(text.substr(0, opens)), trimmed(text.substr(closes + work_closes.size())));
  return ModelReply{.message = std::string{trimmed(message)}, .file = std::string{file}};
}

}  // namespace tandem::pilot
