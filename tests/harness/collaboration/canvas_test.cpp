// Where real clients show their nodes while a team builds a tree.

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "harness/editors/common/model/framing.hpp"
#include "harness/editors/tree/model/arranging.hpp"
#include "harness/editors/tree/model/node_offers.hpp"
#include "tasks/tree/stubs.hpp"
#include "tests/support/simulated_team.hpp"

namespace tandem {
namespace {

struct TeamAtCanvases : SimulatedTeam {
  using SimulatedTeam::SimulatedTeam;

  Author viewer(std::size_t person) const { return workspace().owner(home(person)); }
  Diagram canvas(std::size_t person) const {
    return make_diagram(tree(person), viewer(person), editor(person).collapsed);
  }
  Point shown(std::size_t person, const EntityId& id) const { return canvas(person).find(id)->box.top(); }
  EntityId add_at(std::size_t person, std::string type, Point at, EntityId parent = {}) {
    act(person, intent::AddNode{.type = std::move(type), .at = at, .parent = std::move(parent)});
    return *editor(person).selection.begin();
  }
  void tidy_all(std::size_t person) { act(person, tidy(tree(person), canvas(person), {})); }
  void perform_all(std::size_t person, std::size_t from) { perform(person, from, rows(person, from)); }
};

bool placed_by(const Card& card, Author seat) {
  return seat == nobody || card.placed.author == seat || card.placed.author == nobody;
}
bool left_as_placed(const Card& card, Author seat) {
  return placed_by(card, seat) && card.box.min == Box::below(card.at, card_size).min;
}

/// Whether the document's own positions have the children of this card, or of one above it, out of order.
bool disorder_at_or_above(const Document& tree, const EntityId& parent) {
  if (!parent.is(kind::node)) return false;
  const auto x = [&](const EntityId& id) { return tree.get<Point>(id, field::at).x; };
  return !std::ranges::is_sorted(tree.children(parent), {}, x) || disorder_at_or_above(tree, tree.parent(parent));
}

bool must_make_room(const Card& card, const Diagram& diagram, const Document& tree, Author seat) {
  const auto would_hide = [&](const Card& other) {
    return &other != &card && !other.is_start() && other.at == card.at;
  };
  if (std::ranges::any_of(diagram.cards, would_hide) || disorder_at_or_above(tree, tree.parent(card.id))) return true;
  if (!tree.parent(card.id).is(kind::node)) return false;
  const Card& parent = diagram.cards[*card.parent];
  const bool all_my_doing = left_as_placed(parent, seat) && (seat == nobody || card.hung.author == seat);
  return !all_my_doing && card.at.y < parent.box.max.y + card_gap;
}

void expect_true_picture(const Diagram& diagram, const Document& tree, Author seat) {
  for (const Card& card : diagram.cards) {
    if (card.is_start()) continue;
    SCOPED_TRACE(card.id.text);
    const bool by_hand = left_as_placed(card, seat);
    EXPECT_TRUE(by_hand || !placed_by(card, seat) || must_make_room(card, diagram, tree, seat));
    const Card* left = nullptr;
    for (const EntityId& id : tree.children(card.id)) {
      const Card& child = *diagram.find(id);
      EXPECT_TRUE(card.box.max.y <= child.box.min.y || (by_hand && placed_by(child, seat))) << id;
      EXPECT_TRUE(left == nullptr || left->box.min.x <= child.box.min.x) << id;
      left = &child;
    }
    const auto covers = [&](const Card& other) { return &other != &card && other.box.overlaps(card.box); };
    EXPECT_TRUE(by_hand || std::ranges::none_of(diagram.cards, covers));
  }
}

struct CanvasSession : TeamAtCanvases {
  CanvasSession(std::string_view mode, std::uint64_t seed)
      : TeamAtCanvases{mode, R"("loose": [])", 2 + (seed % 2)}, random{seed} {}

  Point somewhere() { return {std::round(random.between(-500, 500)), std::round(random.between(0, 600))}; }

