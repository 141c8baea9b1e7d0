#include "player/experiment_design.hpp"

#include <algorithm>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "core/ranges.hpp"
#include "formats/trial.hpp"
#include "puzzles/hanoi/hanoi.hpp"

namespace stackyard {
namespace {

/// Each picture has its own colour and its own names for the discs, so that no sequence of them carries over.
std::shared_ptr<const Puzzle> disguisedFor(std::string_view view, hanoi::Task task) {
  constexpr std::array kLetters{std::string_view("STUVWXYZ"), std::string_view(), std::string_view("KLMNOPQR")};
  const auto picture = static_cast<int>(std::ranges::find(kRepresentations, view) - kRepresentations.begin());
  task.seed.reset();
  task.method.clear();
  return std::make_shared<hanoi::Hanoi>(std::move(task), hanoi::Disguise{picture, kLetters[picture]});
}

/// The same task with everything of each peg, its arcs too, moved to the next one.
void shiftPegs(hanoi::Task& task) {
  const int pegs = task.rules.pegs;
  hanoi::Arcs arcs{};
  for (int peg = 0; peg < pegs; ++peg) {
    const hanoi::PegSet shifted = task.rules.arcs[peg] << 1U;
    arcs[(peg + 1) % pegs] = (shifted & hanoi::firstPegs(pegs)) | (hanoi::holds(shifted, pegs) ? 1U : 0U);
  }
  if (arcs != task.rules.arcs) task.graph = hanoi::writeArcs(arcs);
  task.rules.arcs = arcs;
  for (int peg = 1; peg < pegs; ++peg) {
    std::swap(task.start[0], task.start[peg]);
    std::swap(task.goal[0], task.goal[peg]);
  }
}

/// A Latin square and then its mirror image, in which each picture has each place, and follows each other one, equally
/// often.
std::vector<std::string_view> orderOf(const Settings& page, int participant) {
  const std::vector<std::string_view> pictures = picturesOf(page);
  const auto count = static_cast<int>(pictures.size());
  const bool between = page.text(setting::kDesign) == "between";
  if (between) return {pictures[participant % count]};
  std::vector<std::string_view> order;
  if (page.has(setting::kSeed.name)) {
    order.assign(kRepresentations.begin(), kRepresentations.end());
    Random(page.wideInteger(setting::kSeed)).shuffle(order);
    std::erase_if(order, [&pictures](std::string_view view) { return !contains(pictures, view); });
    return order;
  }
  const int direction = participant / count % 2 == 0 ? 1 : count - 1;
  order.reserve(count);
  for (int place = 0; place < count; ++place) order.push_back(pictures[(participant + direction * place) % count]);
  return order;
}

}  // namespace

void checkExperiment(const Puzzle& puzzle, const Settings& page) {
  if (page.text(setting::kMode) != "experiment") return;
  const auto* towers = dynamic_cast<const hanoi::Hanoi*>(&puzzle);
  if (towers == nullptr) {
    reject("The mode experiment needs a puzzle that can be drawn as circles, cups and towers, which {puzzle} can't.",
           puzzle.family().name);
  }
  if (!towers->rules().isOrdered() && page.text(setting::kPictures) != "towers") {
    reject(
        "Circles and cups can't show this rule, which lets a disc lie on a smaller one. An experiment needs the "
        "classic rule, or pictures=towers.");
  }
  if (puzzle.isGoal(puzzle.start()) || puzzle.construct().unsolvable)
    reject("An experiment needs a goal that differs from the start and can be reached.");
}

std::vector<std::string_view> picturesOf(const Settings& page) {
  const std::string chosen = page.text(setting::kPictures);
  std::vector<std::string_view> pictures;
  for (const std::string_view view : kRepresentations) {
    if (chosen.contains(view)) pictures.push_back(view);
  }
  return pictures;
}

std::vector<Round> roundsOf(const Puzzle& task, const Settings& page, int participant) {
  const std::vector<std::string_view> order = orderOf(page, participant);
  hanoi::Task shifted = dynamic_cast<const hanoi::Hanoi&>(task).task();
  std::vector<Round> rounds;
  if (const int discs = page.integer(setting::kPractice); discs > 0) {
    // No round of a tower goes from A to B.
    hanoi::Task practice = shifted;
    practice.discs = discs;
    practice.start = hanoi::tower(discs, practice.rules.pegs, 0);
    practice.goal = hanoi::tower(discs, practice.rules.pegs, 1);
    rounds.push_back({.view = order.front(), .puzzle = disguisedFor(order.front(), practice)});
  }
  for (int index = 0; index < std::ssize(order); ++index) {
    rounds.push_back({index + 1, order[index], index, disguisedFor(order[index], shifted)});
    shiftPegs(shifted);
  }
  return rounds;
}

std::string nameOfTask(const Puzzle& task) {
  Settings settings = task.settings();
  for (const Setting* row :
       {&hanoi::kDiscs, &hanoi::kPegs, &setting::kSeed, &setting::kMethod, &setting::kStart, &setting::kGoal}) {
    settings.erase(row->name);
  }
  std::string name = concat("start=", writePosition(task, task.start()), "&goal=", writePosition(task, *task.goal()));
  for (const auto& [key, value] : settings) name += concat("&", key, "=", value);
  return name;
}

}  // namespace stackyard
