#include <algorithm>
#include <optional>

#include "puzzles/hanoi/search/four_peg_side.hpp"
#include "puzzles/hanoi/search/searches.hpp"

namespace stackyard::hanoi {
namespace {

using namespace four;

constexpr int kMostDiscsOnFourPegs = 18;

/// A search from both ends. It keeps no paths: the two halves of one are found by further searches, which are far
/// smaller.
class FourPegSearch {
 public:
  FourPegSearch(const Task& task, Job& job, std::size_t memory)
      : forwards_(task.rules, task.discs), backwards_(task.rules.reversed(), task.discs), job_(job), memory_(memory) {}

  /// Adds the positions of a shortest path to `way`, whose last one is the start. Only the `whole` task bounds the job.
  Ending extend(std::vector<Code>& way, Code goal, bool whole) {
    forwards_.startAt(way.back());
    backwards_.startAt(goal);
    const auto mayGoOn = [this] { return job_.spend() && forwards_.bytes() + backwards_.bytes() < memory_; };
    std::optional<Code> meeting;
    while (!meeting) {
      // A layer that was cut short proves nothing.
      if (!mayGoOn()) return job_.stopped() ? Ending::stopped : Ending::outOfMemory;
      if (forwards_.pagesToVisit() == 0 || backwards_.pagesToVisit() == 0) return Ending::unreachable;
      if (whole) job_.raiseBound(forwards_.depth() + backwards_.depth() + 1);
      if (job_.stopped()) return Ending::stopped;
      const bool ahead = whole && backwards_.depth() > 0 ? forwards_.pagesToVisit() <= backwards_.pagesToVisit()
                                                         : forwards_.depth() <= backwards_.depth();
      const SearchSide& other = ahead ? backwards_ : forwards_;
      const auto meet = [&other](PageNumber number, const Bitmap& positions) { return other.anyOf(number, positions); };
      meeting = (ahead ? forwards_ : backwards_).grow(meet, mayGoOn);
    }
    for (const auto& [end, moves] : {std::pair{*meeting, forwards_.depth()}, {goal, backwards_.depth()}}) {
      if (moves == 1) way.push_back(end);
      const Ending ending = moves > 1 ? extend(way, end, false) : Ending::found;
      if (ending != Ending::found) return ending;
    }
    return Ending::found;
  }

 private:
  SearchSide forwards_;
  SearchSide backwards_;
  Job& job_;
  std::size_t memory_;
};

}  // namespace

Code four::encode(const Position& position) {
  Code code = 0;
  for (std::size_t peg = 0; peg < position.size(); ++peg) {
    for (const Item disc : position[peg]) code |= Code{peg} << (2 * (disc - 1));
  }
  return code;
}

std::vector<Step> four::stepsAlong(const std::vector<Code>& way) {
  std::vector<Step> steps;
  for (std::size_t i = 1; i < way.size(); ++i) {
    const int shift = std::countr_zero(way[i - 1] ^ way[i]) / 2 * 2;
    steps.push_back(
        {{.from = static_cast<int>((way[i - 1] >> shift) % 4), .to = static_cast<int>((way[i] >> shift) % 4)}});
  }
  return steps;
}

Ending four::extendWay(const Task& task, std::vector<Code>& way, Code goal, Job& job, std::size_t memory) {
  return FourPegSearch(task, job, memory).extend(way, goal, false);
}

bool suitsFourPegSearch(const Task& task) {
  const Rules& rules = task.rules;
  return rules.pegs == 4 && rules.isOrdered() && rules.parallel == Parallel::none && task.discs >= kDiscsInAPage &&
         task.discs <= kMostDiscsOnFourPegs && task.start != task.goal;
}

Outcome searchFourPegs(const Task& task, Job& job, std::size_t memory) {
  std::vector<Code> way{encode(task.start)};
  const Ending ending = FourPegSearch(task, job, memory).extend(way, encode(task.goal), true);
  return {.ending = ending, .steps = ending == Ending::found ? stepsAlong(way) : std::vector<Step>()};
}

}  // namespace stackyard::hanoi
