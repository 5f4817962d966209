// The CPU time that it takes to build a frame of the editor, with no window and no OpenGL. See docs/performance.md.

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <ctime>
#include <functional>
#include <iostream>
#include <span>

#include "conditions/differences.hpp"
#include "harness/editors/story/model/story_gestures.hpp"
#include "harness/ui/screens/work/work_screen.hpp"
#include "harness/ui/widgets/fonts.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/files.hpp"
#include "tasks/story/story_file.hpp"
#include "tasks/tree/tree_file.hpp"

namespace tandem::ui {
namespace {

constexpr std::size_t node_count = 1000;
constexpr std::size_t fan_out = 6;
constexpr int frames = 200;
constexpr Author me = 1;
constexpr Author partner = 2;
constexpr ImVec2 screen_size{1920, 1080};

/// A tree file's text for one node of a heap.
std::string node_text(std::size_t index) {
  std::vector<std::string> children;
  for (std::size_t child = (index * fan_out) + 1; child < node_count && children.size() < fan_out; ++child)
    children.push_back(node_text(child));
  if (children.empty()) return R"({"type": "wait", "seconds": 2})";
  return fmt::format(R"({{"type": "sequencer", "children": [{}]}})", fmt::join(children, ","));
}

Document large_tree() {
  std::vector<Mistake> mistakes;
  Document tree = read_tree(fmt::format(R"({{"format": 1, "root": {}}})", node_text(0)), "benchmark", mistakes);
  if (!mistakes.empty()) throw refusal_for(mistakes);
  return tree;
}

/// Forty columns of 25 points. Each has a cause with five components, and every third follows two points.
Document large_story() {
  constexpr std::size_t rows = 25;
  std::vector<std::string> points{R"({"id": "p0"})"};
  for (std::size_t number = 1; number < node_count; ++number) {
    const std::size_t before = number > rows ? number - rows : 0;
    points.push_back(fmt::format(
        R"({{"id": "p{0}", "name": "Point {0}", "after": ["p{1}"{2}], "causes": [{{"type": "any_picked_up", "do": [
        {{"type": "is_active", "point": "p{0}"}}, {{"type": "question", "answer": "$is_active", "yes": [
          {{"type": "journal", "text": "Entry {0}"}}, {{"type": "pay", "amount": 2}}, {{"type": "succeed", "point": "p{0}"}}]}}]}}]}})",
        number, before, number % 3 == 0 && before % rows > 1 ? fmt::format(R"(, "p{}")", before - 1) : ""));
  }
  std::vector<Mistake> mistakes;
  Document work = story::read_story(fmt::format(R"({{"format": 1, "points": [{}]}})", fmt::join(points, ",")),
                                    "benchmark", mistakes);
  if (!mistakes.empty()) throw refusal_for(mistakes);
  return work;
}

double cpu_ms() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

Dock with_preview_and_conflicts() {
  Dock dock = usual_dock();
  dock.move("Preview", Side::beside);
  dock.show("Conflicts");
  return dock;
}

/// A participant in Async whose partner has changed one number in every part that has it.
class Session {
 public:
  Session(const Document& tree, std::string number) : number_{std::move(number)} {
    const Sharing sharing{
        .mode = Mode::async,
        .features = {.chat = true, .preview = true, .conflicts = true, .differences = true, .history = true}};
    model_.online = true;
    model_.screen.content = screen::Work{.title = "Benchmark", .partners = {{.seat = partner, .connected = true}}};
    model_.editor =
        Editor{.desk = Desk{{.sharing = sharing, .seat = me, .home = me, .start = contents(tree)}}, .team_size = 2};
    editor().desk.receive(WorkspaceView{.branches = {{.id = me, .owner = me}, {.id = partner, .owner = partner}}});
    editor().desk.receive(message::Published{.branch = partner, .owner = partner, .cells = contents(tree)});
    for (const auto& [id, entity] : tree.entities()) {
      if (entity.find(number_) != nullptr) leaves_.push_back(id);
    }
    for (const EntityId& leaf : leaves_) edit_theirs(leaf, 3);
  }

