#include "formats/exports.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/state_graph.hpp"
#include "scenes/figures/trail.hpp"
#include "support/fragment.hpp"
#include "support/testing.hpp"

namespace stackyard::figures {
namespace {

constexpr Rect kView{0, 0, 500, 500};

std::shared_ptr<const Puzzle> open(std::string_view link) { return openPuzzle(testing::settingsIn(link)); }

StateGraph explored(const Puzzle& puzzle) {
  StateGraph graph(puzzle, {.vertices = 5000, .arcs = 100'000, .items = 1'000'000});
  while (graph.explore()) {
  }
  return graph;
}

std::unique_ptr<GraphMap> mapOf(const Puzzle& puzzle) {
  auto map = makeGraphMap(puzzle);
  while (map->prepare()) {
  }
  return map;
}

std::string dotOf(std::string_view link) {
  std::string text;
  writeExport("graph", *open(link), {}, [&text](std::string_view piece) { text += piece; });
  return text;
}

TEST_CASE("vertices and edges are as many as the formulas say") {
  // On p pegs there are p^n positions and p(p − 1)(p^n − (p − 2)^n)/4 edges.
  CHECK(mapOf(*open("discs=3&pegs=4"))->summary().english() == "64 positions, 168 edges");
  CHECK(mapOf(*open("discs=2&pegs=5"))->summary().english() == "25 positions, 80 edges");
  CHECK(mapOf(*open("discs=10"))->summary().english() == "59,049 positions, 88,572 edges");
  CHECK(mapOf(*open("discs=0&pegs=4"))->summary().english() == "1 position, 0 edges");
}

TEST_CASE("the triangle draws exactly the legal moves, and finds each position again") {
  for (const char* link : {"discs=4", "discs=4&graph=linear", "discs=3&graph=cyclic"}) {
    const auto puzzle = open(link);
    const StateGraph graph = explored(*puzzle);
    const auto map = mapOf(*puzzle);
    CHECK(map->summary().english() == concat(graph.size(), " positions, ", graph.edges().size(), " edges"));
    const Camera camera{.view = kView, .scale = 400};
    Picture picture(palette(false));
    CHECK(std::cmp_equal(map->drawEdges(picture, camera).size(), graph.size()));
    for (const StateGraph::Edge& edge : graph.edges()) {
      const Point from = map->placeOf(graph.position(edge.from));
      const Point to = map->placeOf(graph.position(edge.to));
      CHECK((to - from).length() == doctest::Approx(map->edgeLength()));
      CHECK(map->positionNear(mix(from, to, 0.3)) == graph.position(edge.from));
      CHECK(std::ranges::any_of(picture.layers()[0].shapes, [&](const Shape& shape) {
        return (shape.box.centre() - camera.toScreen(mix(from, to, 0.5))).length() < 1e-6;
      }));
    }
  }
}

TEST_CASE("only visible detail is drawn, and a classic plan is one line") {
  for (const char* link : {"discs=10", "discs=64", "discs=1000"}) {
    const auto puzzle = open(link);
    const auto map = mapOf(*puzzle);
    for (const double scale : {400.0, 3e3, 1e5}) {
      const Camera camera{.view = kView, .centre = map->placeOf(puzzle->start()), .scale = scale};
      Picture picture(palette(false));
      map->drawEdges(picture, camera);
      CHECK(picture.layers()[0].shapes.size() < 8000);
      Trail trail;
      CHECK(trail.follow(*puzzle->construct().plan, *map, camera, [] { return false; }));
      CHECK(trail.legs().size() <= 2);
      CHECK(trail.legs()[0].from->step == 0);
    }
  }
}

TEST_CASE("a winding plan is traced over several frames, without a gap") {
  for (const char* link : {"discs=5&graph=linear", "discs=20&graph=linear", "discs=64&seed=3"}) {
    const auto puzzle = open(link);
    const auto map = mapOf(*puzzle);
    const auto plan = puzzle->construct().plan;
    Trail trail;
    int looks = 0;
    while (!trail.follow(*plan, *map, {.view = kView, .scale = 300}, [&looks] { return ++looks % 200 == 0; })) {
    }
    CHECK(looks < 7000);
    Count reached;
    for (const Trail::Leg& leg : trail.legs()) REQUIRE(std::exchange(reached, leg.to->step) == leg.from->step);
    CHECK(reached == plan->length());
  }
}

TEST_CASE("a layout keeps neighbours close and everything else apart") {
  const auto puzzle = open("discs=4&rule=relaxed");
  const StateGraph graph = explored(*puzzle);
  const auto map = mapOf(*puzzle);
  for (const StateGraph::Edge& edge : graph.edges()) {
    CHECK((map->placeOf(graph.position(edge.from)) - map->placeOf(graph.position(edge.to))).length() < 4);
  }
  CHECK(map->bounds().width > 8);
  for (int vertex = 0; vertex < graph.size(); ++vertex) {
    CHECK(map->positionNear(map->placeOf(graph.position(vertex))) == graph.position(vertex));
  }
  CHECK(map->wayTo(*puzzle->editable(Side::goal)).size() == 13);
}

TEST_CASE("a graph that is too large says so") {
  CHECK(mapOf(*open("discs=12&pegs=4"))->whyNot().english().contains("more than 5,000 positions"));
  CHECK(testing::errorOf([] { dotOf("discs=10000"); }).contains("limit of 20,000,000 items"));
}

TEST_CASE("DOT marks the start and the goal, and has arrows only where some step is one-way") {
  CHECK(dotOf("discs=1") == R"(graph states {
  layout=neato;
  node [shape=box, style=rounded];
  0 [label="1//", penwidth=3];
  1 [label="/1/"];
  2 [label="//1", peripheries=2];
  0 -- 1;
  0 -- 2;
  1 -- 2;
}
)");
  CHECK(dotOf("discs=1&graph=AB,BA,BC,CA").ends_with("  0 -> 1 [dir=both];\n  1 -> 2;\n  2 -> 0;\n}\n"));
}

}  // namespace
}  // namespace stackyard::figures
