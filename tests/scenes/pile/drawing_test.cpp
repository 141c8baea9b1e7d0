// What the pictures of piles promise, measured on their shapes.
#include <cmath>

#include "core/random.hpp"
#include "puzzles/pile/pile.hpp"
#include "support/playing.hpp"

namespace stackyard::pile {
namespace {

std::shared_ptr<const Pile> pileOf(const Settings& settings) {
  return std::static_pointer_cast<const Pile>(Pile::kFamily.open(settings));
}

/// Any element may lie on any before it, so that arcs are long and many.
std::string tangle(Random& random, int elements) {
  std::vector<std::string> chains;
  for (int upper = 0; upper < elements; ++upper) {
    chains.push_back(concat("e", upper));
    for (int lower = 0; lower < upper; ++lower) {
      if (random.between(0, 4) == 0) chains.push_back(concat("e", lower, ",e", upper));
    }
  }
  return join(chains, "/");
}

struct Sorted {
  std::vector<Shape> elements;
  std::vector<Shape> rest;
};

/// An element's shapes are those that change when it recedes.
Sorted sortShapes(const Scene& scene, const Rect& area, const Moment& moment, const std::vector<Item>& lit) {
  const std::vector<Shape> plain = testing::shapesOf(testing::pictureOf(scene, area, moment));
  const std::vector<Shape> receded = testing::shapesOf(testing::pictureOf(scene, area, moment, {.lit = lit}));
  Sorted sorted;
  for (std::size_t i = 0; i < plain.size(); ++i) {
    const bool changes = plain[i].fill != receded[i].fill || plain[i].stroke != receded[i].stroke;
    if (plain[i].blur == 0) (changes ? sorted.elements : sorted.rest).push_back(plain[i]);
  }
  return sorted;
}

/// Points along the middle of a line, a bearing or a post; none for any other shape.
std::vector<Point> spineOf(const Shape& shape) {
  const bool line = shape.box.height <= 3.5 && shape.radius == shape.box.height / 2 && shape.finish == Finish::flat;
  const bool post = shape.radius == 0 && shape.taper == 0 && shape.finish == Finish::flat;
  if (!line && !post) return {};
  const Point reach = post ? Point{0, shape.box.height}
                           : Point{std::cos(shape.angle), std::sin(shape.angle)} * (shape.box.width - shape.box.height);
  const int pieces = 1 + static_cast<int>(reach.length() / 2);
  std::vector<Point> points;
  for (int piece = 0; piece <= pieces; ++piece)
    points.push_back(shape.box.centre() + reach * (static_cast<double>(piece) / pieces - 0.5));
  return points;
}

TEST_CASE("no arc runs behind or across an element") {
  Random random(7);
  std::vector<Settings> tasks{{}};
  for (int seed = 0; seed < 12; ++seed) {
    tasks.push_back({{"seed", concat(seed)}, {"elements", concat(4 + 3 * seed)}});
    tasks.push_back({{"start", tangle(random, 5 + seed)}, {"goal", tangle(random, 5 + seed)}});
  }
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    const auto pile = pileOf(tasks[index]);
    std::size_t arcs = 0;
    for (const Item upper : pile->start()[kOnStart])
      arcs += pile->task().start().supports[upper].size() + pile->task().goal().supports[upper].size();
    for (const std::string_view view : {"slabs", "cards", "graphs", "union"}) {
      INFO(concat("task ", index, " as ", view));
      const Rect area = testing::kStages[index % testing::kStages.size()];
      const Sorted shapes = sortShapes(*makeScene(*pile, view), area, Moment::at(pile->start()), {pile->task().size()});
      std::size_t lines = 0;
      int hidden = 0;
      for (const Shape& shape : shapes.rest) {
        const std::vector<Point> spine = spineOf(shape);
        lines += spine.empty() ? 0 : 1;
        for (const Shape& element : shapes.elements) {
          const Rect inside = element.box.inset(0.01);
          hidden += std::ranges::any_of(spine, [&inside](Point point) { return inside.contains(point); }) ? 1 : 0;
        }
      }
      CHECK(std::cmp_greater_equal(shapes.elements.size(), pile->task().size()));
      if (view != "cards" && index % testing::kStages.size() == 0) CHECK(lines >= arcs);
      CHECK(hidden == 0);
    }
  }
}

TEST_CASE("an element has one size on the start pile, in the air, in a place and on the final pile") {
  std::vector<Settings> tasks{{{"seed", "3"}, {"elements", "14"}}};
  for (const Example& example : Pile::kFamily.examples) tasks.push_back(testing::settingsIn(example.link));
  for (const Settings& settings : tasks) {
    const auto task = pileOf(settings);
    const Solution solution = testing::solveWithin(*task, 1'000'000);
    const auto pile = task->rulesFor(solution);
    for (const std::string_view view : {"slabs", "cards", "graphs"}) {
      CAPTURE(view);
      const auto scene = makeScene(*pile, view);
      std::vector<std::optional<Rect>> sizes(task->task().size());
      for (Count step = 0; step < solution.plan->length(); step += 1) {
        Moment moment = testing::momentOf(*solution.plan, step);
        const Item moved = moment.moves.front().item;
        std::vector<Item> others = pile->start()[kOnStart];
        std::erase(others, moved);
        for (const double fraction : {0.0, 0.5, 1.0}) {
          moment.fraction = fraction;
          Rect largest;
          for (const Shape& shape : sortShapes(*scene, testing::kStages[0], moment, others).elements) {
            largest = {0, 0, std::max(largest.width, shape.box.width), std::max(largest.height, shape.box.height)};
          }
          const Rect first = *(sizes[moved] = sizes[moved].value_or(largest));
          REQUIRE(largest.width > 0);
          REQUIRE(std::abs(largest.width - first.width) + std::abs(largest.height - first.height) < 0.01);
        }
      }
    }
  }
}

TEST_CASE("the bridge has level spans that meet over the middle pier, on piers that reach the ground") {
  const auto pile = pileOf({});
  const Picture picture = testing::pictureOf(*makeScene(*pile, "slabs"), testing::kStages[0],
                                             Moment::at(*pile->editable(Side::goal)), {.editing = Side::goal});
  const auto box = [&](std::string_view name) {
    return testing::pressOn(picture, kBuilt, pile->task().find(name)).box;
  };
  const auto near = [](double one, double other) { return std::abs(one - other) < 3; };
  for (const std::string_view pier : {"pier-W", "pier-E"}) {
    CHECK(near(box(pier).bottom(), box("pier-M").bottom()));
    CHECK(near(box(pier).top, box("cap").top));
    CHECK(box(pier).height > box(pier).width);
  }
  for (const std::string_view span : {"beam-1", "deck-1"}) CHECK(near(box(span).right(), box("pier-M").centre().x));
  for (const std::string_view span : {"beam-2", "deck-2"}) CHECK(near(box(span).left, box("pier-M").centre().x));
  CHECK(near(box("rail").left, box("pier-W").left));
  CHECK(near(box("rail").right(), box("pier-E").right()));
}

TEST_CASE("no card's name is covered or written twice in one spot, and every card on the table shows one") {
  for (const Example& example : Pile::kFamily.examples) {
    CAPTURE(example.title);
    const auto task = pileOf(testing::settingsIn(example.link));
    const Solution solution = testing::solveWithin(*task, 1'000'000);
    const auto scene = makeScene(*task->rulesFor(solution), "cards");
    for (Count step = 0; step <= solution.plan->length(); step += 1) {
      const Position position = solution.plan->positionAfter(step);
      const std::vector<Label> labels =
          testing::labelsOf(testing::pictureOf(*scene, testing::kStages[0], Moment::at(position)));
      REQUIRE(labels.size() > position[kOnStart].size() + position[kParked].size() + 3);
      for (const Label& one : labels) {
        REQUIRE(std::ranges::count_if(
                    labels, [&one](const Label& other) { return (one.at - other.at).length() < one.size; }) == 1);
      }
    }
  }
}

TEST_CASE("the pictures that speak of Gs say what it is") {
  const auto pile = pileOf({});
  for (const std::string_view view : {"graphs", "union"}) {
    const auto scene = makeScene(*pile, view);
    CHECK(scene->legend().english().starts_with("Gs is the start pile"));
    for (const Rect& area : testing::kStages) {
      CHECK(std::ranges::any_of(testing::labelsOf(testing::pictureOf(*scene, area, Moment::at(pile->start()))),
                                [](const Label& label) {
                                  return label.text.english().contains("Gs is the start pile") ||
                                         label.text.english().contains("Gs, the start pile");
                                }));
    }
  }
}

}  // namespace
}  // namespace stackyard::pile