  Editor& editor() { return model_.editor.value(); }
  const EntityId& leaf(int index) const { return leaves_.at(static_cast<std::size_t>(index)); }

  const std::string& number() const { return number_; }

  void dispatch(const EditorIntent& intent) {
    const std::optional<Request> request = *act(editor(), intent, ids_);
    if (!request) return;
    editor().desk.foresee(std::get<request::Edit>(*request), {});
    refresh(editor());
  }

  void edit_theirs(const EntityId& leaf, double seconds) {
    const Write cell{leaf, number_, seconds, Stamp{.author = partner}};
    editor().desk.receive(message::Published{.branch = partner, .owner = partner, .cells = {cell}});
    refresh(editor());
  }

  void draw_frame() {
    ImGui::NewFrame();
    const std::vector<Intent> intents = screen_.draw(model_, {});
    ImGui::Render();
    for (const Intent& intent : intents) dispatch(std::get<EditorIntent>(intent));
  }

 private:
  std::string number_;
  Model model_;
  IdSource ids_{.writer = 1};
  std::vector<EntityId> leaves_;
  WorkScreen screen_{with_preview_and_conflicts()};
};

/// `change` comes before each frame, and is not timed.
void measure(Session& session, std::string_view name, const std::function<void(int)>& change) {
  std::vector<double> times_ms;
  for (int frame = 0; frame < frames; ++frame) {
    change(frame);
    const double start = cpu_ms();
    session.draw_frame();
    times_ms.push_back(cpu_ms() - start);
  }
  std::ranges::sort(times_ms);
  fmt::print("| {} | {:.2f} | {:.2f} | {} |\n", name, times_ms[frames / 2], times_ms.back(),
             ImGui::GetDrawData()->TotalVtxCount);
}

void measure_all(Session& session, Point middle) {
  for (int frame = 0; frame < 3; ++frame) session.draw_frame();  // The first frames lay out and fit the views.
  const Editor& editor = session.editor();
  fmt::print("\n{}, {} rows of conflicts, {} frames each\n\n", counted_parts(editor.head()),
             differences(editor.head(), *editor.desk.document(partner)).size(), frames);
  fmt::print("| Frame | Median, ms | Worst, ms | Vertices |\n| --- | --- | --- | --- |\n");

  const auto pan = [&](double zoom) {
    return [&, zoom](int frame) { session.dispatch(intent::Look{{{middle.x + (frame * 20), middle.y}, zoom}}); };
  };
  measure(session, "Steady", [](int) {});
  measure(session, "Panning, zoomed right out", pan(min_zoom));
  measure(session, "Panning", pan(1));
  measure(session, "After my edit",
          [&](int frame) { session.dispatch(intent::SetField{session.leaf(frame), session.number(), 4.0}); });
  measure(session, "After a partner's edit", [&](int frame) { session.edit_theirs(session.leaf(frame), 5); });
}

void run(const std::filesystem::path& tree_file) {
  const Document tree = large_tree();
  write_file(tree_file, write_tree(tree));
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.DisplaySize = screen_size;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  apply_theme();
  Fonts fonts{resource_folder() / "fonts"};
  fonts.refresh(1);
  Session on_tree{tree, field::parameter("wait", "seconds")};
  measure_all(on_tree, tree.get<Point>(on_tree.leaf(0), field::at));
  Session on_story{large_story(), "pay.amount"};
  measure_all(on_story, {2000, 900});
  measure(on_story, "After I add a point", [&](int) { on_story.dispatch(intent::AddPoint{story::start()}); });
  ImGui::DestroyContext();
}

}  // namespace
}  // namespace tandem::ui

int main(int count, char** values) try {
  const std::span arguments{values, static_cast<std::size_t>(count)};
  if (arguments.size() != 2) {
    std::cerr << "Usage: editor_bench FILE, where the benchmark's tree is written\n";
    return 2;
  }
  tandem::ui::run(arguments[1]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
