#include "export/animation.hpp"

#include "core/common_settings.hpp"
#include "export/options.hpp"

namespace stackyard::svg {
namespace {

constexpr double kFramesPerSecond = 25;
constexpr int kMostFrames = 600;
/// Browsers slow down a shorter frame of a GIF.
constexpr double kShortestFrame = 0.02;
/// At either end, and around a cut.
constexpr double kPause = 1.2;

double secondsPerStep(const Player& player, int steps) {
  const bool whole = player.page().text(setting::kSpeed) == setting::kSpeed.choices;
  const double seconds = whole ? Timeline::kWholePlanSeconds / steps : 1 / player.page().number(setting::kSpeed);
  return std::clamp(seconds, kShortestFrame, 10.0);
}

}  // namespace

std::vector<Frame> animate(const Document& document, Stage& stage, std::span<const StepOrStart> steps) {
  const Puzzle& puzzle = stage.player().puzzle();
  const auto count = static_cast<int>(steps.size());
  const double seconds = secondsPerStep(stage.player(), count);
  const int affordable = std::min(kMostFrames, kMostItemsDrawn / 4 / std::max(itemsIn(puzzle.givenStart()), 1));
  const int framesPerStep = std::max(std::min(static_cast<int>(seconds * kFramesPerSecond), affordable / count), 1);
  const auto follows = [&](int index) {
    return index > 0 && index < count && steps[index - 1] && steps[index] == *steps[index - 1] + 1;
  };

  const Rect area = areaFor(puzzle, {800, 450});
  std::vector<Shot> shots;
  std::vector<Frame> frames;
  /// The shot that each frame leads to.
  std::vector<int> shotOf;
  Rect drawn;
  std::size_t bytes = 0;
  for (int index = 0; index < count; ++index) {
    Shot shot = shots.emplace_back(shotAt(stage, steps[index]));
    const bool flies = follows(index) && framesPerStep > 1;
    shot.marks.lastMove = shot.marks.lastMove && !flies;
    for (int frame = flies ? 1 : framesPerStep; frame <= framesPerStep; ++frame) {
      shot.moment.fraction = static_cast<double>(frame) / framesPerStep;
      const Picture picture = drawWithGoal(document, stage, shot, area);
      const bool pauses = frame == framesPerStep && !(follows(index) && follows(index + 1));
      frames.push_back({markupOf(picture, document.style()), pauses ? kPause : seconds / framesPerStep});
      shotOf.push_back(index);
      drawn = enclosing(drawn, boundsOf(picture));
      checkBytes(bytes += frames.back().document.size());
    }
  }

  Rect bounds = drawn;
  std::vector<std::string> words;
  for (const Shot& shot : shots) {
    Picture picture = document.picture();
    addWords(picture, shot, drawn);
    bounds = enclosing(bounds, boundsOf(picture));
    words.push_back(markupOf(picture, document.style()));
  }
  for (std::size_t index = 0; index < frames.size(); ++index) {
    frames[index].document = document.around(frames[index].document + words[shotOf[index]], bounds, {});
  }
  return frames;
}

}  // namespace stackyard::svg
