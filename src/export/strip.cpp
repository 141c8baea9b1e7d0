#include "export/strip.hpp"

#include "export/options.hpp"
#include "export/svg_sharing.hpp"

namespace stackyard::svg {
namespace {

constexpr Point kGap{36, 28};
/// A smaller strip repeats its shapes, since a copy is easier to edit than a reference.
constexpr std::size_t kLargestUnshared = 90'000;

}  // namespace

std::string stripFigure(const Document& document, Stage& stage, std::span<const StepOrStart> steps, int mostColumns) {
  const Puzzle& puzzle = stage.player().puzzle();
  const Rect area = areaFor(puzzle, {440, 290});
  std::vector<Shot> shots;
  std::vector<Picture> pictures;
  Rect drawn;
  for (const StepOrStart& step : steps) {
    const Shot& shot = shots.emplace_back(shotAt(stage, step));
    stage.scene().draw(pictures.emplace_back(document.picture()), area, shot.moment, shot.marks);
    drawn = enclosing(drawn, boundsOf(pictures.back()));
  }

  Rect cell = drawn;
  Texts titles;
  std::vector<std::vector<Element>> cells;
  std::vector<std::string> markups;
  std::size_t bytes = 0;
  for (std::size_t index = 0; index < shots.size(); ++index) {
    addWords(pictures[index], shots[index], drawn);
    cell = enclosing(cell, boundsOf(pictures[index]));
    titles.push_back(shots[index].title);
    std::string& markup = markups.emplace_back();
    for (const Element& element : cells.emplace_back(elementsOf(pictures[index], document.style())))
      element.writeTo(markup += '\n');
    checkBytes(bytes += markup.size());
  }
  std::string markup;
  if (bytes > kLargestUnshared) {
    Shared shared = shareRepeats(cells);
    markup = std::move(shared.definitions);
    markups = std::move(shared.groups);
  }

  const auto count = static_cast<int>(steps.size());
  const int widest = std::max(mostColumns, static_cast<int>(std::sqrt(count)));
  const int rows = (count + widest - 1) / widest;
  const int columns = (count + rows - 1) / rows;
  const Point pitch = Point{cell.width, cell.height} + kGap;
  for (int index = 0; index < count; ++index) {
    const int row = index / columns;
    writeMoved(markup, {index % columns * pitch.x, row * pitch.y}, markups[index]);
  }
  return document.around(markup, {cell.left, cell.top, columns * pitch.x - kGap.x, rows * pitch.y - kGap.y},
                         withSemicolons(std::move(titles)));
}

}  // namespace stackyard::svg
