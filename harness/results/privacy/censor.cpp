#include "harness/results/privacy/censor.hpp"

#include <utility>

#include "support/overloaded.hpp"
#include "tasks/craft.hpp"

namespace tandem::results {
namespace {

struct Censoring {
  const Censor& censor;

  void text(std::string& typed, Typed sort = Typed::prose) const { censor_text(typed, sort, censor); }

  void id(EntityId& entity) const { censor_id(entity, censor); }
  void id(RowId& row) const { id(row.entity); }

  template <typename Id>
  void ids(std::set<Id>& all) const {
    std::set<Id> censored;
    for (Id one : all) {
      id(one);
      censored.insert(std::move(one));
    }
    all = std::move(censored);
  }

  void prose(std::string& typed) const { text(typed); }
  void prose(Answer& answer) const { text(answer.text); }
  void prose(OutsideId& outside) const {
    for (std::string* part : {&outside.participant, &outside.study, &outside.session}) text(*part);
  }
  void prose(std::map<std::string, std::string>& by_id) const {
    for (auto& [key, typed] : by_id) text(typed);
  }

  void work(std::string& typed) const { text(typed, Typed::value); }
  void work(EntityId& entity) const { id(entity); }
  template <typename Id>
  void work(std::set<Id>& all) const {
    ids(all);
  }
  void work(std::vector<Dismissal>& rows) const {
    for (Dismissal& dismissal : rows) id(dismissal.row);
  }
  void work(Writes& writes) const { censor_writes(writes, censor); }
  void work(Transaction& transaction) const { censor_writes(transaction.writes, censor); }

  void operator()(Telemetry& one) const { std::visit(*this, one); }
  /// A field that is declared to hold text, in a type that has no overload above, does not compile.
  void operator()(auto& fact) const {
    each_field(fact, [&]<typename One>(One, auto& value) {
      if constexpr (One::holds == Holds::prose || One::holds == Holds::identity) prose(value);
      if constexpr (One::holds == Holds::work) work(value);
    });
  }
};

}  // namespace

void censor_fact(Fact& fact, const Censor& censor) {
  auto* reported = std::get_if<event::ToolReported>(&fact);
  const std::string details = reported != nullptr ? reported->details : "";
  std::visit(Censoring{censor}, fact);
  if (reported != nullptr && reported->details != details) reported->details = "{}";  // They must stay JSON.
}

void clear_personal_fields(Fact& fact) {
  const auto clear = [](auto& one) {
    each_field(one, []<typename One>(One, auto& value) {
      if constexpr (One::holds == Holds::personal) value = {};
    });
  };
  std::visit(Overloaded{[&](Telemetry& telemetry) { std::visit(clear, telemetry); }, clear}, fact);
}

std::set<std::string> public_words(const Study& study) {
  std::set<std::string> words;
  for (const Craft* craft : crafts()) words.merge(craft->offered_words());
  for (const auto& [id, task] : study.tasks) {
    for (const Document* tree : {&task.start, &task.solution}) {
      Writes cells = contents(*tree);
      censor_writes(cells, [&](const std::string& text, Typed) { words.insert(text); });
    }
  }
  return words;
}

}  // namespace tandem::results
