#pragma once

#include <functional>
#include <string>

#include "harness/client/participant/client.hpp"
#include "harness/study/flow/flow.hpp"
#include "tasks/craft/builder.hpp"

namespace tandem::pilot {

/// A moment of a running trial, at which a program's client has nothing unconfirmed.
struct Turn {
  Client& client;
  const screen::Work& work;
  const Editor& editor;
  Duration elapsed{};  ///< On the trial's clock.
  std::size_t model_calls = 0;
  std::function<void(Fact)> record;

  NewId new_ids() const {
    return [this](Kind kind) { return client.new_id(kind); };
  }
  void say(std::string text) const { client.dispatch(EditorIntent{intent::SendChat{std::move(text)}}); }
  void edit(const BuildStep& step) const {
    const auto proposal = [writes = step.writes](const Editor&, IdSource&) { return Proposal{.writes = writes}; };
    client.dispatch(EditorIntent{intent::CraftEdit{step.name, step.subject, proposal}});
  }
  /// Where partners' work comes only on request.
  void sync() const {
    if (editor.desk.sharing().mode != Mode::async) return;
    for (const auto& [branch, seen] : editor.desk.seen()) client.dispatch(EditorIntent{intent::Sync{branch}});
  }
};

/// Fills a team's further seat for one trial, by the same intents as a person. It may begin in mid-trial, after the
/// server has been restarted.
class Program {
 public:
  Program() = default;
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  virtual ~Program() = default;

  virtual void act(const Turn& turn) = 0;
  /// All that it has recorded is on disk.
  virtual void committed() {}
  /// Its trial is over. Returns whether it can be destroyed without a wait.
  virtual bool stop() { return true; }
};

}  // namespace tandem::pilot
