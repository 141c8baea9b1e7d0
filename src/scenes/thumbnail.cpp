#include "scenes/thumbnail.hpp"

#include "core/common_settings.hpp"
#include "formats/trial.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

/// A scene lays itself out for this height, and is then shrunk, so that it looks as it will on the stage.
constexpr double kDrawnHeight = 220;
constexpr double kSmallestLabel = 5;

/// All towers start alike, so one with a plan by formula is caught in mid-move.
Moment tellingMoment(const Puzzle& puzzle) {
  const std::shared_ptr<const Plan> plan = puzzle.construct().plan;
  if (!plan || plan->length() == 0) return Moment::at(puzzle.start());
  const Count step = plan->length().scaled(0.36);
  return {.before = plan->positionAfter(step),
          .moves = plan->step(step),
          .after = plan->positionAfter(step + 1),
          .fraction = 0.5};
}

}  // namespace

Thumbnail::Thumbnail(const Settings& example) {
  const std::shared_ptr<const Puzzle> puzzle = openPuzzle(example);
  const bool experiment = example.text(setting::kMode) == "experiment" && !example.has(setting::kView.name);
  scene_ = makeScene(*puzzle, experiment ? kRepresentations.front() : example.text(viewSetting(puzzle->family())));
  moment_ = tellingMoment(*puzzle);
}

void Thumbnail::draw(Picture& picture, const Rect& box) const {
  const double factor = box.height / kDrawnHeight;
  const Point corner = box.at(0, 0);
  Picture full(picture.colours(), picture.catalogue());
  scene_->draw(full, {0, 0, box.width / factor, kDrawnHeight}, moment_, {});
  for (const Picture::Layer& layer : full.layers()) {
    for (Shape shape : layer.shapes) {
      shape.box = shape.box.scaled(factor).moved(corner);
      for (double* length : {&shape.radius, &shape.strokeWidth, &shape.blur}) *length *= factor;
      picture.add(shape);
    }
    for (Label label : layer.labels) {
      label.at = corner + label.at * factor;
      label.size *= factor;
      const bool fits = label.mostWidth == 0 || full.textWidth(label.text, label.size) <= label.mostWidth * factor;
      label.mostWidth = 0;
      if (fits && label.size >= kSmallestLabel) picture.add(std::move(label));
    }
    picture.nextLayer();
  }
}

}  // namespace stackyard
