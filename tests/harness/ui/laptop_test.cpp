// A participant's whole screen at a laptop's sizes, with a real hub and a partner.

#include <gtest/gtest.h>
#include <imgui_internal.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "harness/editors/common/dock/kept_layout.hpp"
#include "harness/ui/console/console_view.hpp"
#include "harness/ui/screens/study_view.hpp"
#include "tasks/tree/kinds.hpp"
#include "tests/harness/ui/bench.hpp"
#include "tests/support/simulation.hpp"

namespace tandem::ui {
namespace {

namespace fs = std::filesystem;

/// The page in a browser on a screen of 1366 x 768, and the same at 200% zoom.
constexpr ImVec2 laptop{1366, 650};
constexpr ImVec2 zoomed_laptop{683, 325};
constexpr auto laptop_features = R"("chat", "preview", "conflicts", "differences", "history", "game", "pausing")";

std::string text_in(const fs::path& file) { return *read_file(file, max_file_mb); }

class OnALaptop : public AtTheBench {
 protected:
  /// Both start with this tree, in Async. The screen is the first member's.
  void begin(const std::string& tree, const std::string& brief = "Build a guard.") {
    StudyFiles files = small_study("async", 2, laptop_features);
    files["tasks/guard/start.tree.json"] = tree;
    files["tasks/guard/brief.md"] = brief;
    simulation_.emplace(files).start_team();
    view_.emplace(usual_dock());
    resize(laptop);
  }

  void begin_with_solution(const std::string& task) {
    begin(text_in("studies/nccollab/tasks/" + task + "/solution.tree.json"));
  }

  void begin_close_up(const std::string& task) {
    begin_with_solution(task);
    for (int notch = 0; notch < 4; ++notch) click("Zoom in");
  }

  void resize(ImVec2 size) {
    set_display(size);
    settle();
  }

  void draw() override {
    for (const Intent& intent : view_->draw(simulation_->model(0), simulation_->clock.now()).intents)
      simulation_->dispatch(0, intent);
    simulation_->settle();
  }

  std::vector<std::string> nodes_in_view() const {
    std::vector<std::string> names;
    for (const EntityId& id : simulation_->tree(0).all(kind::node)) {
      const std::string name = "Node " + id.text;
      if (shows(name) && box("Centre").Contains(box(name))) names.push_back(name);
    }
    return names;
  }

  std::size_t node_count() const { return simulation_->tree(0).count(kind::node); }
  const Dock& dock() const { return view_->dock(); }

