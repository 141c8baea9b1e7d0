#include "export/strip.hpp"

#include "export/options.hpp"
#include "export/svg_sharing.hpp"

namespace stackyard::svg {
namespace {

constexpr Point kGap{36, 28};
/// In bytes, which with the frame makes under 100 KB.
constexpr std::size_t kRoom = 96'000;

std::size_t bytesOf(const Shared& markup) {
  std::size_t bytes = markup.definitions.size();
  for (const std::string& group : markup.groups) bytes += group.size();
  return bytes;
}

/// Copies are easier to edit than references, and shading looks better than none, so each goes only for lack of room.
Shared writeWithinRoom(std::span<const Picture> pictures, Style style) {
  std::vector<std::vector<Element>> cells;
  Shared plain;
  for (const Picture& picture : pictures) {
    std::string& group = plain.groups.emplace_back();
    for (const Element& element : cells.emplace_back(elementsOf(picture, style))) element.writeTo(group += '\n');
    checkBytes(bytesOf(plain));
  }
  if (bytesOf(plain) <= kRoom) return plain;
  Shared shared = shareRepeats(cells);
  const std::size_t room = kRoom * std::max<std::size_t>(pictures.size(), 10) / 10;
  return bytesOf(shared) > room && style == Style::screen ? writeWithinRoom(pictures, Style::flat) : shared;
}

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
  for (std::size_t index = 0; index < shots.size(); ++index) {
    addWords(pictures[index], shots[index], drawn);
    cell = enclosing(cell, boundsOf(pictures[index]));
    titles.push_back(shots[index].title);
  }
  auto [markup, groups] = writeWithinRoom(pictures, document.style());

  const auto count = static_cast<int>(steps.size());
  const int widest = std::max(mostColumns, static_cast<int>(std::sqrt(count)));
  const int rows = (count + widest - 1) / widest;
  const int columns = (count + rows - 1) / rows;
  const Point pitch = Point{cell.width, cell.height} + kGap;
  for (int index = 0; index < count; ++index) {
    const int row = index / columns;
    writeMoved(markup, {index % columns * pitch.x, row * pitch.y}, groups[index]);
  }
  return document.around(markup, {cell.left, cell.top, columns * pitch.x - kGap.x, rows * pitch.y - kGap.y},
                         withSemicolons(std::move(titles)));
}

}  // namespace stackyard::svg