  void drag_one(std::size_t person, const Diagram& before, const Card& card) {
    const Point to = somewhere();
    act(person, drag(before, {card.id}, {to.x - card.box.top().x, to.y - card.box.min.y}));
    const Diagram after = canvas(person);
    const Card& dragged = *after.find(card.id);
    // It may have been dropped above a parent that must stay over it.
    const Card* parent = dragged.parent ? &after.cards[*dragged.parent] : nullptr;
    if (parent == nullptr || parent->is_start() || parent->box.max.y + card_gap <= to.y) {
      EXPECT_EQ(dragged.box.top(), to) << card.id;
    }
  }

  /// A node that someone adds moves none that another person has arranged from the top of its tree down.
  void add_one(std::size_t person, const intent::AddNode& add) {
    const std::size_t watcher = (person + 1) % people.size();
    const Author seat = viewer(watcher);
    const Diagram before = canvas(watcher);
    act(person, add);
    const Diagram after = canvas(watcher);
    for (const Card& card : before.cards) {
      if (card.is_start()) continue;
      const Card* top = &card;
      while (left_as_placed(*top, seat) && top->parent && !before.cards[*top->parent].is_start())
        top = &before.cards[*top->parent];
      EXPECT_TRUE(!left_as_placed(*top, seat) || after.find(card.id)->box.min == card.box.min) << card.id;
    }
  }

  void take_a_turn(std::size_t person) {
    constexpr std::array types{"sequencer", "selector", "selector", "invert", "wait"};
    const Diagram diagram = canvas(person);
    const std::vector<EntityId> nodes = tree(person).all(kind::node);
    if (nodes.empty()) {
      act(person, intent::AddNode{.type = "selector", .parent = main_tree()});
      return;
    }
    const EntityId& one = random.pick(nodes);
    const EntityId& other = random.pick(nodes);
    const std::size_t partner = (person + 1 + random.below(people.size() - 1)) % people.size();
    const bool apart = home(partner) != home(person) && editor(person).desk.document(home(partner)) != nullptr;
    switch (random.below(16)) {
      case 0: act(person, intent::Connect{.node = one, .parent = other}); break;
      case 1:
      case 2: drag_one(person, diagram, *diagram.find(one)); break;
      case 3: tidy_all(person); break;
      case 4:
        act(person,
            intent::AddNode{.type = "invert", .at = somewhere(), .parent = tree(person).parent(one), .child = one});
        break;
      case 5: act(person, random.chance(0.5) ? EditorIntent{intent::Undo{}} : intent::Delete{{one}}); break;
      case 6:
      case 7: sync(person, partner); break;
      case 8:
      case 9:
        if (apart) perform_all(person, partner);
        break;
      case 10: add_one(person, {.type = random.pick(types), .at = free_spot(diagram, somewhere())}); break;
      default:
        add_one(person, {.type = random.pick(types), .at = next_spot(diagram, {one}, diagram.bounds()), .parent = one});
    }
  }

