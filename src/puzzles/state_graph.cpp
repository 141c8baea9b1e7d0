#include "puzzles/state_graph.hpp"

#include <algorithm>

#include "core/simulator.hpp"
#include "core/text.hpp"

namespace stackyard {
namespace {

std::string keyOf(const Position& position) {
  std::string key;
  for (const Stack& stack : position) {
    const auto height = static_cast<Item>(stack.size());
    key.append(reinterpret_cast<const char*>(&height), sizeof(Item));
    if (height > 0) key.append(reinterpret_cast<const char*>(stack.data()), stack.size() * sizeof(Item));
  }
  return key;
}

}  // namespace

StateGraph::StateGraph(const Puzzle& puzzle, Limits limits) : puzzle_(puzzle.shared_from_this()), limits_(limits) {
  vertexOf(puzzle.start());
}

bool StateGraph::explore() {
  if (!limitPassed_.empty() || (steps_.empty() && current_ + 1 == size())) return false;
  const auto check = [this](std::size_t amount, std::size_t limit, const Phrase& what) {
    if (amount > limit) limitPassed_ = message(what, limit, {});
  };
  if (steps_.empty()) {
    steps_ = puzzle_->legalSteps(positions_[++current_], kMostStepsFromOne + 1);
    std::ranges::reverse(steps_);
    check(steps_.size(), kMostStepsFromOne,
          phrasen("{count} step from one position", "{count} steps from one position"));
    return true;
  }
  Position next = positions_[current_];
  takeStep(*puzzle_, next, steps_.back());
  steps_.pop_back();
  items_ += itemsIn(next);
  addArc(current_, vertexOf(std::move(next)));
  check(items_, limits_.items,
        phrasen("{count} item in the positions that its steps lead to",
                "{count} items in the positions that its steps lead to"));
  check(++arcs_, limits_.arcs, phrasen("{count} step between positions", "{count} steps between positions"));
  check(size(), limits_.vertices, phrasen("{count} position", "{count} positions"));
  return true;
}

std::optional<int> StateGraph::find(const Position& position) const {
  const auto found = vertices_.find(keyOf(position));
  return found == vertices_.end() ? std::nullopt : std::optional(found->second);
}

int StateGraph::vertexOf(Position position) {
  const auto [entry, isNew] = vertices_.try_emplace(keyOf(position), size());
  if (isNew) {
    positions_.push_back(std::move(position));
    neighbours_.emplace_back();
    incident_.emplace_back();
    successors_.emplace_back();
  }
  return entry->second;
}

void StateGraph::addArc(int from, int to) {
  if (from == to) return;
  successors_[from].push_back(to);
  const std::vector<int>& known = neighbours_[from];
  if (const auto found = std::ranges::find(known, to); found != known.end()) {
    Edge& edge = edges_[incident_[from][found - known.begin()]];
    if (edge.from == to) edge.oneWay = false;
    return;
  }
  for (const int end : {from, to}) {
    neighbours_[end].push_back(from + to - end);
    incident_[end].push_back(static_cast<int>(edges_.size()));
  }
  edges_.push_back({.from = from, .to = to, .oneWay = true});
}

}  // namespace stackyard
