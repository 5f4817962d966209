#include "harness/editors/text/model/text_bridge.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "harness/client/editor/derived.hpp"
#include "harness/editors/text/model/carets.hpp"
#include "harness/editors/text/model/mirror.hpp"
#include "support/text.hpp"
#include "tasks/text/notes.hpp"

namespace tandem {
namespace {

Json text_labels() {
  return {{"text", tr("Text")},
          {"placeholder", tr("Write here.")},
          {"notes", tr("Comments and conflicts")},
          {"comment", tr("Comment")},
          {"comment_help", tr("Select some text to comment on it (Ctrl+Alt+M).")},
          {"your_comment", tr("Your comment")},
          {"add", tr("Add comment")},
          {"cancel", tr("Cancel")},
          {"resolve", tr("Resolve")},
          {"show", tr("Show in the text")},
          {"conflict", tr("Conflict: both changed this, and the text now has both changes.")},
          {"take", tr("Use this wording")},
          {"keep", tr("Keep it as it is")},
          {"nothing", tr("(deleted)")}};
}

intent::CraftEdit gesture_of(std::string name, Writes writes) {
  return {std::move(name), "",
          [made = std::move(writes)](const Editor&, IdSource&) { return Proposal{.writes = made}; }};
}

class TextBridge final : public PageBridge {
 public:
  Json news(const Model& model) override {
    const Editor& editor = *model.editor;
    Json news;
    if (basis_.empty()) news = {{"labels", text_labels()}, {"language", prose::language_of(editor.head())}};
    const Basis basis{editor.desks, editor.team_size, editor.desk.own().at(editor.branch).edition, edits_};
    if (std::exchange(basis_, basis) != basis) tell_of_text(editor, news);
    const auto tell = [&](const char* name, const Json& value) {
      if (std::exchange(told_[name], value) != value) news[name] = value;
    };
    tell("editable", is_editable(model, prose::right::text));
    tell("may_comment", is_editable(model, prose::right::comments));
    tell("carets", carets_in(model));
    return news;
  }

  std::vector<Intent> hear(const Json& message, const Model& model) override {
    return {EditorIntent{intent_of(message, *model.editor)}};
  }

 private:
  void tell_of_text(const Editor& editor, Json& news) {
    const std::vector<PageChange> changes = mirror_.follow(editor.head());
    const prose::Text text = mirror_.sequence().text();
    if (std::exchange(untaken_, false)) {
      news["text"] = prose::encoded(text);
    } else {
      for (const auto& [from, to, words] : changes) news["changes"].push_back(Json::array({from, to, words}));
    }
    news["length"] =
        prose::is_code(editor.head()) ? tr("Characters: {}", text.size()) : tr("Words: {}", prose::count_words(text));
    Json& notes = news["notes"] = Json::array();
    for (const prose::Note& note : prose::open_notes(editor.head(), mirror_.sequence())) {
      Json said = Json::array();
      for (const auto& [words, author] : note.said)
        said.push_back({{"name", editor.name_of(author)}, {"seat", author}, {"words", words}});
      notes.push_back({{"id", note.id.text},
                       {"conflict", note.id.is(prose::kind::clash)},
                       {"from", mirror_.unit_at(note.begin)},
                       {"to", mirror_.unit_at(note.end)},
                       {"said", std::move(said)}});
    }
  }

  Json carets_in(const Model& model) {
    const Editor& editor = *model.editor;
    Json carets = Json::array();
    for (const Member& partner : work_of(model).partners) {
      const auto presence = editor.desk.presence().find(partner.seat);
      if (!partner.connected || presence == editor.desk.presence().end()) continue;
      // One in characters that have yet to arrive stays where it was.
      EntityId& caret = carets_[partner.seat];
      if (index_after(mirror_.sequence(), presence->second.editing)) caret = presence->second.editing;
      if (const auto index = index_after(mirror_.sequence(), caret))
        carets.push_back(
            {{"name", editor.name_of(partner.seat)}, {"seat", partner.seat}, {"at", mirror_.unit_at(*index)}});
    }
    return carets;
  }

  EditorIntent intent_of(const Json& message, const Editor& editor) {
    const auto type = message.at("type").get<std::string>();
    if (type == "edit") return typing(message);
    if (type == "comment") return comment(message);
    if (type == "undo") return intent::Undo{};
    if (type == "redo") return intent::Redo{};
    if (type == "caret") {
      intent::Hover hover = editor.hover;
      hover.editing = caret_at(mirror_.sequence(), mirror_.position_at(message.at("at").get<std::size_t>()));
      return hover;
    }
    const EntityId note{message.at("note").get<std::string>()};
    if (!editor.head().living(note)) throw gone(editor.head());
    if (type == "resolve") return gesture_of("resolve", prose::close_note(editor.head(), note));
    return gesture_of("take_wording", prose::take_side(editor.head(), note, message.at("side") == 0 ? 0 : 1));
  }

  intent::CraftEdit typing(const Json& message) {
    ++edits_;
    untaken_ = true;
    std::vector<PageChange> changes;
    for (const Json& one : message.at("changes"))
      changes.push_back({one.at(0).get<std::size_t>(), one.at(1).get<std::size_t>(), one.at(2).get<std::string>()});
    const bool pasted = message.at("pasted").get<bool>();
    const bool deletes = std::ranges::all_of(changes, [](const PageChange& one) { return one.text.empty(); });
    const char* adding = pasted ? "paste_text" : "type_text";
    return {deletes ? "delete_text" : adding, "", [this, changes, pasted](const Editor&, IdSource& ids) {
              untaken_ = false;
              return Proposal{.writes = mirror_.take(changes, {.new_id = [&](Kind kind) { return ids.next(kind); },
                                                               .how = pasted ? prose::How::pasted : prose::How::typed,
                                                               .writer = ids.writer})};
            }};
  }

  intent::CraftEdit comment(const Json& message) const {
    const std::size_t from = mirror_.position_at(message.at("from").get<std::size_t>());
    const std::size_t to = mirror_.position_at(message.at("to").get<std::size_t>());
    const std::string words{trimmed(message.at("words").get_ref<const std::string&>())};
    if (from >= to) throw Refusal{tr("That text has been deleted. Select some other text to comment on.")};
    return {"comment_on_text", "", [this, from, to, words](const Editor&, IdSource& ids) {
              return Proposal{
                  .writes = prose::add_comment(ids.next(prose::kind::comment), mirror_.sequence(), from, to, words)};
            }};
  }

  Mirror mirror_;
  Basis basis_;
  std::uint64_t edits_ = 0;
  bool untaken_ = false;  ///< The page has made a change that the client would not look at, so it must start afresh.
  std::map<std::string, Json> told_;
  std::map<Author, EntityId> carets_;
};

}  // namespace

std::unique_ptr<PageBridge> text_bridge() { return std::make_unique<TextBridge>(); }

}  // namespace tandem
