#include "puzzles/bay/search/block/split.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/notation.hpp"
#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/crane_settings.hpp"
#include "puzzles/bay/premarshal.hpp"
#include "puzzles/bay/retrieve.hpp"
#include "puzzles/bay/search/block/best_plan.hpp"
#include "puzzles/bay/search/block/search.hpp"
#include "puzzles/bay/search/premarshal/greedy.hpp"

namespace stackyard::bay::block {
namespace {

Position someOf(const Position& position, const std::vector<int>& stacks) {
  Position some;
  for (const int stack : stacks) some.push_back(position[stack]);
  return some;
}

Settings settingsOfPart(const Task& whole, const std::vector<int>& stacks, Counting counting, Sizes sizes) {
  const BayPuzzle& puzzle = whole.puzzle;
  const Position start = someOf(puzzle.start(), stacks);
  Settings settings{{setting::kStart.name, writePosition(puzzle, start)},
                    {kTiers.name, concat(whole.tiers)},
                    {kRestricted.name, whole.restricted ? "true" : "false"}};
  if (sizes == Sizes::kept && whole.mixesSizes) {
    settings.set(kSizes.name, writeStacks(start, [&puzzle](Item item) { return concat(puzzle.size(item)); }));
  }
  if (counting == Counting::time) {
    settings.merge(puzzle.crane()->settings());
    settings.merge({{kObjective.name, "time"}, {kBays.name, concat(stacks.size() / whole.rows)}});
  }
  if (const auto goal = puzzle.goal()) settings.set(setting::kGoal.name, writePosition(puzzle, someOf(*goal, stacks)));
  if (whole.sorting != nullptr && !whole.sorting->zones().empty()) {
    std::vector<Zone> zones;
    zones.reserve(stacks.size());
    for (const int stack : stacks) zones.push_back(whole.sorting->zones()[stack]);
    settings.set(kZones.name, writeZones(zones));
  }
  return settings;
}

std::vector<int> stacksOfBays(const Task& task, int first, int end) {
  std::vector<int> stacks((end - first) * task.rows);
  std::iota(stacks.begin(), stacks.end(), first * task.rows);
  return stacks;
}

/// Each part's moves wait until it holds a due container; its own position is then the one that it expects.
Moves interleaved(const Task& task, const Split& split) {
  const GreedyRetrieval greedy(task);
  std::vector<int> owners(task.stacks);
  for (int index = 0; index < std::ssize(split); ++index) {
    for (const int stack : split[index].stacks()) owners[stack] = index;
  }
  std::vector<std::size_t> taken(split.size());
  Moves moves;
  for (State state(task); state.containers() > 0;) {
    const int owner = owners[greedy.source(state)];
    const Part& part = split[owner];
    const Move own = part.plan()->at(taken[owner]++);
    moves.push_back({.from = part.stacks()[own.from], .to = part.stacks()[own.to]});
    if (!state.allows(moves.back())) break;
    state.move(moves.back().from, moves.back().to);
  }
  return moves;
}

}  // namespace

Part::Part(const Task& whole, std::vector<int> stacks, Counting counting, Sizes sizes) : stacks_(std::move(stacks)) {
  const auto isEmpty = [&](int stack) {
    return whole.puzzle.start()[stack].empty() && (whole.goal.empty() || whole.goal[stack].empty());
  };
  if (std::ranges::all_of(stacks_, isEmpty)) {
    plan_.emplace();
    return;
  }
  try {
    const Settings settings = settingsOfPart(whole, stacks_, counting, sizes);
    puzzle_ = std::static_pointer_cast<const BayPuzzle>(whole.puzzle.family().open(settings));
  } catch (const InputError&) {
    solution_.unsolvable = true;
    return;
  }
  solution_ = puzzle_->construct();
  if (solution_.plan) plan_.emplace();
  open_ = !solution_.settled();
  if (whole.retrieves() || solution_.settled() || !fitsOneBay(*puzzle_)) return;
  if (auto obstacle = marshal::whyUnsolvable(marshal::Task(static_cast<const Premarshal&>(*puzzle_)))) {
    solution_.unsolvable = true;
    solution_.remark = std::move(*obstacle);
    open_ = false;
  }
}

bool Part::improve(Job& job, std::uint64_t nodes, int atOnce) {
  const auto* retrieval = dynamic_cast<const Retrieve*>(puzzle_.get());
  if (retrieval != nullptr && retrieval->countsTime()) {
    const bool first = !beam_;
    if (first) {
      task_ = std::make_unique<Task>(*puzzle_);
      beam_ = std::make_unique<RetrievalBeam>(*task_, job);
    }
    const bool better = beam_->advance(nodes);
    open_ = beam_->canAdvance();
    if (!better && !first) return false;
    plan_ = beam_->plan();
    return plan_.has_value();
  }
  Job own(*puzzle_, {.work = nodes, .memory = memoryFor(job) / 2 / atOnce}, {.whole = &job}, solution_);
  const auto driver =
      retrieval != nullptr ? retrieval->search(own) : static_cast<const Premarshal&>(*puzzle_).search(own);
  runAlone(driver.get(), own);
  own.chargeWhole();
  const bool better = own.best().beats(solution_);
  solution_ = own.best();
  open_ = !solution_.settled();
  if (better) plan_ = movesOf(*solution_.plan);
  return better;
}

Part::Standing Part::standing() const {
  return {plan_, solution_.method, solution_.lowerBound.toUint64(), solution_.unsolvable, open_};
}

void Part::adopt(const Standing& standing) {
  plan_ = standing.plan;
  solution_.method = standing.method;
  solution_.lowerBound = standing.lowerBound;
  solution_.unsolvable = standing.unsolvable;
  open_ = standing.open;
}

Split wholeAsOnePart(const Task& task, Sizes sizes) {
  Split split;
  split.emplace_back(task, stacksOfBays(task, 0, task.bays), Counting::moves, sizes);
  return split;
}

Split splitIntoBays(const Task& task, Counting counting) {
  Split split;
  for (int bay = 0; bay < task.bays; ++bay)
    split.emplace_back(task, stacksOfBays(task, bay, bay + 1), counting, Sizes::kept);
  return split;
}

Split splitIntoRuns(const Task& task, int bays, Counting counting) {
  Split split;
  for (int first = 0, end = std::min(bays, task.bays); first < task.bays;) {
    if (end - first == task.bays || (end - first) * task.rows > kMostStacks) return {};
    Part part(task, stacksOfBays(task, first, end), counting, Sizes::kept);
    if (!part.solution().unsolvable) {
      split.push_back(std::move(part));
      first = std::exchange(end, std::min(end + bays, task.bays));
    } else if (end < task.bays) {
      ++end;
    } else {
      first = split.back().stacks().front() / task.rows;
      split.pop_back();
    }
  }
  return split;
}

Split splitBySize(const Task& task) {
  const Position& start = task.puzzle.start();
  std::map<int, std::vector<int>> stacksBySize;
  for (int stack = 0; stack < task.stacks; ++stack) {
    if (!start[stack].empty()) stacksBySize[task.puzzle.size(start[stack].front())].push_back(stack);
  }
  const auto plenty = [&](const auto& entry) {
    const Part part(task, entry.second, Counting::moves, Sizes::ignored);
    const int room = (static_cast<int>(entry.second.size()) * task.tiers) - itemsIn(someOf(start, entry.second));
    return std::tuple(!part.solution().unsolvable, part.plan().has_value(), room);
  };
  for (int stack = 0; stack < task.stacks; ++stack) {
    if (start[stack].empty()) std::ranges::min_element(stacksBySize, {}, plenty)->second.push_back(stack);
  }
  Split split;
  for (auto& [size, stacks] : stacksBySize)
    split.emplace_back(task, std::move(stacks), Counting::moves, Sizes::ignored);
  return split;
}

std::optional<Moves> joinedPlan(const Task& task, const Split& split) {
  if (split.empty() || !std::ranges::all_of(split, [](const Part& part) { return part.plan().has_value(); })) return {};
  if (task.retrieves()) return interleaved(task, split);
  // The gantry sweeps the block from the end that it is nearer to.
  std::vector<const Part*> busy;
  for (const Part& part : split) {
    if (!part.plan()->empty()) busy.push_back(&part);
  }
  const int crane = State(task).crane().bay;
  if (!busy.empty() &&
      2 * crane > task.places[busy.front()->stacks().front()].bay + task.places[busy.back()->stacks().back()].bay) {
    std::ranges::reverse(busy);
  }
  Moves moves;
  for (const Part* part : busy) {
    for (const Move& own : *part->plan())
      moves.push_back({.from = part->stacks()[own.from], .to = part->stacks()[own.to]});
  }
  return moves;
}

}  // namespace stackyard::bay::block
