// The CPU time that it takes to build a frame of the editor, with no window and no OpenGL. See docs/performance.md.

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <ctime>
#include <functional>
#include <iostream>
#include <span>

#include "conditions/differences.hpp"
#include "harness/ui/screens/work/work_screen.hpp"
#include "harness/ui/widgets/fonts.hpp"
#include "harness/ui/widgets/theme.hpp"
#include "support/files.hpp"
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

double cpu_ms() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

Dock with_preview_and_conflicts() {
  Dock dock = usual_dock();
  dock.move("Preview", Side::beside);
  dock.show("Conflicts");
  return dock;
}

/// A participant in Async whose partner has changed every leaf of the tree.
class Session {
 public:
  explicit Session(const Document& tree) {
    const Sharing sharing{
        .mode = Mode::async,
        .features = {.chat = true, .preview = true, .conflicts = true, .differences = true, .history = true}};
    model_.online = true;
    model_.screen.content = screen::Work{.title = "Benchmark", .partners = {{.seat = partner, .connected = true}}};
    model_.editor =
        Editor{.desk = Desk{{.sharing = sharing, .seat = me, .home = me, .start = contents(tree)}}, .team_size = 2};
    editor().desk.receive(WorkspaceView{.branches = {{.id = me, .owner = me}, {.id = partner, .owner = partner}}});
    editor().desk.receive(message::Published{.branch = partner, .owner = partner, .cells = contents(tree)});
    std::ranges::copy_if(tree.all(kind::node), std::back_inserter(leaves_),
                         [&](const EntityId& id) { return tree.child_count(id) == 0; });
    for (const EntityId& leaf : leaves_) edit_theirs(leaf, 3);
  }

  Editor& editor() { return model_.editor.value(); }
  const EntityId& leaf(int index) const { return leaves_.at(static_cast<std::size_t>(index)); }

  void dispatch(const EditorIntent& intent) {
    const std::optional<Request> request = *act(editor(), intent, ids_);
    if (!request) return;
    editor().desk.foresee(std::get<request::Edit>(*request), {});
    refresh(editor());
  }

  void edit_theirs(const EntityId& leaf, double seconds) {
    const Write cell{leaf, field::parameter("wait", "seconds"), seconds, Stamp{.author = partner}};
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

void measure_all(Session& session) {
  const Editor& editor = session.editor();
  fmt::print("{} nodes, {} rows of conflicts, {} frames each\n\n", editor.head().count(kind::node),
             differences(editor.head(), *editor.desk.document(partner)).size(), frames);
  fmt::print("| Frame | Median, ms | Worst, ms | Vertices |\n| --- | --- | --- | --- |\n");
  const Point middle = editor.head().get<Point>(session.leaf(0), field::at);
  const auto pan = [&](double zoom) {
    return [&, zoom](int frame) { session.dispatch(intent::Look{{{middle.x + (frame * 20), middle.y}, zoom}}); };
  };
  measure(session, "Steady", [](int) {});
  measure(session, "Panning, zoomed right out", pan(min_zoom));
  measure(session, "Panning", pan(1));
  measure(session, "After my edit", [&](int frame) {
    session.dispatch(intent::SetField{session.leaf(frame), field::parameter("wait", "seconds"), 4.0});
  });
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
  Session session{tree};
  for (int frame = 0; frame < 3; ++frame) session.draw_frame();  // The first frames lay out and fit the views.
  measure_all(session);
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
