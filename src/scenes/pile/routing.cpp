#include "scenes/pile/routing.hpp"

#include <algorithm>

#include "scenes/motion.hpp"

namespace stackyard::pile {
namespace {

constexpr std::size_t kMostLinks = 4000;
/// Links that pass the same element run this far apart.
constexpr double kLane = kBlockMargin / 2;

double middleOf(const FlatLayout::Block& block) { return (block.left + block.right) / 2; }

/// Arcs meet an element on the side that they come from, so that they stay apart.
double portOf(const Rect& body, double towards) {
  const double reach = std::max(body.width / 2 - body.height * 0.25, body.width * 0.25);
  return body.centre().x + std::clamp((towards - body.centre().x) * 0.22, -reach, reach);
}

}  // namespace

void Router::addArcsOf(const std::vector<Item>& order) {
  rows_.assign(static_cast<std::size_t>(layout_.groups.back().rows), {});
  for (const Item element : order) {
    const FlatLayout::Block& block = layout_.blocks[element];
    for (auto row = static_cast<int>(block.bottom); row < block.top; ++row) rows_[row].push_back(element);
  }
  for (const Item upper : order) {
    for (const Item lower : pile_.supports[upper]) {
      if (!seated_ || !seat(upper, lower)) link(upper, lower);
    }
  }
}

Item Router::obstacle(int row, double column) const {
  constexpr double kGraze = kLane * 1.01;
  const auto next = std::ranges::lower_bound(rows_[row], column, {},
                                             [this](Item each) { return layout_.blocks[each].right - kGraze; });
  return next != rows_[row].end() && layout_.blocks[*next].left + kGraze < column ? *next : kUnstated;
}

bool Router::seat(Item upper, Item lower) {
  constexpr double kHalfSeat = 0.17;
  constexpr double kHalfPost = 0.04;
  const FlatLayout::Block& over = layout_.blocks[upper];
  const FlatLayout::Block& under = layout_.blocks[lower];
  const double left = std::max(over.left, under.left) + kHalfSeat;
  const double right = std::min(over.right, under.right) - kHalfSeat;
  if (left > right) return false;
  for (const double column : {(left + right) / 2, left, right}) {
    auto row = static_cast<int>(under.top);
    while (row < over.bottom && obstacle(row, column - kHalfPost) == kUnstated &&
           obstacle(row, column + kHalfPost) == kUnstated)
      ++row;
    if (row < over.bottom) continue;
    layout_.seats.push_back({upper, lower, column});
    return true;
  }
  return false;
}

/// Rises from the lower element, and goes round whatever it meets on the side nearer to the upper one.
void Router::link(Item upper, Item lower) {
  const FlatLayout::Block& over = layout_.blocks[upper];
  const FlatLayout::Block& under = layout_.blocks[lower];
  const auto rows = static_cast<int>(over.bottom - under.top);
  if (layout_.links.size() == kMostLinks || rows >= budget_) return;
  budget_ -= rows;
  std::vector<double> via(rows);
  double column = middleOf(under) + std::clamp((middleOf(over) - middleOf(under)) * 0.2, -0.25, 0.25);
  for (int index = 0; index < rows; ++index) {
    if (const Item met = obstacle(static_cast<int>(under.top) + index, column); met != kUnstated) {
      const FlatLayout::Block& block = layout_.blocks[met];
      const int lane = (++passes_[met] % 3) - 1;
      column = (column + middleOf(over) < 2 * middleOf(block) ? block.left : block.right) + lane * kLane;
    }
    via[rows - 1 - index] = column;
  }
  layout_.links.push_back({upper, lower, std::move(via)});
}

std::vector<Point> pathOf(const FlatLayout::Link& link, const LinkEnds& ends) {
  const auto& [upper, lower, left, cell] = ends;
  const double channel = cell.y - lower.height;
  const auto across = [&](std::size_t index, const Rect& end) {
    return index < link.via.size() ? left + link.via[index] * cell.x : end.centre().x;
  };
  std::vector<Point> path{{portOf(upper, across(0, lower)), upper.bottom()}};
  const int pieces = link.via.empty() || channel < 8 ? 1 : 6;
  for (std::size_t index = 0; index <= link.via.size(); ++index) {
    const bool last = index == link.via.size();
    const double from = path.back().x;
    const double to = last ? portOf(lower, index == 0 ? upper.centre().x : from) : across(index, lower);
    const double top = upper.bottom() + static_cast<double>(index) * cell.y;
    if (from == to && !last) continue;
    if (index > 0) path.push_back({from, top});
    for (int piece = 1; piece <= pieces; ++piece) {
      const double share = static_cast<double>(piece) / pieces;
      path.push_back({piece == pieces ? to : mix(from, to, ease(share)), top + channel * share});
    }
  }
  return path;
}

}  // namespace stackyard::pile
