#include "scenes/pile/ordering.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "scenes/sorting.hpp"

namespace stackyard::pile {
namespace {

/// Runs from one row to the next: an arc whose elements touch, or a tall element passing through.
struct Segment {
  int upperRow = 0;
  /// The lower and the upper.
  std::array<Item, 2> ends{};
};

/// Moves each element in turn to the nearby place where the fewest segments cross.
class Sifter {
 public:
  Sifter(const Stacking& pile, std::span<const RowSpan> spans) : segments_(spans.size()), ranks_(spans.size()) {
    for (Item element = 0; element < std::ssize(spans); ++element) {
      const RowSpan& span = spans[element];
      for (int row = span.row + 1; row < span.top; ++row) note(element, {row, {element, element}});
      for (const Item support : pile.supports[element]) {
        if (spans[support].top != span.row) continue;
        for (const Item end : {support, element}) note(end, {span.row, {support, element}});
      }
    }
  }

  void improve(std::vector<Item>& order) {
    constexpr int kPasses = 3;
    for (int rank = 0; rank < std::ssize(order); ++rank) ranks_[order[rank]] = rank;
    for (int pass = 0; pass < kPasses; ++pass) {
      for (const Item element : std::vector(order)) sift(order, element);
    }
  }

 private:
  /// A few segments of each element are enough to steer by, and keep dense piles quick.
  void note(Item element, const Segment& segment) {
    constexpr std::size_t kMostSegments = 6;
    if (segments_[element].size() < kMostSegments) segments_[element].push_back(segment);
  }

  void sift(std::vector<Item>& order, Item element) {
    constexpr int kReach = 20;
    const int home = ranks_[element];
    int crossings = 0;
    std::pair best(0, home);
    for (const int limit : {std::max(0, home - kReach), std::min(static_cast<int>(order.size()) - 1, home + kReach)}) {
      while (ranks_[element] != limit) {
        crossings += stepTowards(order, element, limit);
        if (crossings < best.first) best = {crossings, ranks_[element]};
      }
    }
    while (ranks_[element] != best.second) stepTowards(order, element, best.second);
  }

  /// Gives the change in crossings.
  int stepTowards(std::vector<Item>& order, Item element, int rank) {
    const Item other = order[ranks_[element] + (rank < ranks_[element] ? -1 : 1)];
    const int before = crossingsBetween(element, other);
    std::swap(order[ranks_[element]], order[ranks_[other]]);
    std::swap(ranks_[element], ranks_[other]);
    return crossingsBetween(element, other) - before;
  }

  [[nodiscard]] int crossingsBetween(Item one, Item other) const {
    int crossings = 0;
    for (const Segment& a : segments_[one]) {
      for (const Segment& b : segments_[other]) {
        if (a.upperRow != b.upperRow) continue;
        crossings += (ranks_[a.ends[0]] - ranks_[b.ends[0]]) * (ranks_[a.ends[1]] - ranks_[b.ends[1]]) < 0 ? 1 : 0;
      }
    }
    return crossings;
  }

  std::vector<std::vector<Segment>> segments_;
  std::vector<int> ranks_;
};

/// Depth first along arcs in both directions, so that what hangs together stays together.
void collect(const Stacking& pile, Item element, std::vector<double>& keys, std::vector<Item>& group) {
  if (keys[element] >= 0) return;
  keys[element] = static_cast<double>(group.size());
  group.push_back(element);
  for (const Item support : pile.supports[element]) collect(pile, support, keys, group);
  for (const Item load : pile.loads[element]) collect(pile, load, keys, group);
}

}  // namespace

std::vector<std::vector<Item>> orderGroups(const Stacking& pile, std::span<const RowSpan> spans) {
  std::vector<std::vector<Item>> groups;
  std::vector<double> keys(spans.size(), -1);
  for (const Item element : pile.bottomUp) {
    if (keys[element] < 0) collect(pile, element, keys, groups.emplace_back());
  }
  for (const Item element : pile.bottomUp) {
    double sum = 0;
    int count = 0;
    for (const Item support : pile.supports[element]) {
      if (spans[support].top != spans[element].row) continue;
      sum += keys[support];
      ++count;
    }
    if (count > 0) keys[element] = sum / count;
  }
  Sifter sifter(pile, spans);
  for (std::vector<Item>& group : groups) {
    sortByKey(group, keys);
    sifter.improve(group);
  }
  return groups;
}

}  // namespace stackyard::pile
