#include <set>

#include "puzzles/pile/pile.hpp"
#include "puzzles/pile/union_graph.hpp"
#include "scenes/pile/flat_layout.hpp"
#include "support/playing.hpp"

namespace stackyard::pile {
namespace {

using testing::kStages;
using testing::pictureOf;

std::shared_ptr<const Pile> open(const Settings& settings) {
  return std::static_pointer_cast<const Pile>(Pile::kFamily.open(settings));
}

const std::vector<std::string_view> kViews = split("slabs,cards,graphs,union", ',');

bool says(const Picture& picture, std::string_view text) {
  return std::ranges::any_of(testing::labelsOf(picture),
                             [text](const Label& label) { return label.text.english().contains(text); });
}

void checkLayout(const Stacking& pile, const FlatLayout& layout) {
  constexpr double kRounding = 1e-6;
  int overlaps = 0;
  for (const FlatLayout::Block& one : layout.blocks) {
    REQUIRE((one.left >= 0 && one.right <= layout.groups[one.group].columns));
    for (const FlatLayout::Block& other : layout.blocks) {
      const bool sharesRow =
          &one != &other && one.group == other.group && one.bottom < other.top && other.bottom < one.top;
      overlaps += sharesRow && one.left + kRounding < other.right && other.left + kRounding < one.right ? 1 : 0;
    }
  }
  CHECK(overlaps == 0);
  std::multiset<std::pair<Item, Item>> unshown;
  for (const Item upper : pile.bottomUp) {
    for (const Item lower : pile.supports[upper]) unshown.emplace(upper, lower);
  }
  for (const FlatLayout::Seat& seat : layout.seats) {
    REQUIRE(unshown.erase({seat.upper, seat.lower}) == 1);
    for (const Item end : {seat.upper, seat.lower})
      REQUIRE((layout.blocks[end].left < seat.column && seat.column < layout.blocks[end].right));
  }
  for (const FlatLayout::Link& link : layout.links) REQUIRE(unshown.erase({link.upper, link.lower}) == 1);
  CHECK(unshown.empty());
}

TEST_CASE("blocks never overlap, and every arc is a seat that both blocks span, or a link") {
  for (int seed = 0; seed < 60; ++seed) {
    const auto pile = open({{"seed", concat(seed)}, {"elements", concat(1 + 2 * seed)}});
    std::vector<Footprint> footprints(pile->task().size());
    for (std::size_t i = 0; i < footprints.size(); i += 3) footprints[i].width = 2.5;
    const Layouts layouts = layFlat(pile->task(), footprints, true);
    checkLayout(pile->task().start(), layouts[0]);
    checkLayout(pile->task().goal(), layouts[1]);
  }
}

TEST_CASE("every picture of the gallery can be played through its targets") {
  for (const Example& example : Pile::kFamily.examples) {
    for (const std::string_view view : kViews) {
      CAPTURE(example.title);
      CAPTURE(view);
      testing::checkPlayable(*open(testing::settingsIn(example.link)), view);
    }
  }
}

TEST_CASE("the smallest and largest piles stay on the stage, with a bounded number of shapes") {
  for (const Settings& settings : {Settings{{"start", ""}, {"goal", ""}}, Settings{{"elements", "1"}},
                                   Settings{{"elements", "2000"}, {"places", "1000000"}}}) {
    const auto pile = open(settings);
    for (const std::string_view view : kViews) {
      CAPTURE(view);
      const Picture picture =
          pictureOf(*makeScene(*pile, view), kStages[0], Moment::at(pile->start()), {.selected = 5});
      CHECK(testing::staysWithin(picture, kStages[0]));
      CHECK(picture.layers().front().shapes.size() < 30'000);
    }
  }
}

TEST_CASE("a selection tells its neighbours and degrees") {
  const auto pile = open({{"start", "left,beam/right,beam,deck"}, {"goal", "beam,left/right/deck"}});
  const Picture picture = pictureOf(*makeScene(*pile, "graphs"), kStages[0], Moment::at(pile->start()),
                                    {.selected = pile->task().find("beam")});
  CHECK(says(picture, "Predecessors, in-degree 1: deck"));
  CHECK(says(picture, "Successors, out-degree 2: left, right"));
  CHECK(says(picture, "Predecessors, in-degree 1: left"));
}

TEST_CASE("the union has a cycle exactly where a place is needed, and parking breaks it") {
  for (int seed = 0; seed < 40; ++seed) {
    const auto pile = open({{"seed", concat(seed)}, {"elements", "7"}, {"places", "0"}});
    const UnionGraph graph(pile->task(), pile->start());
    for (Item element = 0; element < 7; ++element) {
      REQUIRE(graph.cycleThrough(element).empty() == std::ranges::none_of(pile->start()[kOnStart], [&](Item other) {
                return other != element && graph.component(other) == graph.component(element);
              }));
    }
    CHECK(graph.hasCycle() == testing::solveWithin(*pile).unsolvable);
  }
  const auto pile = open({{"start", "a,b"}, {"goal", "a,b"}});
  const auto scene = makeScene(*pile, "union");
  CHECK(says(pictureOf(*scene, kStages[0], Moment::at(pile->start()), {.selected = 1}), "forces a parking: b, a"));
  CHECK(says(pictureOf(*scene, kStages[0], Moment::at({{0}, {1}, {}})), "No cycle is left"));
}

TEST_CASE("the editor offers every element, a new one and a way to delete") {
  const auto pile = open({});
  for (const std::string_view view : kViews) {
    for (const Side side : {Side::start, Side::goal}) {
      const Picture picture =
          pictureOf(*makeScene(*pile, view), kStages[0], Moment::at(*pile->editable(side)), {.editing = side});
      const int list = side == Side::start ? kOnStart : kBuilt;
      for (Item element = 0; element < pile->task().size(); ++element) {
        CHECK(testing::pressOn(picture, list, element).item == element);
      }
      CHECK(testing::pressOn(picture, kParked, pile->task().size()).item == pile->task().size());
      CHECK(testing::pressOn(picture, kParked, kUnstated).wholeStack);
    }
  }
}

TEST_CASE("the editor says what a drop would do") {
  const auto pile = open({{"start", "a,b/c"}, {"goal", "a/b/c"}});
  const auto scene = makeScene(*pile, "slabs");
  const Moment moment = Moment::at(pile->start());
  Marks marks{.held = Move{.from = kOnStart, .item = 1}, .editing = Side::start};
  const Picture holding = pictureOf(*scene, kStages[0], moment, marks);
  const auto over = [&](int stack, Item element) {
    marks.pointer = testing::pressOn(holding, stack, element).box.at(0.1, 0.1);
    return pictureOf(*scene, kStages[0], moment, marks);
  };
  CHECK(says(over(kOnStart, 0), "Take b off a"));
  CHECK(says(over(kOnStart, 2), "Lay b on c"));
  CHECK(says(over(kOnStart, kUnstated), "Set b on the ground"));
  CHECK(says(over(kParked, kUnstated), "Delete b from both piles"));
}

TEST_CASE("selecting a slab that is too small for its name shows it") {
  const auto pile = open({{"elements", "2000"}});
  const auto scene = makeScene(*pile, "slabs");
  CHECK(!says(pictureOf(*scene, kStages[0], Moment::at(pile->start())), pile->itemName(7)));
  CHECK(says(pictureOf(*scene, kStages[0], Moment::at(pile->start()), {.selected = 7}), pile->itemName(7)));
}

}  // namespace
}  // namespace stackyard::pile
