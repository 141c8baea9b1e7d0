#include "puzzles/bay/search/block/frontier.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <tuple>
#include <utility>

#include "puzzles/bay/search/block/beam_layer.hpp"
#include "puzzles/bay/search/block/search.hpp"

namespace stackyard::bay::block {
namespace {

/// What a beam expects of a stack, in blockers. No one choice suits every bay, so each is tried.
struct Outlook {
  /// For each free slot, if the stack welcomes every blocker.
  float slot = 0;
  /// For each container that has to be cleared away first, and further if that isn't a blocker.
  float clearing = 0;
  float unsettling = 0;
};
constexpr std::array kOutlooks{Outlook{.slot = 0.62F, .clearing = 0.47F, .unsettling = 0.3F},
                               Outlook{.slot = 0.8F, .clearing = 0.5F, .unsettling = 0.55F}};
/// Blockers for the time of a typical move.
constexpr float kPriceOfTime = 0.7F;
/// Room is worth less in the last few moves.
constexpr float kFadingMoves = 8;
/// In a block larger than this, a container goes no further than the next bay.
constexpr int kMostStacksInReach = 48;

}  // namespace

/// Searches move by move. A position is judged by its blockers, its time, and the room that is within reach for them.
class Frontier::Beam {
 public:
  Beam(Frontier& frontier, Job& job, Outlook outlook, int width)
      : frontier_(frontier),
        task_(frontier.task_),
        job_(job),
        outlook_(outlook),
        width_(width),
        start_(task_),
        welcomed_(task_.ranks + 1),
        prospects_(task_.stacks),
        layer_(start_, width, memoryFor(job) / 8) {
    for (int stack = 0; stack < task_.stacks; ++stack) {
      for (int tier = 2; tier <= start_.height(stack); ++tier) {
        if (start_.blocks(stack, tier))
          welcomed_[start_.at(stack, tier)] += outlook.slot / static_cast<float>(start_.blockers());
      }
    }
    std::partial_sum(welcomed_.begin(), welcomed_.end(), welcomed_.begin());
  }

  void run(Amount horizon) {
    // Clearing a stack takes this many moves without any gain.
    const int patience = 3 * task_.tiers;
    for (int fewest = start_.blockers(), idle = 0; layer_.size() > 0 && fewest > 0 && idle < patience; ++idle) {
      const auto movesLeft =
          static_cast<float>(horizon - (layer_[0].spent() - start_.spent())) / static_cast<float>(task_.typicalMove);
      if (movesLeft < -kFadingMoves) return;
      hope_ = std::clamp((movesLeft - 1) / kFadingMoves, 0.0F, 1.0F);
      children_.clear();
      threshold_ = std::numeric_limits<float>::max();
      for (int index = 0; index < layer_.size(); ++index) {
        if (!propose(index)) return;
      }
      layer_.descend(children_);
      for (int index = 0; index < layer_.size(); ++index) {
        if (layer_[index].blockers() < fewest) std::tie(fewest, idle) = std::pair(layer_[index].blockers(), 0);
      }
    }
  }

 private:
  using Child = BeamLayer<float>::Child;

  [[nodiscard]] float roomAt(int height, int earliest) const {
    return static_cast<float>(task_.tiers - height) * welcomed_[earliest];
  }

  /// The worth of the stack's lowest `height` containers, if the best number of them is cleared away.
  [[nodiscard]] float prospect(const State& state, int stack, int height) const {
    float best = roomAt(0, task_.ranks);
    for (int tier = 1; tier <= height; ++tier) {
      best -= outlook_.clearing + (state.blocks(stack, tier) ? 0 : outlook_.unsettling);
      best = std::max(best, roomAt(tier, state.earliestUpTo(stack, tier)));
    }
    return best;
  }

  [[nodiscard]] int baysInReach() const {
    if (!task_.across) return 0;
    return task_.stacks > kMostStacksInReach ? 1 : task_.bays;
  }

