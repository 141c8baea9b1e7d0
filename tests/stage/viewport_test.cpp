#include "core/common_settings.hpp"
#include "stage/stage.hpp"
#include "support/playing.hpp"
#include "support/queued_engine.hpp"

namespace stackyard {
namespace {

constexpr Rect kView = testing::kStages[0];

struct ZoomRig {
  testing::QueuedEngine engine{20'000};
  Player player{engine};
  Stage stage{player};
  Viewport& viewport = stage.viewport();

  explicit ZoomRig(std::string_view link) {
    REQUIRE(player.openLink(link));
    draw();
  }

  /// As often as a change is drawn.
  Picture draw() {
    for (int frame = 0; frame < 2; ++frame) stage.draw(kView, palette(false));
    return stage.draw(kView, palette(false));
  }
  Rect topOf(int stack) {
    draw();
    return findTarget(stage.drag().targets(), stack, player.timeline().position()[stack].back())->box;
  }
  void drag(Point from, Point to) {
    stage.pointer().press(from);
    stage.pointer().hover(to, 0.016);
    draw();
    stage.pointer().release(to);
  }
};

constexpr std::string_view kLargeBay = "puzzle=premarshal&stacks=80&fill=5&mode=exercise";

TEST_CASE("the button zooms into a block's section, not its overview") {
  ZoomRig rig("puzzle=premarshal&bays=10&stacks=300&fill=4&mode=exercise");
  REQUIRE(rig.viewport.canZoomIn());
  for (int press = 0; press < 3; ++press) {
    rig.stage.zoom(1.6);
    rig.draw();
  }
  CHECK(std::ranges::any_of(rig.stage.drag().targets(), [](const Target& target) {
    return target.opens == kUnstated && target.item != kUnstated && kView.contains(target.anchor);
  }));
}

TEST_CASE("only a large picture can be zoomed, and only until its items have their full size") {
  for (const std::string_view link : {"discs=5", "discs=5&zoom=3", "puzzle=retrieve", "puzzle=pile", "puzzle=shunt"})
    CHECK(!ZoomRig(link).viewport.isOffered());
  for (const std::string_view link : {kLargeBay, std::string_view("puzzle=pile&elements=400")}) {
    ZoomRig rig(link);
    REQUIRE(rig.viewport.canZoomIn());
    for (int notch = 0; notch < 40; ++notch) {
      rig.viewport.zoom(1.3, kView.centre());
      rig.draw();
    }
    CHECK(!rig.viewport.canZoomIn());
    CHECK(rig.topOf(0).width > 100);
    rig.viewport.zoom(0, kView.centre());
    CHECK(!rig.player.page().has("zoom"));
    CHECK(kView.contains(rig.topOf(0).centre()));
  }
}

TEST_CASE("what is under the pointer stays there, and panning stops at the picture's ends") {
  ZoomRig rig(kLargeBay);
  const Point pointer = rig.topOf(20).centre();
  for (int notch = 0; notch < 6; ++notch) {
    rig.viewport.zoom(1.3, pointer);
    CHECK(std::abs(rig.topOf(20).centre().x - pointer.x) < 1);
  }
  CHECK(rig.viewport.pan({1e6, 0}));
  CHECK(kView.contains(rig.topOf(0).centre()));
  CHECK(!rig.viewport.pan({50, 0}));
  rig.viewport.pan({-1e6, 0});
  CHECK(kView.contains(rig.topOf(79).centre()));
}

TEST_CASE("the settings bring back the same view, and another task starts whole") {
  ZoomRig rig(kLargeBay);
  rig.viewport.zoom(5, kView.at(0.2, 0.5));
  rig.draw();
  rig.viewport.pan({-120, 0});
  const Settings& page = rig.player.page();
  ZoomRig other(
      concat(kLargeBay, "&zoom=", page.raw("zoom"), "&panx=", page.raw("panx"), "&pany=", page.text(setting::kPanY)));
  CHECK((other.topOf(20).centre() - rig.topOf(20).centre()).length() < 1);
  rig.player.loadPuzzle(testing::settingsIn("puzzle=premarshal&stacks=70"));
  rig.draw();
  CHECK(!rig.viewport.isZoomed());
}

TEST_CASE("zoomed in, a drag from a container moves it, any other pans, and taps still play") {
  ZoomRig rig(concat(kLargeBay, "&zoom=6"));
  const Rect before = rig.topOf(40);
  rig.drag(before.centre() + Point{0, before.height}, before.centre() + Point{-50, before.height});
  CHECK(std::abs(rig.topOf(40).left - (before.left - 50)) < 0.01);
  CHECK(rig.player.timeline().step() == 0);

  rig.drag(rig.topOf(40).centre(), rig.topOf(42).centre());
  CHECK(rig.player.timeline().position()[42].size() == 6);
  rig.player.settle();
  for (const int stack : {41, 43}) rig.drag(rig.topOf(stack).at(0.5, 2), rig.topOf(stack).at(0.5, 2));
  CHECK(rig.player.timeline().position()[43].size() == 6);
}

TEST_CASE("a container that is carried to the edge scrolls the view, and a pinch puts it back") {
  ZoomRig rig(concat(kLargeBay, "&zoom=6"));
  StagePointer& pointer = rig.stage.pointer();
  pointer.press(rig.topOf(40).centre());
  int frames = 0;
  for (; frames == 0 || pointer.isScrolling(); ++frames) {
    REQUIRE(frames < 500);
    pointer.hover(kView.at(0.999, 0.5), 0.05);
    rig.draw();
  }
  CHECK(kView.contains(rig.topOf(79).centre()));
  pointer.pinch(kView.centre(), 1.1, {});
  CHECK(pointer.release(rig.topOf(78).centre()));
  CHECK(rig.player.timeline().step() == 0);
}

TEST_CASE("a zoomed view follows the moves") {
  ZoomRig rig("puzzle=premarshal&stacks=80&fill=5&mode=play&zoom=8");
  for (const int target : {79, 3}) {
    rig.player.attempt()->move({.from = 40, .to = target});
    rig.player.settle();
    CHECK(kView.contains(rig.topOf(target).centre()));
  }
}

}  // namespace
}  // namespace stackyard
