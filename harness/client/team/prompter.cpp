#include "harness/client/team/prompter.hpp"

#include <utility>

namespace tandem {
namespace {

template <typename Asked>
Asked* room_intent_in(EditorIntent& intent) {
  return std::get_if<Asked>(std::get_if<RoomIntent>(&intent));
}

}  // namespace

intent::Report asked_about(std::string topic) {
  return {telemetry::Intended{.name = "question", .subject = std::move(topic)}};
}

intent::Report cancelled(std::string topic) {
  return {telemetry::Intended{.name = "cancel", .subject = std::move(topic)}};
}

template <typename Asked>
bool Prompter::goes_ahead(const Editor& editor, const Asked& asked, const std::string& topic,
                          const std::vector<BranchId>& sources, std::vector<EditorIntent>& out) {
  if (!prompt_before(editor, asked)) return true;
  out.emplace_back(asked_about(topic));
  pending_ = Pending{.topic = topic,
                     .sources = sources,
                     .make = [asked](const Editor& now) { return prompt_before(now, asked); },
                     .shown = true};
  return false;
}

bool Prompter::goes_ahead(const Editor& editor, intent::Perform& perform, WaysToJoin ways,
                          std::vector<EditorIntent>& out) {
  const EntityId part = crowded_out(editor, perform);
  if (part.empty()) return true;
  out.emplace_back(asked_about("perform"));
  pending_ = Pending{
      .topic = "perform", .sources = {perform.from}, .make = [from = perform.from, part, ways](const Editor& now) {
        return prompt_to_join(now, from, part, ways);
      }};
  std::erase_if(perform.rows, [&](const RowId& row) { return row.entity == part && row.field == field::place; });
  return !perform.rows.empty();
}

std::vector<EditorIntent> Prompter::admit(const Editor& editor, std::vector<EditorIntent> intents, WaysToJoin ways) {
  std::vector<EditorIntent> out;
  for (EditorIntent& one : intents) {
    bool goes = true;
    if (const auto* sync = room_intent_in<intent::Sync>(one)) {
      goes = goes_ahead(editor, *sync, "sync", {sync->from}, out);
    } else if (const auto* restore = room_intent_in<intent::Restore>(one)) {
      goes = goes_ahead(editor, *restore, "restore", {}, out);
    } else if (auto* rows = room_intent_in<intent::Perform>(one)) {
      goes = goes_ahead(editor, *rows, ways, out);
    }
    if (goes) out.push_back(std::move(one));
  }
  return out;
}

const Prompt* Prompter::prompt(const Editor& editor) {
  if (!pending_) return nullptr;
  const auto& made = pending_->made.get(basis_of(editor, pending_->sources), [&] { return pending_->make(editor); });
  if (made) {
    pending_->shown = true;
    return &*made;
  }
  if (pending_->shown) pending_.reset();
  return nullptr;
}

std::vector<EditorIntent> Prompter::answer(const Editor& editor, std::size_t way, WaysToJoin ways) {
  std::vector<EditorIntent> chosen = prompt(editor)->ways.at(way).intents;
  pending_.reset();
  std::vector<EditorIntent> out;
  for (EditorIntent& one : chosen) {
    // What is brought back may have a root of its own.
    auto* rows = room_intent_in<intent::Perform>(one);
    if (rows == nullptr || goes_ahead(editor, *rows, ways, out)) out.push_back(std::move(one));
  }
  return out;
}

std::vector<EditorIntent> Prompter::cancel() { return {cancelled(std::exchange(pending_, std::nullopt)->topic)}; }

}  // namespace tandem
