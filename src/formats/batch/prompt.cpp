#include "formats/batch/prompt.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/list.hpp"

namespace stackyard {
namespace {

class Prompt {
 public:
  explicit Prompt(const Puzzle& puzzle) : puzzle_(puzzle), lines_{asSentence(puzzle.family().title)} {}

  Texts write(const hanoi::Hanoi& towers) {
    addRules(tr("The discs are numbered by size, and disc 1 is the smallest."));
    addStacks(tr("The start, with each peg's discs from bottom to top:"), towers.start());
    addStacks(tr("The goal:"), towers.task().goal);
    return finish(towers.isParallel()
                      ? tr("Write each step on a line of its own, with a semicolon between its moves. Write a move as "
                           "the letters of its two pegs: FROM -> TO")
                      : tr("Write each move on a line of its own, as the letters of its two pegs: FROM -> TO"));
  }

  Texts write(const bay::Premarshal& bay) {
    addBay();
    if (const auto goal = bay.goal()) addStacks(tr("The goal:"), *goal);
    if (!bay.zones().empty()) lines_.push_back(tr("The zones:"));
    for (int stack = 0; stack < std::ssize(bay.zones()); ++stack) {
      const bay::Zone& zone = bay.zones()[stack];
      addLabelled(stack, zone == bay::Zone() ? trc("priorities in a stack", "any") : verbatim(writeZone(zone)));
    }
    return finish(kCraneMoves);
  }

  Texts write(const bay::Retrieve& /*bay*/) {
    addBay();
    return finish(sentences({tr("List only the relocations, not the containers that leave."), kCraneMoves}));
  }

  Texts write(const pile::Pile& pile) {
    addRules({});
    addPile(tr("The start pile:"), pile.task(), Side::start);
    addPile(tr("The final pile:"), pile.task(), Side::goal);
    // TRANSLATORS: Keep "goal" and "aux", which the checker reads.
    return finish(
        tr("Write each step on a line of its own: \"goal NAME\" builds that element, and \"aux NAME\" parks it."));
  }

  Texts write(const shunt::Shunt& yard) {
    addRules(
        tr("The engine pushes its wagons into a siding from the open end, so the wagons keep their order, and "
           "those farthest from the engine are left first. It starts with none."));
    Position sidings = yard.start();
    sidings.pop_back();
    addStacks(tr("The start, with each siding's wagons from the buffer stop to the open end:"), sidings);
    return finish(
        tr("Write each step on a line of its own, as two numbers: the siding, with 0 for A, 1 for B and so "
           "on, and how many wagons the engine leaves it with."));
  }

 private:
  static constexpr Phrase kCraneMoves =
      phrase("Write each move on a line of its own, as the letters of its two stacks: FROM -> TO");

  void addRules(const Text& more) {
    Texts rules = puzzle_.rulesInWords();
    rules.push_back(more);
    lines_.push_back(sentences(std::move(rules)));
  }

  void addLabelled(int stack, const Text& contents) {
    lines_.push_back(tr("{label}: {value}", letterName(stack), contents));
  }

  void addStacks(const Text& heading, const Position& position) {
    lines_.push_back(heading);
    for (int stack = 0; stack < std::ssize(position); ++stack) {
      Texts names;
      for (const Item item : position[stack]) names.push_back(verbatim(puzzle_.itemName(item)));
      addLabelled(stack, names.empty() ? trc("of a stack", "empty") : withCommas(names));
    }
  }

  void addBay() {
    addRules({});
    addStacks(tr("The start, with each stack's containers from bottom to top:"), puzzle_.givenStart());
  }

  /// In the order of the names, which unlike the elements' numbers doesn't depend on how the pile was spelt.
  void addPile(const Text& heading, const pile::Task& task, Side side) {
    const auto sorted = [&task](std::vector<Item> elements) {
      std::ranges::sort(elements, {}, [&task](Item element) {
        return std::pair(task.name(element).size(), std::string_view(task.name(element)));
      });
      return elements;
    };
    lines_.push_back(heading);
    for (const Item element : sorted(task.pile(side).bottomUp)) {
      Texts supports;
      for (const Item support : sorted(task.pile(side).supports[element]))
        supports.push_back(verbatim(task.name(support)));
      lines_.push_back(supports.empty() ? tr("{element} lies on the ground.", task.name(element))
                                        : tr("{element} lies on {supports}.", task.name(element), allOf(supports)));
    }
  }

  Texts finish(const Text& answerForm) {
    lines_.push_back(sentences({tr("Find a shortest solution."), answerForm}));
    return std::move(lines_);
  }

  const Puzzle& puzzle_;
  Texts lines_;
};

}  // namespace

Texts promptFor(const Puzzle& puzzle) {
  return visitKind(puzzle, [&puzzle](const auto& kind) { return Prompt(puzzle).write(kind); }, PuzzleKinds{});
}

}  // namespace stackyard
