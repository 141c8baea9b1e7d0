// bench_hanoi_four_pegs DISCS PAIRS [plain]: solves seeded random pairs on four pegs, and prints a line of JSON for
// each. With `plain`, each is also solved by plain breadth-first search from both ends over two bitmaps.
#include <array>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "puzzles/hanoi/hanoi.hpp"
#include "puzzles/solve.hpp"

namespace stackyard::hanoi {
namespace {

double processorSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

struct PlainSide {
  std::vector<std::uint64_t> seen;
  std::vector<std::uint32_t> frontier;

  PlainSide(int discs, const Position& position) : seen((std::size_t{1} << (2 * discs - 6)) + 1), frontier{0} {
    for (std::uint32_t peg = 0; peg < 4; ++peg) {
      for (const Item disc : position[peg]) frontier[0] |= peg << (2 * (disc - 1));
    }
    add(frontier[0]);
  }
  [[nodiscard]] bool has(std::uint32_t state) const { return ((seen[state / 64] >> (state % 64)) & 1U) != 0; }
  void add(std::uint32_t state) { seen[state / 64] |= std::uint64_t{1} << (state % 64); }
};

/// The distance only, without a plan.
int plainDistance(const Hanoi& puzzle) {
  const int discs = puzzle.discs();
  const auto lowBits = static_cast<std::uint32_t>(((std::uint64_t{1} << (2 * discs)) - 1) / 3);
  std::array sides{PlainSide(discs, puzzle.start()), PlainSide(discs, *puzzle.goal())};
  std::vector<std::uint32_t> next;
  for (int distance = 1;; ++distance) {
    const int turn = sides[0].frontier.size() <= sides[1].frontier.size() ? 0 : 1;
    PlainSide& side = sides[turn];
    next.clear();
    for (const std::uint32_t state : side.frontier) {
      const std::uint32_t low = state & lowBits;
      const std::uint32_t high = (state >> 1U) & lowBits;
      const std::array on{lowBits & ~(low | high), low & ~high, high & ~low, low & high};
      for (std::uint32_t one = 0; one < 3; ++one) {
        for (std::uint32_t other = one + 1; other < 4; ++other) {
          const std::uint32_t both = on[one] | on[other];
          const std::uint32_t neighbour = state ^ ((both & (0 - both)) * (one ^ other));
          if (side.has(neighbour)) continue;
          if (sides[1 - turn].has(neighbour)) return distance;
          side.add(neighbour);
          next.push_back(neighbour);
        }
      }
    }
    side.frontier.swap(next);
  }
}

int run(int discs, int pairs, bool plain) {
  for (int seed = 1; seed <= pairs; ++seed) {
    const auto drawn =
        std::make_shared<Hanoi>(readTask({{"pegs", "4"}, {"discs", concat(discs)}, {"seed", concat(seed)}}));
    const double began = processorSeconds();
    std::uint64_t nodes = 0;
    const Solution solution =
        solve(*drawn, Budget{},
              {.onImprovement = [&nodes](const Solution&, const Progress& progress) { nodes = progress.nodes; }});
    const double solved = processorSeconds();
    if (plain && solution.plan->length() != plainDistance(*drawn)) return 1;
    std::printf("{\"proven\": %s, \"length\": %s, \"nodes\": %s, \"seconds\": %.4f, \"plainSeconds\": %.4f}\n",
                solution.status() == Status::optimal ? "true" : "false", solution.plan->length().toString().c_str(),
                concat(nodes).c_str(), solved - began, processorSeconds() - solved);
  }
  return 0;
}

}  // namespace
}  // namespace stackyard::hanoi

int main(int count, char** arguments) {
  return count < 3 ? 2 : stackyard::hanoi::run(std::stoi(arguments[1]), std::stoi(arguments[2]), count > 3);
}