  Random random;
};

TEST(Canvases, HoldStillAndReadTrueWhateverArrives) {
  constexpr std::array modes{"sync", "async", "live", "sync", "none"};
  for (std::uint64_t seed = 1; seed <= 100 && !HasFailure(); ++seed) {
    CanvasSession session{modes.at(seed % modes.size()), seed};
    for (int turn = 0; turn < 80 && !HasFailure(); ++turn) {
      SCOPED_TRACE(fmt::format("seed {}, turn {}", seed, turn));
      session.take_a_turn(session.random.below(session.people.size()));
      for (std::size_t person = 0; person < session.people.size(); ++person) {
        const Author seat = session.viewer(person);
        expect_true_picture(session.canvas(person), session.tree(person), seat);
      }
    }
  }
}

TEST(Canvases, ADecoratorThatAPartnerDropsUnderTheRootLeavesMyTreeStanding) {
  TeamAtCanvases team{"sync"};
  const EntityId root = team.add_at(0, "selector", {0, 0}, main_tree());
  const EntityId branch = team.add_at(1, "sequencer", {30, 150}, root);
  const EntityId first = team.add_at(1, "wait", {-100, 300}, branch);
  team.add_at(1, "say", {100, 300}, branch);
  team.tidy_all(0);
  team.tidy_all(1);
  const Diagram before = team.canvas(1);
  team.act(0, intent::AddNode{.type = "repeat", .at = {0, 90}, .parent = root, .child = branch});
  const EntityId repeat = *team.editor(0).selection.begin();
  for (const Card& card : before.cards) EXPECT_EQ(team.shown(1, card.id), card.box.top()) << card.id;

  team.perform_all(1, 0);
  ASSERT_EQ(team.tree(1).parent(branch), repeat);
  for (const EntityId& id : {main_tree(), root}) EXPECT_EQ(team.shown(1, id), before.find(id)->box.top());
  EXPECT_EQ(team.shown(1, repeat), (Point{0, 112}));
  EXPECT_EQ(team.shown(1, branch), (Point{0, 224}));
  EXPECT_EQ(team.shown(1, first), (Point{-97, 336}));
}

TEST(Canvases, ADecoratorOverMyRootRisesAboveIt) {
  TeamAtCanvases team{"sync"};
  const EntityId root = team.add_at(1, "wait", {0, 0}, main_tree());
  team.act(0, intent::AddNode{.type = "repeat", .parent = main_tree(), .child = root});
  team.perform_all(1, 0);
  EXPECT_EQ(team.shown(1, root), (Point{0, 0}));
  EXPECT_EQ(team.shown(1, team.tree(1).parent(root)), (Point{0, -112}));
}

TEST(Canvases, PerformingPriorityMakesBranchesChangePlacesAndGesturesGoByWhatIsShown) {
  TeamAtCanvases team{"sync"};
  const EntityId root = team.add_at(1, "selector", {0, 0}, main_tree());
  const EntityId invert = team.add_at(1, "invert", {-200, 120}, root);
  const EntityId leaf = team.add_at(1, "wait", {-200, 240}, invert);
  const EntityId say = team.add_at(1, "say", {200, 120}, root);
  team.act(0, drag(team.canvas(0), {say}, {-700, 0}));
  team.perform_all(1, 0);
  ASSERT_THAT(team.tree(1).children(root), testing::ElementsAre(say, invert));
  EXPECT_EQ(team.shown(1, say), (Point{-200, 120}));
  EXPECT_EQ(team.shown(1, invert), (Point{200, 120}));
  EXPECT_EQ(team.shown(1, leaf), (Point{200, 240}));

  const EntityId between = team.add_at(1, "wander", {0, 120}, root);
  team.act(1, drag(team.canvas(1), {leaf}, {8, 0}));
  EXPECT_THAT(team.tree(1).children(root), testing::ElementsAre(say, between, invert));
  EXPECT_EQ(team.shown(1, between), (Point{0, 120}));
  EXPECT_EQ(team.shown(1, invert), (Point{200, 120}));
  EXPECT_EQ(team.shown(1, leaf), (Point{208, 240}));
}

TEST(Canvases, ANodeThatAPartnerHangsAmongMyChildrenComesToThem) {
  TeamAtCanvases team{"sync"};
  const EntityId root = team.add_at(1, "selector", {0, 0}, main_tree());
  const EntityId left = team.add_at(1, "wait", {-200, 120}, root);
  const EntityId right = team.add_at(1, "wait", {200, 120}, root);
  const EntityId far = team.add_at(1, "say", {900, -300});
  team.act(0, intent::Move{{{far, {0, 120}}}});
  team.act(0, intent::Connect{.node = far, .parent = root});
  ASSERT_THAT(team.tree(1).children(root), testing::ElementsAre(left, far, right));
  EXPECT_EQ(team.shown(1, left), (Point{-200, 120}));
  EXPECT_EQ(team.shown(1, far), (Point{20, 112}));
  EXPECT_EQ(team.shown(1, right), (Point{200, 120}));
}

TEST(Canvases, ChildrenThatWeAppendAtOnePlaceStandSideBySide) {
  TeamAtCanvases team{"async", R"("root": {"type": "selector"})"};
  const std::array added{team.add_at(0, "wait", {0, 120}, node(1)), team.add_at(1, "say", {0, 120}, node(1))};
  for (const std::size_t person : {0U, 1U}) {
    team.sync(person, 1 - person);
    EXPECT_EQ(team.shown(person, added.at(person)), (Point{0, 120}));
    const Point theirs = team.shown(person, added.at(1 - person));
    EXPECT_EQ((Point{std::abs(theirs.x), theirs.y}), (Point{card_size.x + card_gap, 120}));
  }
}

/// Someone who may declare stubs.
struct Programmer : Simulation {
  Programmer() : Simulation{small_study("live", 2, R"("stubs")")} {
    start_team();
    tick = Duration{1};
  }

