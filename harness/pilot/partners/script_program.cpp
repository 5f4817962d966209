#include "harness/pilot/partners/script_program.hpp"

#include <algorithm>

#include "tasks/craft.hpp"
#include "tasks/document/apply.hpp"

namespace tandem::pilot {
namespace {

/// A simulated model offers its share in about this many parts.
constexpr std::size_t simulated_suggestions = 4;

}  // namespace

ScriptProgram::ScriptProgram(PartnerScript script, Share share, std::optional<Duration> within)
    : script_{std::move(script)},
      share_{std::move(share)},
      builder_{craft_of(share_.solution).builder(share_.solution, share_.member, share_.team)} {
  if (within) script_.pace = std::max(Duration{1}, *within / static_cast<Duration::rep>(builder_->gestures() + 1));
}

void ScriptProgram::act(const Turn& turn) {
  const auto is_mine = [&](const ChatMessage& one) { return one.stamp.author == turn.editor.desk.seat(); };
  auto said = static_cast<std::size_t>(std::ranges::count_if(turn.editor.desk.chat(), is_mine));
  for (; said < script_.lines.size() && script_.lines[said].at <= turn.elapsed; ++said)
    turn.say(script_.lines[said].text);

  if (!next_step_) next_step_ = ((turn.elapsed / script_.pace) + 1) * script_.pace;
  if (turn.work.done || share_.by == ModelChanges::none || turn.elapsed < *next_step_) return;
  built_ = built_ || builder_->complete(turn.editor.document());
  if (built_) {
    if (said == script_.lines.size()) turn.client.dispatch(intent::SetDone{true});
    return;
  }
  for (; *next_step_ <= turn.elapsed; *next_step_ += script_.pace) {
    if (share_.by == ModelChanges::edit) build(turn);
  }
  if (share_.by == ModelChanges::suggest && !turn.work.suggestion) suggest(turn);
}

void ScriptProgram::build(const Turn& turn) const {
  const std::optional<BuildStep> step = builder_->next(turn.editor.document(), turn.new_ids());
  step ? turn.edit(*step) : turn.sync();
}

void ScriptProgram::suggest(const Turn& turn) const {
  const Document& work = turn.editor.document();
  Document wanted = work;
  for (std::size_t steps = 0; steps <= builder_->gestures() / simulated_suggestions; ++steps) {
    const std::optional<BuildStep> step = builder_->next(wanted, turn.new_ids());
    if (!step || !step->writes) break;
    apply(wanted, *step->writes, {.author = turn.editor.desk.seat(), .time = turn.client.now()});
  }
  const Craft& craft = craft_of(work);
  const Result<Writes> writes = craft.revised(work, craft.write(wanted), turn.new_ids(), true);
  if (writes && !writes->empty()) turn.client.dispatch(intent::Suggest{*writes});
}

}  // namespace tandem::pilot
