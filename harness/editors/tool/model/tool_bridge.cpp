#include "harness/editors/tool/model/tool_bridge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "support/text.hpp"
#include "tasks/document/apply.hpp"
#include "tasks/document/writes.hpp"
#include "tasks/tool/state.hpp"

namespace tandem {
namespace {

Json team_of(const Model& model) {
  const screen::Work& work = work_of(model);
  const Editor& editor = *model.editor;
  std::vector<Member> members = work.partners;
  members.push_back({.seat = editor.desk.seat(), .connected = model.online, .done = work.done, .role = work.role});
  std::ranges::sort(members, {}, &Member::seat);
  Json team = Json::array();
  for (const Member& one : members) {
    team.push_back({{"seat", one.seat},
                    {"name", editor.name_of(one.seat)},
                    {"role", one.role},
                    {"connected", one.connected},
                    {"done", one.done}});
  }
  return team;
}

Json people_of(const Model& model) {
  const screen::Work& work = work_of(model);
  return {{"seat", model.editor->desk.seat()},
          {"team", team_of(model)},
          {"readOnly", !is_editable(model, tool::right)},
          {"stage", work.finished     ? "judging"
                    : work.practice() ? "practice"
                                      : "trial"},
          {"language", model.setting.language}};
}

/// The tool is told of a refusal, so all that the editor would refuse is found here first.
std::vector<Intent> setting_state(const Json& values, const Model& model) {
  if (!values.is_object()) throw Refusal{"Give a key and a value, or an object of them."};
  if (!is_editable(model, tool::right)) throw Refusal{"The state is read-only now. See readOnly in the view."};
  const Document& state = model.editor->document();
  Writes writes;
  for (const auto& one : values.items()) writes = std::move(writes) + *tool::set(state, one.key(), one.value());
  if (auto refusal = inadmissible(state, writes, 0)) throw *std::move(refusal);
  if (writes.empty()) return {};
  const auto work = [writes](const Editor&, IdSource&) { return Proposal{.writes = writes}; };
  return {EditorIntent{intent::CraftEdit{"set_state", "", work}}};
}

std::vector<Intent> reporting(const Json& name, const Json& details, const Model& model) {
  if (!name.is_string() || name.get<std::string>().empty() || !details.is_object())
    throw Refusal{"Give the event a name, and any details as an object."};
  const intent::ToolReport report{.name = name, .details = details.dump()};
  if (character_count(report.name) + character_count(report.details) > intent::ToolReport::max_characters) {
    throw Refusal{fmt::format("The event is longer than the limit of {} characters. Report less at once.",
                              intent::ToolReport::max_characters)};
  }
  if (work_of(model).practice()) return {};
  return {report};
}

std::vector<Intent> finishing(bool done, const Model& model) {
  if (!work_of(model).practice()) return {intent::SetDone{done}};
  if (!done || work_of(model).finished) return {};
  return {intent::Continue{}};
}

std::vector<Intent> intents_of_call(const Json& call, const Model& model) {
  if (call.contains("set")) return setting_state(call.at("set"), model);
  if (call.contains("report")) return reporting(call.at("report"), call.value("details", Json::object()), model);
  if (call.contains("done")) return finishing(call.at("done") == true, model);
  throw Refusal{"Tandem has no such call. Use the tandem.js of this release."};
}

class ToolBridge final : public PageBridge {
 public:
  Json news(const Model& model) override {
    Json news;
    if (!std::exchange(addressed_, true)) news["address"] = work_of(model).embed;
    if (!told_) return news;
    if (Json changes = changes_in(*model.editor); !changes.empty()) news["changes"] = std::move(changes);
    if (const Json people = people_of(model); std::exchange(told_->people, people) != people) news["people"] = people;
    if (!told_->answers.empty()) news["answers"] = std::exchange(told_->answers, {});
    return news;
  }

  std::vector<Intent> hear(const Json& message, const Model& model) override {
    if (message.contains("hello")) told_.emplace();
    if (!told_ || !message.contains("call")) return {};
    std::string& answer = told_->answers.emplace_back();
    try {
      return intents_of_call(*parse_json(message.at("call").get<std::string>()), model);
    } catch (const Refusal& refusal) {
      answer = refusal.what();
      return {};
    }
  }

 private:
  /// What the script that last said hello knows.
  struct Told {
    std::map<EntityId, std::pair<std::string, Author>> entries;
    std::optional<std::pair<std::uint64_t, std::uint64_t>> basis;
    Json people;
    std::vector<std::string> answers;  ///< Those that it has yet to get.
  };

  Json changes_in(const Editor& editor) {
    const Document& state = editor.document();
    Json changes = Json::object();
    if (const std::pair basis{editor.generation, state.revision()}; std::exchange(told_->basis, basis) == basis)
      return changes;
    std::erase_if(told_->entries, [&](const auto& one) {
      if (!state.living(one.first)) changes[one.first.key()] = nullptr;
      return !state.living(one.first);
    });
    for (const EntityId& entry : state.all(tool::kind::entry)) {
      const auto& text = state.get<std::string>(entry, tool::value_field);
      const Author author = tool::author_of(state, entry);
      const auto [known, fresh] = told_->entries.try_emplace(entry);
      if (!fresh && known->second.first == text && known->second.second == author) continue;
      known->second = {text, author};
      changes[entry.key()] = {{"value", tool::value_of(state, entry)}, {"author", author}};
    }
    return changes;
  }

  bool addressed_ = false;
  std::optional<Told> told_;
};

}  // namespace

std::unique_ptr<PageBridge> tool_bridge() { return std::make_unique<ToolBridge>(); }

}  // namespace tandem