  Diagram canvas() const { return make_diagram(tree(0), nobody); }
  EntityId implement(const std::string& name) {
    act(0, intent::DeclareStub{.name = name, .form = "action"});
    act(0, intent::Implement{EntityId::named(kind::stub, name)});
    return EntityId::named(kind::tree, name);
  }
  /// A root under the marker, with leaves in a row under that.
  void build(const EntityId& marker, int leaves) {
    const Point dot = canvas().find(marker)->box.bottom();
    act(0, intent::AddNode{.type = "sequencer", .at = {dot.x, dot.y + 48}, .parent = marker});
    const EntityId root = *editor(0).selection.begin();
    for (int leaf = 0; leaf < leaves; ++leaf)
      act(0, intent::AddNode{.type = "wait", .at = {dot.x + (leaf * 180), dot.y + 160}, .parent = root});
  }
  std::string first_offer(const std::string& typed) const {
    const std::vector<NodeOffer> offers = matching_offers(editor(0), typed);
    return offers.empty() ? "" : offers.front().name;
  }
};

TEST(Markers, ANewOneHasFreeGroundBelowItAndMovesNoOther) {
  Programmer one;
  one.build(one.implement("sees_player"), 4);
  const EntityId walk = one.implement("walk");
  const Box walk_before = one.canvas().find(walk)->box;
  const EntityId attack = one.implement("attack");
  const Diagram diagram = one.canvas();
  EXPECT_EQ(diagram.find(walk)->box.min, walk_before.min);
  for (const EntityId& marker : {walk, attack}) {
    const Box box = diagram.find(marker)->box;
    const Box ground = box.joined(box.moved({0, 400}));
    for (const Card& card : diagram.cards) EXPECT_EQ(card.box.overlaps(ground), card.id == marker) << card.id;
  }
  one.act(0, intent::AddNode{.type = "wait", .at = {walk_before.top().x, walk_before.max.y + 48}});
  EXPECT_EQ(one.canvas().find(walk)->box.min, walk_before.min);
}

TEST(Tidying, PacksSeveralTreesToFillTheView) {
  Programmer one;
  one.build(main_tree(), 5);
  for (const char* name : {"a", "b", "c", "d", "e"}) one.build(one.implement(name), 2);
  constexpr Point view{760, 620};
  one.act(0, tidy(one.tree(0), one.canvas(), {}, view));
  const Diagram diagram = one.canvas();
  // In one row they are 3,220 wide, and fit at 23%.
  EXPECT_GT(fit(diagram.bounds(), view).zoom, 0.5);
  for (const Card& card : diagram.cards) {
    EXPECT_FALSE(card.shifted);
    if (card.parent && diagram.cards[*card.parent].is_start()) {
      EXPECT_EQ(diagram.cards[*card.parent].box.top().x, card.at.x);
    }
  }
}

TEST(Typing, TheFirstOfferIsTheLikeliestMeaning) {
  Programmer one;
  one.act(0, intent::DeclareStub{.name = "go_around", .form = "action"});
  for (const auto& [typed, meant] :
       std::vector<std::pair<std::string, std::string>>{{"flee", "Flee"},
                                                        {"flee_player", "New action flee_player"},
                                                        {"round", "New action round"},
                                                        {"attack", "New action attack"},
                                                        {"sees player", "New sense sees_player"},
                                                        {"around", "go_around"},
                                                        {"go ar", "go_around"},
                                                        {"wai", "Wait"},
                                                        {"cond", "Condition"},
                                                        {"set_variable", "Set Variable"},
                                                        {"WaitUntil", "Wait Until"},
                                                        {"until", "Wait Until"},
                                                        {"composite", "Sequencer"},
                                                        {"!", ""}})
    EXPECT_EQ(one.first_offer(typed), meant) << typed;
}

TEST(Typing, WithoutStubsOnlyTheStartOfAWordOfTheHelpCounts) {
  const SimulatedTeam team{"none"};
  EXPECT_THAT(matching_offers(team.editor(0), "round"), testing::IsEmpty());
  EXPECT_EQ(matching_offers(team.editor(0), "speech").at(0).name, "Say");
}

}  // namespace
}  // namespace tandem
