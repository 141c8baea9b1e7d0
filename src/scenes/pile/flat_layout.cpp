#include "scenes/pile/flat_layout.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include "scenes/pile/ordering.hpp"
#include "scenes/pile/routing.hpp"

namespace stackyard::pile {
namespace {

/// Draws an element towards the place where one of its arcs would be a seat.
struct Spring {
  Item other = 0;
  /// From the other's left edge to this one's.
  double offset = 0;
  double weight = 1;
};

/// Gives each element its left edge. They keep their order in each row, and are pulled over what they lie on.
class Relaxation {
 public:
  Relaxation(const Stacking& pile, std::span<const Footprint> footprints, std::span<const RowSpan> spans)
      : pile_(pile),
        footprints_(footprints),
        spans_(spans),
        ranks_(spans.size()),
        springs_(spans.size()),
        leftNeighbours_(spans.size()),
        lefts_(spans.size()),
        pushedRight_(spans.size()) {}

  /// `order` is one group, from left to right.
  const std::vector<double>& run(const std::vector<Item>& order, bool seated) {
    constexpr int kRounds = 60;
    std::vector<Item> lastInRow;
    for (int rank = 0; rank < std::ssize(order); ++rank) {
      const Item element = order[rank];
      ranks_[element] = rank;
      lastInRow.resize(std::max<std::size_t>(lastInRow.size(), spans_[element].top), kUnstated);
      for (int row = spans_[element].row; row < spans_[element].top; ++row) {
        const Item left = std::exchange(lastInRow[row], element);
        if (left != kUnstated) leftNeighbours_[element].push_back(left);
      }
    }
    for (const Item element : order) addSprings(element);
    for (int round = 0; round < kRounds && order.size() > 1; ++round) {
      for (const Item element : order) pull(element, seated && round >= kRounds * 3 / 4);
      separate(order);
    }
    return lefts_;
  }

 private:
  [[nodiscard]] bool touch(Item upper, Item lower) const { return spans_[lower].top == spans_[upper].row; }

  /// An element's supports stand side by side under it, as far apart as its width allows, and so do its loads on top.
  /// Gives the middle of `other` from the element's own.
  [[nodiscard]] double spotOf(Item element, Item other, bool isLoad) const {
    int before = 0;
    int count = 0;
    double spot = 0;
    double spare = footprints_[element].width;
    for (const Item each : isLoad ? pile_.loads[element] : pile_.supports[element]) {
      if (!(isLoad ? touch(each, element) : touch(element, each))) continue;
      ++count;
      spare -= footprints_[each].width;
      before += ranks_[each] < ranks_[other] ? 1 : 0;
      if (each != other) spot += footprints_[each].width * (ranks_[each] < ranks_[other] ? 0.5 : -0.5);
    }
    return count > 1 ? spot + std::max(spare, 0.0) * (before / (count - 1.0) - 0.5) : 0;
  }

  /// A few supports are enough to steer by, and keep dense piles quick.
  void addSprings(Item upper) {
    constexpr int kMostSupports = 6;
    int touching = 0;
    int others = 0;
    for (const Item lower : pile_.supports[upper]) {
      const bool touches = touch(upper, lower);
      if (++(touches ? touching : others) > kMostSupports) continue;
      const double onLower = touches ? spotOf(lower, upper, true) : 0;
      const double underUpper = touches ? -spotOf(upper, lower, false) : 0;
      const double larger = std::abs(onLower) > std::abs(underUpper) ? onLower : underUpper;
      const double offset = (onLower * underUpper > 0 ? larger : onLower + underUpper) +
                            (footprints_[lower].width - footprints_[upper].width) / 2;
      springs_[upper].push_back({lower, offset, touches ? 1 : 0.15});
      springs_[lower].push_back({upper, -offset, touches ? 1 : 0.15});
    }
  }

  /// If `settling`, a spring that is far from rest gives way, lest an element hang between two supports.
  void pull(Item element, bool settling) {
    double sum = 0;
    double weights = 0;
    for (const Spring& spring : springs_[element]) {
      const double wanted = lefts_[spring.other] + spring.offset;
      const double strain = settling ? std::max(std::abs(wanted - lefts_[element]), 0.7) : 1;
      const double weight = spring.weight / (strain * strain);
      sum += weight * wanted;
      weights += weight;
    }
    if (weights > 0) lefts_[element] = sum / weights;
  }

  /// Halfway between pushing overlaps out to the right and to the left.
  void separate(const std::vector<Item>& order) {
    for (const Item element : order) {
      pushedRight_[element] = lefts_[element];
      for (const Item left : leftNeighbours_[element])
        pushedRight_[element] = std::max(pushedRight_[element], pushedRight_[left] + footprints_[left].width);
    }
    for (const Item element : std::views::reverse(order)) {
      for (const Item left : leftNeighbours_[element])
        lefts_[left] = std::min(lefts_[left], lefts_[element] - footprints_[left].width);
      lefts_[element] = (lefts_[element] + pushedRight_[element]) / 2;
    }
  }

  const Stacking& pile_;
  std::span<const Footprint> footprints_;
  std::span<const RowSpan> spans_;
  // By element.
  std::vector<int> ranks_;
  std::vector<std::vector<Spring>> springs_;
  std::vector<std::vector<Item>> leftNeighbours_;
  std::vector<double> lefts_;
  std::vector<double> pushedRight_;
};

FlatLayout layOut(const Stacking& pile, std::span<const Footprint> footprints, bool seated) {
  FlatLayout layout{.blocks = std::vector<FlatLayout::Block>(footprints.size())};
  const std::vector<RowSpan> spans = rowSpans(pile, footprints);
  Relaxation relaxation(pile, footprints, spans);
  Router router(pile, layout, seated);
  for (const std::vector<Item>& order : orderGroups(pile, spans)) {
    const std::vector<double>& lefts = relaxation.run(order, seated);
    double first = lefts[order.front()];
    for (const Item element : order) first = std::min(first, lefts[element]);
    FlatLayout::Group group;
    for (const Item element : order) {
      const double left = lefts[element] - first;
      const double bottom = spans[element].row;
      const auto& block =
          layout.blocks[element] = {static_cast<int>(layout.groups.size()), left, left + footprints[element].width,
                                    bottom, bottom + footprints[element].rows};
      group = {std::max(group.columns, block.right), std::max(group.rows, block.top)};
    }
    layout.groups.push_back(group);
    router.addArcsOf(order);
  }
  return layout;
}

}  // namespace

std::vector<RowSpan> rowSpans(const Stacking& pile, std::span<const Footprint> footprints) {
  std::vector<RowSpan> spans(footprints.size());
  for (const Item element : pile.bottomUp) {
    for (const Item support : pile.supports[element])
      spans[element].row = std::max(spans[element].row, spans[support].row + footprints[support].rows);
  }
  for (const Item element : pile.bottomUp) {
    RowSpan& span = spans[element];
    span.top = pile.loads[element].empty() ? span.row + footprints[element].rows : spans[pile.loads[element][0]].row;
    for (const Item load : pile.loads[element]) span.top = std::min(span.top, spans[load].row);
  }
  return spans;
}

Layouts layFlat(const Task& task, std::span<const Footprint> footprints, bool seated) {
  return {layOut(task.start(), footprints, seated), layOut(task.goal(), footprints, seated)};
}

}  // namespace stackyard::pile