  bool propose(int index) {
    const State& state = layer_[index];
    float all = 0;
    for (int stack = 0; stack < task_.stacks; ++stack)
      all += prospects_[stack] = prospect(state, stack, state.height(stack));
    const int reach = baysInReach();
    const float price = kPriceOfTime / static_cast<float>(task_.typicalMove);
    for (int from = 0; from < task_.stacks; ++from) {
      if (state.height(from) == 0) continue;
      const int rank = state.top(from);
      const int left = state.blockers() - (rank > state.earliest(from) ? 1 : 0);
      const float rest = all - prospects_[from] + prospect(state, from, state.height(from) - 1);
      const int first = std::max(task_.places[from].bay - reach, 0) * task_.rows;
      const int end = std::min(task_.places[from].bay + reach + 1, task_.bays) * task_.rows;
      for (int to = first; to < end; ++to) {
        if (!state.mayLand(from, to)) continue;
        const Amount time = state.spent() - start_.spent() + state.costOf(from, to);
        if (time > frontier_.limit_) continue;
        const bool blocks = rank > state.earliest(to);
        const float landed = std::max(prospects_[to] - outlook_.clearing - (blocks ? 0 : outlook_.unsettling),
                                      roomAt(state.height(to) + 1, std::min(rank, state.earliest(to))));
        const float value = static_cast<float>(left + (blocks ? 1 : 0)) + (price * static_cast<float>(time)) -
                            (hope_ * (rest - prospects_[to] + landed));
        const Child child{.value = value, .parent = index, .from = from, .to = to};
        if (!blocks) record(child, start_.blockers() - left, time);
        if (value < threshold_) shortlist(child);
      }
      if (!job_.spend(1 + ((end - first) / 128))) return false;
    }
    return true;
  }

  void record(const Child& child, int removed, Amount time) {
    if (removed <= 0 || time >= frontier_.ways_[removed].time) return;
    frontier_.ways_[removed] = {.time = time, .moves = layer_.movesTo(child)};
  }

  /// More are listed than kept, since many lead to the same position.
  void shortlist(const Child& child) {
    const int most = 8 + (3 * width_);
    children_.push_back(child);
    if (std::ssize(children_) < 2 * most) return;
    std::ranges::nth_element(children_, children_.begin() + most);
    threshold_ = children_[most].value;
    children_.resize(most);
  }

  Frontier& frontier_;
  const Task& task_;
  Job& job_;
  Outlook outlook_;
  int width_;
  const State start_;
  /// By a stack's earliest rank: the worth of a slot, which grows with the share of the blockers that it welcomes.
  std::vector<float> welcomed_;
  std::vector<float> prospects_;
  BeamLayer<float> layer_;
  float hope_ = 1;
  std::vector<Child> children_;
  float threshold_ = 0;
};

Frontier::Frontier(const Task& task, Amount limit) : task_(task), limit_(limit), ways_(State(task).blockers() + 1) {
  ways_.front().time = 0;
  nodesPerWidth_ =
      1 + (kOutlooks.size() * task.stacks * std::min<Amount>(limit / task.typicalMove, 2 * std::ssize(ways_)));
}

const Frontier::Way& Frontier::furthest() const {
  return *std::find_if(ways_.rbegin(), ways_.rend(), [](const Way& way) { return way.time < kEndless; });
}

void Frontier::notePrefixes(const Moves& moves) {
  const State start(task_);
  State state = start;
  for (auto move = moves.begin(); move != moves.end(); ++move) {
    state.move(move->from, move->to);
    const int removed = start.blockers() - state.blockers();
    const Amount time = state.spent() - start.spent();
    if (time > limit_) return;
    if (removed > 0 && time < ways_[removed].time) ways_[removed] = {.time = time, .moves = {moves.begin(), move + 1}};
  }
}

void Frontier::search(Job& job, std::uint64_t nodes, double share) {
  const std::size_t bytes = (2 * State(task_).bytes()) + (64 * (ways_.size() + 8));
  const std::uint64_t widest = std::max<std::size_t>(memoryFor(job) / 2 / bytes, 1);
  const int width = static_cast<int>(std::min(nodes / nodesPerWidth_, widest));
  widens_ = std::cmp_less(width, widest) && ways_.size() > 1;
  if (width == 0) return;
  const std::uint64_t before = job.nodes();
  for (const Outlook& outlook : kOutlooks)
    Beam(*this, job, outlook, width).run(static_cast<Amount>(share * static_cast<double>(limit_)));
  nodesPerWidth_ = 1 + ((job.nodes() - before) / width);
}

}  // namespace stackyard::bay::block
