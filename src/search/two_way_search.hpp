#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "search/depth_table.hpp"
#include "search/job.hpp"

namespace stackyard {

enum class Direction : std::uint8_t { forwards, backwards };
enum class Ending : std::uint8_t { found, unreachable, stopped, outOfMemory };

struct TwoWayOptions {
  /// The most bytes for the table and the frontiers.
  std::size_t memory = 0;
  /// How many generated states count as one of the job's nodes.
  std::size_t statesPerNode = 1;
  /// The least work between two reports of the bound. A narrow search has too many layers to report each.
  std::uint64_t nodesBetweenBounds = 1U << 16U;
};

/// Bidirectional breadth-first search from a start and a set of goals, always on the side with the smaller frontier.
/// It raises the job's bound as it goes, so the distance in `Space` must not exceed the puzzle's.
///
/// `Space` has a packed `State`, and `bool expand(state, direction, visit)`, which calls `visit` with each state that
/// is a step after or before, until that returns false, and says whether it got through them all.
template <class Space>
class TwoWaySearch {
 public:
  using State = Space::State;

  TwoWaySearch(Space& space, Job& job, const State& start, TwoWayOptions options)
      : space_(space), job_(job), options_(options), frontiers_{std::vector{start}, {}} {
    table_.insert(start, Table::hashOf(start), markOf(0, 0));
  }

  /// Every goal must be added before the first `advance`, or the bounds are wrong. False if the search has ended
  /// already, because the start is a goal or memory has run out.
  bool addGoal(const State& goal) {
    if (ending_) return false;
    const std::uint32_t mark = table_.insert(goal, Table::hashOf(goal), markOf(1, 0));
    if (mark == 0) frontiers_[1].push_back(goal);
    if (mark == markOf(0, 0)) {
      meeting_ = goal;
      ending_ = Ending::found;
    } else if (exceedsMemory()) {
      ending_ = Ending::outOfMemory;
    }
    return !ending_;
  }

  /// Searches for about `nodes` more nodes. Nothing if the search has only paused; the next call resumes it.
  std::optional<Ending> advance(std::uint64_t nodes = UINT64_MAX) {
    const std::uint64_t pauseAt = job_.nodes() + std::min(nodes, UINT64_MAX - job_.nodes());
    while (!ending_ && job_.nodes() < pauseAt) {
      expandLayer(pauseAt);
      if (!ending_ && job_.nodes() - reportedAt_ < options_.nodesBetweenBounds) continue;
      reportedAt_ = job_.nodes();
      if (ending_ != Ending::unreachable) job_.raiseBound(depths_[0] + depths_[1] + 1);
    }
    return ending_;
  }

  /// A shortest path from the start to a goal, both included. The search must have ended with `found`.
  std::vector<State> path() {
    std::vector<State> states = traceBack(0);
    std::ranges::reverse(states);
    states.push_back(meeting_);
    const std::vector<State> rest = traceBack(1);
    states.insert(states.end(), rest.begin(), rest.end());
    return states;
  }

 private:
  using Table = DepthTable<State>;

  static std::uint32_t markOf(int side, int depth) { return 2 * depth + side + 1; }
  static Direction directionOf(int side) { return side == 0 ? Direction::forwards : Direction::backwards; }

  [[nodiscard]] bool exceedsMemory() const {
    // When the next frontier grows, its old buffer and one of twice the size exist together.
    const std::size_t listed = frontiers_[0].capacity() + frontiers_[1].capacity() + 3 * next_.capacity();
    return table_.bytes() + listed * sizeof(State) > options_.memory;
  }

  /// Expands the rest of the current layer, or as much of it as fits before `pauseAt`.
  void expandLayer(std::uint64_t pauseAt) {
    if (expanded_ == 0) side_ = frontiers_[0].size() <= frontiers_[1].size() ? 0 : 1;
    const int side = side_;
    // States wait in a short queue while their buckets are prefetched.
    const auto visit = [this, side](const State& state) {
      const std::uint64_t hash = Table::hashOf(state);
      table_.prefetch(hash);
      queue_[queued_++] = {state, hash};
      return queued_ < queue_.size() || drain(side);
    };
    for (const State& state : std::span(frontiers_[side]).subspan(expanded_)) {
      if (job_.nodes() >= pauseAt || !space_.expand(state, directionOf(side), visit)) return;
      ++expanded_;
    }
    if (!drain(side)) return;
    if (next_.empty()) ending_ = Ending::unreachable;
    frontiers_[side].swap(next_);
    next_.clear();
    expanded_ = 0;
    ++depths_[side];
  }

  bool drain(int side) {
    const std::size_t count = std::exchange(queued_, 0);
    for (const auto& [state, hash] : std::span(queue_).first(count)) {
      const std::uint32_t mark = table_.insert(state, hash, markOf(side, depths_[side] + 1));
      if (mark == 0) {
        next_.push_back(state);
      } else if (std::cmp_not_equal((mark - 1) % 2, side)) {
        // The sides didn't meet a layer earlier, so the first meeting is on a shortest path.
        meeting_ = state;
        meetingDepths_ = depths_;
        ++meetingDepths_[side];
        ending_ = Ending::found;
        return false;
      }
    }
    if (exceedsMemory()) ending_ = Ending::outOfMemory;
    if (!job_.spend((count + options_.statesPerNode - 1) / options_.statesPerNode)) ending_ = Ending::stopped;
    return !ending_;
  }

  /// The states from the meeting, which is left out, to the side's end.
  std::vector<State> traceBack(int side) {
    int depth = meetingDepths_[side];
    std::vector<State> states;
    for (State state = meeting_; depth-- > 0; states.push_back(state)) {
      space_.expand(State(state), directionOf(1 - side), [&](const State& neighbour) {
        state = neighbour;
        return table_.find(neighbour) != markOf(side, depth);
      });
    }
    return states;
  }

  Space& space_;
  Job& job_;
  TwoWayOptions options_;
  Table table_;
  std::array<std::vector<State>, 2> frontiers_;
  std::array<int, 2> depths_{};
  /// The side whose layer is being expanded, and how many of its states are done.
  int side_ = 0;
  std::size_t expanded_ = 0;
  std::vector<State> next_;
  std::array<std::pair<State, std::uint64_t>, 64> queue_{};
  std::size_t queued_ = 0;
  std::uint64_t reportedAt_ = 0;
  std::optional<Ending> ending_;
  State meeting_{};
  std::array<int, 2> meetingDepths_{};
};

}  // namespace stackyard
