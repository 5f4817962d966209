#pragma once

// All that the common parts of the editor, the console and a replay know of a craft.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "harness/client/team/prompts.hpp"
#include "harness/editors/common/canvas/stage.hpp"
#include "harness/editors/common/dock/dock.hpp"
#include "harness/editors/common/game/playing.hpp"
#include "harness/editors/common/inspector/form.hpp"
#include "support/translation.hpp"

namespace tandem {
class PageBridge;
}

namespace tandem::ui {

/// What a craft's panels are drawn from in this frame. It outlasts them.
struct EditorFrame {
  const Editor& editor;
  const Play* play = nullptr;  ///< Null where there is no game.
  Form& form;
  EditorIntents& intents;  ///< Drawing a panel adds to them.
  bool newly_selected = false;
};

/// A craft's part of the editor's window. It holds what is half done, so each Editor has its own.
class CraftView {
 public:
  CraftView() = default;
  CraftView(const CraftView&) = delete;
  CraftView& operator=(const CraftView&) = delete;
  virtual ~CraftView() = default;

  /// Of what the centre shows. The caller keeps it up to date.
  virtual Drawing& drawing() = 0;
  /// Those of its own that the condition offers.
  virtual std::vector<Panel> panels(const EditorFrame& frame) = 0;
  /// The settings of what is selected. What it asks for comes out of the form.
  virtual void draw_inspector(const Editor& editor, Form& form) = 0;
  /// Fills the current window, usually with a Canvas.
  virtual EditorIntents draw_centre(const EditorFrame& frame, const Overlay& overlay) = 0;
  /// Call in every frame, after the dock.
  virtual EditorIntents draw_popups(const Editor& /*editor*/) { return {}; }
  /// Both are of the centre, as it was last drawn.
  virtual const Lens& lens() const = 0;
  virtual intent::Hover hover() const = 0;
};

/// Where one of a craft's panels is at first.
struct PanelPlace {
  /// Under the brief, below the canvas, or as a tab after the preview, the inspector or the problems.
  enum class With : std::uint8_t { palettes, canvas, preview, inspector, problems };

  std::string name;
  With with = With::palettes;
  bool yields_to_game = false;  ///< In a narrow window it makes way for the game or an enlarged preview.
  bool (*opens)(const Sharing&) = [](const Sharing&) { return false; };  ///< When a task begins.
};

/// The one declaration of a craft's editor. editors.cpp lists them.
struct CraftEditor {
  std::string_view craft;  ///< Its id.
  std::unique_ptr<CraftView> (*view)() = nullptr;
  std::unique_ptr<Drawing> (*drawing)() = nullptr;
  std::vector<PanelPlace> panels;
  const char* no_problems = translatable("No problems.");
  Playing playing;

  /// The panel that shows this entity, which comes to the front when it is selected.
  const char* (*panel_of)(const EntityId&) = [](const EntityId&) { return ""; };

  /// What heads the outline beside the history, and one of that outline's rows.
  std::vector<EntityId> (*outline_tops)(const Document&) = nullptr;
  void (*draw_outline_row)(const Document&, const EntityId&, std::size_t depth) = nullptr;

  /// Whether a conflict over this can be shown on the canvas, and what stands for it there.
  bool (*can_ping)(const EntityId&) = [](const EntityId&) { return true; };
  EntityId (*shown_as)(const Document&, const EntityId&) = [](const Document&, const EntityId& id) { return id; };
  /// Where the preview is to look for something of theirs that I lack; empty if it is not to.
  std::optional<Point> (*place_in)(const Document& theirs, const EntityId&) = [](const Document&, const EntityId&) {
    return std::optional<Point>{};
  };

  /// For a craft whose parts have room for only so many children.
  WaysToJoin ways_to_join = [](const Document&, const EntityId&, const EntityId&) { return std::vector<Way>{}; };

  bool has_inspector = true;
  bool has_problems = true;
  bool has_undo = true;  ///< In the toolbar.
  /// For a craft that is edited in the browser's page. Its view is a `PageView`, and editors.ts lists the page's side.
  std::unique_ptr<PageBridge> (*bridge)() = nullptr;
};

std::span<const CraftEditor> craft_editors();
const CraftEditor& editor_for(const Document& document);

/// Those of every craft, since a dock lasts from task to task.
std::vector<PanelPlace> craft_panels();

}  // namespace tandem::ui