 private:
  std::optional<Simulation> simulation_;
  std::optional<StudyView> view_;
};

constexpr auto empty_tree_file = R"({"format": 1})";

/// As each role reads them.
std::vector<std::string> bundled_briefs() {
  std::vector<std::string> briefs;
  for (const auto& entry : fs::recursive_directory_iterator{"studies"}) {
    const std::string name = entry.path().filename();
    if (name == "brief.md") briefs.push_back(text_in(entry.path()));
    if (name.starts_with("brief-"))
      briefs.push_back(text_in(entry.path().parent_path() / "brief.md") + "\n\n" + text_in(entry.path()));
  }
  return briefs;
}

TEST_F(OnALaptop, EveryBundledBriefIsSeenWholeAboveThePalette) {
  ASSERT_GE(bundled_briefs().size(), 14);
  for (const std::string& brief : bundled_briefs()) {
    SCOPED_TRACE(brief);
    begin(empty_tree_file, brief);
    for (const ImVec2 size : {laptop, ImVec2{1280, 720}, ImVec2{1366, 768}}) {
      resize(size);
      EXPECT_TRUE(box("Panel Brief").Contains(box("Brief text"))) << box("Brief text").GetHeight();
      EXPECT_FALSE(shows("More below"));
      EXPECT_GE(box("Panel Palette").GetHeight(), 110);
    }
  }
}

TEST_F(OnALaptop, ALongerBriefSaysThatThereIsMoreUntilItsEndIsInView) {
  std::string brief;
  for (int rule = 0; rule < 40; ++rule) brief += "1. Keep to this rule.\n";
  begin(empty_tree_file, brief);
  int presses = 0;
  for (; shows("More below") && presses < 10; ++presses) click("More below");
  EXPECT_GT(presses, 0);
  EXPECT_LE(box("Brief text").Max.y, box("Back to the top").Min.y);
  click("Back to the top");
  EXPECT_GE(box("Brief text").Min.y, box("Panel Brief").Min.y);
}

TEST_F(OnALaptop, TheBriefKeepsTheHeightThatItIsDraggedTo) {
  begin(empty_tree_file, text_in("studies/nccollab/tasks/slime/brief.md"));
  const float whole = box("Panel Brief").GetHeight();
  drag("Splitter##Brief", "Panel Brief");
  EXPECT_NEAR(box("Panel Brief").GetHeight(), whole / 2, 4);
  EXPECT_TRUE(shows("More below"));
}

TEST_F(OnALaptop, ThePreviewShowsATallTreeWholeAndClearOfItsButton) {
  std::string node = R"({"type": "wait"})";
  for (int level = 0; level < 20; ++level) node = R"({"type": "sequencer", "children": [)" + node + "]}";
  begin(R"({"format": 1, "root": )" + node + "}");
  EXPECT_TRUE(box("Panel Preview").Contains(box("Previewed work")));
  EXPECT_FALSE(box("Enlarge").Overlaps(box("Previewed work")));
}

TEST_F(OnALaptop, ThePreviewGivesAllItsRoomToTheTree) {
  for (const char* task : {"warm_up", "turtleshell", "beholder", "slime"}) {
    begin_with_solution(task);
    const ImVec2 size = box("Previewed work").GetSize();
    EXPECT_TRUE(size.x > 270 || size.y > 135) << task << " " << size.x << " " << size.y;
    EXPECT_GE(std::stod(value("Preview zoom")), 0.15) << task;
  }
}

TEST_F(OnALaptop, PlayKeepsMostOfTheCanvasShowsEveryNodeAndGivesTheViewBack) {
  begin_close_up("slime");
  const std::string view = value("View");
  const float width = box("Centre").GetWidth();
  ASSERT_LT(nodes_in_view().size(), node_count());
  click("Play");
  EXPECT_GT(box("Centre").GetWidth(), 0.85F * width);
  EXPECT_EQ(nodes_in_view().size(), node_count());
  click("Stop");
  EXPECT_EQ(value("View"), view);
  EXPECT_EQ(box("Centre").GetWidth(), width);
}

TEST_F(OnALaptop, AViewThatIsChosenOrUsedDuringTheGameStays) {
  for (const bool zooms : {true, false}) {
    begin_close_up("slime");
    click("Play");
    click(zooms ? "Zoom in" : nodes_in_view().front());
    const std::string view = value("View");
    click("Stop");
    EXPECT_EQ(value("View"), view);
  }
}

TEST_F(OnALaptop, EnlargeKeepsInViewWhatWasAndShrinkPutsAllBack) {
  begin_with_solution("slime");
  click("Canvas");
  press(ImGuiKey_Home);
  ASSERT_EQ(nodes_in_view().size(), node_count());
  const std::string view = value("View");
  const ImRect canvas = box("Centre");
  const ImRect preview = box("Panel Preview");
  click("Enlarge");
  EXPECT_GT(box("Panel Preview").GetArea(), 3 * preview.GetArea());
  EXPECT_GT(box("Centre").GetWidth(), 0.85F * canvas.GetWidth());
  EXPECT_EQ(nodes_in_view().size(), node_count());
  click("Play");
  click("Stop");
  click("Shrink");
  EXPECT_EQ(value("View"), view);
  EXPECT_EQ(box("Centre").ToVec4(), canvas.ToVec4());
  EXPECT_EQ(box("Panel Preview").ToVec4(), preview.ToVec4());
}

TEST_F(OnALaptop, WhatMakesWayForAWhileIsNotKeptAsHidden) {
  begin_with_solution("warm_up");
  click("Enlarge");
  click("Play");
  ASSERT_FALSE(shows("Panel Brief"));
  Preferences chosen;
  const Dock recalled = recall_layout(layout_text(dock(), chosen), chosen);
  for (const char* panel : {"Brief", "Palette", "Preview"}) EXPECT_FALSE(recalled.is_away(panel)) << panel;
  EXPECT_TRUE(recalled.is_away("Game"));
}

TEST_F(OnALaptop, AtDoubleZoomThePanelsShareADrawerAndTheBarStillFits) {
  begin_with_solution("warm_up");
  resize(zoomed_laptop);
  EXPECT_TRUE(shows("Panel Brief"));
  EXPECT_LT(box("Toolbar").Max.x, box("Statuses").Min.x);
  for (const std::string panel : {"Palette", "Preview", "Inspector", "Blackboard", "Chat"}) {
    click(panel + "##tab");
    EXPECT_GE(box("Panel " + panel).GetWidth(), 250);
    EXPECT_GE(box("Centre").GetWidth(), 380);
  }
  click("Chat##tab");
  EXPECT_GE(box("Centre").GetWidth(), 640);
  click("Play");
  EXPECT_TRUE(shows("Arena"));
  EXPECT_EQ(nodes_in_view().size(), node_count());
  click("Stop");

  resize(laptop);
  for (const std::string panel : {"Brief", "Palette", "Preview", "Chat"}) EXPECT_TRUE(shows("Panel " + panel));
}

class AtANarrowConsole : public AtTheBench {
 protected:
  void draw() override { view.draw(model, {}); }

  console::Model model;
  ConsoleView view;
};

TEST_F(AtANarrowConsole, EachStepIsReadWhole) {
  model.overview.version = 1;
  model.overview.orders = {{.id = "A"}};
  model.overview.people = {{.id = 1, .step = "Trial 1 (Synchronous editing): Getting ready"}};
  model.roster = console::roster_of(model.overview.people, {});
  for (const float width : {1024.0F, 1100.0F, 1280.0F, 1366.0F, 1500.0F, 1920.0F}) {
    set_display({width, 768});
    settle();
    EXPECT_EQ(value("Whole step of P1"), "yes") << width;
  }
}

TEST(BundledTutorials, NameTheButtonThatEndsTheWarmUp) {
  const std::string tutorial = text_in("studies/nccollab/pages/editor.md");
  const std::size_t warm_up = tutorial.find("warm-up");
  EXPECT_LT(warm_up, tutorial.find("**Continue**"));
  EXPECT_LT(tutorial.find("**Continue**"), tutorial.find("**Done**"));
}

TEST(KeptLayout, IsStoredOnlyAfterConsentAndNeverSent) {
  Simulation simulation{small_study("async")};
  pilot::MemoryLink& link = simulation.people.at(simulation.visit());
  link.client().keep_layout("early");
  EXPECT_EQ(link.second_tab()->client().layout(), "");
  simulation.act(0, intent::GiveConsent{});
  link.client().keep_layout("mine");
  EXPECT_TRUE(link.outgoing().empty());
  link.reload();
  EXPECT_EQ(link.client().layout(), "mine");
}

}  // namespace
}  // namespace tandem::ui
