#pragma once

#include <algorithm>

#include "scenes/scene.hpp"
#include "support/puzzle_checks.hpp"

namespace stackyard::testing {

/// What is left for the picture at 1280x720, 640x400 and 360x640.
inline constexpr std::array kStages{Rect{20, 90, 900, 460}, Rect{20, 80, 600, 190}, Rect{10, 90, 340, 380}};

inline Picture pictureOf(const Scene& scene, const Rect& area, const Moment& moment, const Marks& marks = {}) {
  Picture picture(palette(false));
  scene.draw(picture, area, moment, marks);
  return picture;
}

inline std::vector<Label> labelsOf(const Picture& picture) {
  std::vector<Label> labels;
  for (const Picture::Layer& layer : picture.layers())
    labels.insert(labels.end(), layer.labels.begin(), layer.labels.end());
  return labels;
}

inline std::vector<Shape> shapesOf(const Picture& picture) {
  std::vector<Shape> shapes;
  for (const Picture::Layer& layer : picture.layers())
    shapes.insert(shapes.end(), layer.shapes.begin(), layer.shapes.end());
  return shapes;
}

/// The end of the step with that index.
inline Moment momentOf(const Plan& plan, const Count& index) {
  return {.before = plan.positionAfter(index), .moves = plan.step(index), .after = plan.positionAfter(index + 1)};
}

/// Every shape has a size, and its middle on the stage.
inline bool staysWithin(const Picture& picture, const Rect& area) {
  return std::ranges::all_of(picture.layers(), [&area](const Picture::Layer& layer) {
    return std::ranges::all_of(layer.shapes, [&area](const Shape& shape) {
      return area.inset(-8).contains(shape.box.centre()) && shape.box.width >= 0 && shape.box.height >= 0;
    });
  });
}

/// What a press finds in the middle of the item's target, or of the stack's for no item.
inline Target pressOn(const Picture& picture, int stack, Item item) {
  const auto target = std::ranges::find_if(picture.targets(), [&](const Target& candidate) {
    return candidate.stack == stack && (item == kUnstated ? candidate.wholeStack : candidate.item == item);
  });
  REQUIRE(target != picture.targets().end());
  return *targetAt(picture.targets(), target->box.centre());
}

/// Plays the solver's plan through the picture's targets, and checks the frames on the way.
inline void checkPlayable(const Puzzle& task, std::string_view view) {
  const Solution solution = solveWithin(task, 1'000'000);
  const auto puzzle = task.rulesFor(solution);
  const auto scene = makeScene(*puzzle, view);
  for (const Rect& area : kStages) {
    Moment moment = Moment::at(puzzle->start());
    for (Count index = 0; index < solution.plan->length(); index += 1) {
      const Move planned = solution.plan->step(index).front();
      const Target picked =
          pressOn(pictureOf(*scene, area, moment, {.focus = Move{.from = planned.from}}), planned.from, planned.item);
      const Marks holding{.held = Move{.from = picked.stack, .item = picked.item},
                          .pointer = area.centre(),
                          .selected = picked.item,
                          .focus = Move{.from = planned.to}};
      const Target dropped = pressOn(pictureOf(*scene, area, moment, holding), planned.to, kUnstated);
      moment = {.before = moment.after,
                .moves = {{.from = picked.stack, .to = dropped.stack, .item = picked.item}},
                .after = moment.after};
      REQUIRE(!takeStep(*puzzle, moment.after, moment.moves));
      for (const double fraction : {0.2, 0.5, 1.0}) {
        moment.fraction = fraction;
        REQUIRE(staysWithin(pictureOf(*scene, area, moment), area));
      }
    }
    CHECK(moment.after == solution.plan->positionAfter(solution.plan->length()));
  }
}

}  // namespace stackyard::testing
