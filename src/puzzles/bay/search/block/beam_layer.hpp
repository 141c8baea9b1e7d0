#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "puzzles/bay/search/block/state.hpp"

namespace stackyard::bay::block {

/// The states of a beam search at its present depth, with the moves that led to them. The least value is the best.
template <class Value>
class BeamLayer {
 public:
  struct Child {
    Value value = 0;
    int parent = 0;
    int from = 0;
    int to = 0;

    auto operator<=>(const Child&) const = default;
  };

  BeamLayer(const State& start, int width, std::size_t tableBytes)
      : width_(width), seen_(tableBytes), entries_{{.state = start}} {}

  [[nodiscard]] int size() const { return size_; }
  const State& operator[](int index) const { return entries_[index].state; }
  [[nodiscard]] Moves movesTo(const Child& child) const {
    Moves moves = tree_.movesTo(entries_[child.parent].node);
    moves.push_back({.from = child.from, .to = child.to});
    return moves;
  }

  /// Goes on to the best children whose positions it hasn't seen.
  void descend(std::span<Child> children) {
    std::ranges::sort(children);
    size_ = 0;
    for (const Child& child : children) {
      const Entry& parent = entries_[child.parent];
      if (size_ == std::ssize(next_)) next_.push_back(parent);
      State& state = next_[size_].state = parent.state;
      state.move(child.from, child.to);
      const Fingerprint key = state.fingerprint();
      if (seen_.find(key) != 0) continue;
      seen_.store(key, 1);
      next_[size_].node = tree_.add(parent.node, child.from, child.to);
      if (++size_ == width_) break;
    }
    std::swap(entries_, next_);
  }
  void forgetPositions() { seen_.clear(); }

 private:
  struct Entry {
    State state;
    int node = MoveTree::kRoot;
  };

  int width_;
  TranspositionTable seen_;
  MoveTree tree_;
  /// Only the first `size_` count. Assigning to an old entry reuses its memory.
  std::vector<Entry> entries_;
  std::vector<Entry> next_;
  int size_ = 1;
};

}  // namespace stackyard::bay::block
