// bench_hanoi_plans DISCS...: for each kind of lazy plan, a line of JSON with the time that building,
// seeking and listing take.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <span>
#include <string>

#include "core/text.hpp"
#include "puzzles/catalog.hpp"
#include "support/fragment.hpp"

namespace stackyard {
namespace {

constexpr std::array kTasks{"rule=classic",
                            "rule=relaxed",
                            "seed=1",
                            "pegs=4",
                            "pegs=10",
                            "graph=cyclic",
                            "graph=linear",
                            "graph=cyclic&seed=1",
                            "rule=bottleneck",
                            "rule=bottleneck&pegs=5",
                            "parallel=simultaneous",
                            "parallel=batch",
                            "parallel=disjoint&pegs=4",
                            "parallel=simultaneous&pegs=10&seed=1",
                            "pegs=4&seed=1",
                            "graph=cyclic&pegs=4",
                            "graph=linear&pegs=4",
                            "graph=linear&pegs=10&seed=1",
                            "graph=star&pegs=10&seed=1",
                            "graph=cyclic&pegs=10&seed=1",
                            "rule=relaxed&pegs=4",
                            "rule=relaxed&parallel=batch",
                            "rule=relaxed&seed=1"};

/// The least of several runs, which leaves out WebAssembly's warm-up and the machine's other work.
template <class Action>
double millisecondsFor(const Action& action) {
  using Clock = std::chrono::steady_clock;
  using Milliseconds = std::chrono::duration<double, std::milli>;
  Milliseconds least = Milliseconds::max();
  const auto began = Clock::now();
  for (int runs = 0; runs < 5 || Clock::now() - began < Milliseconds(40); ++runs) {
    const auto before = Clock::now();
    action();
    least = std::min<Milliseconds>(least, Clock::now() - before);
  }
  return least.count();
}

void measure(const char* task, const char* discs) {
  const auto puzzle = openPuzzle(testing::settingsIn(concat(task, "&discs=", discs)));
  Solution solution;
  const double build = millisecondsFor([&] { solution = puzzle->construct(); });
  const Plan& plan = *solution.plan;
  const Count length = plan.length();
  double seek = 0;
  for (const int share : {1, 34, 77}) {
    const Count index = length * share / 103;
    seek = std::max(seek, millisecondsFor([&] {
                      if (plan.step(index).empty() || plan.positionAfter(index).empty())
                        std::puts("A step is missing.");
                    }));
  }
  const std::uint64_t steps = std::min<std::uint64_t>(length.toUint64(), 1'000'000);
  std::size_t moves = 0;
  const double list = millisecondsFor([&] {
    moves = 0;
    plan.list(0, steps, [&moves](const StepBlock& block) { moves += block.moves.size(); });
  });
  std::printf(R"({"task": "%s", "discs": %s, "method": "%s", "buildMs": %.3f, "seekMs": %.4f, "listNsPerMove": %.2f})"
              "\n",
              task, discs, solution.method.c_str(), build, seek, 1e6 * list / static_cast<double>(moves));
}

}  // namespace
}  // namespace stackyard

int main(int count, char** arguments) {
  for (const char* discs : std::span(arguments, count).subspan(1)) {
    for (const char* task : stackyard::kTasks) stackyard::measure(task, discs);
  }
}
