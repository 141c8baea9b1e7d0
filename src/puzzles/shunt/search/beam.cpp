#include "puzzles/shunt/search/beam.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "puzzles/shunt/search/spot_assigner.hpp"
#include "puzzles/shunt/search/tree.hpp"

namespace stackyard::shunt {
namespace {

// The heuristic's weights, tuned on random yards. A join takes a step however long the headshunt is, while that many
// wagons move in one step, so the weights of joins are multiplied by the headshunt's length.
constexpr int kPerJoin = 2;
constexpr int kPerWrongOrder = 1;
constexpr int kPerWagonMove = 2;
constexpr int kPerBlocker = 2;

/// Estimates the remaining work; zero only at the goal. It is no bound.
class Heuristic {
 public:
  explicit Heuristic(const Model& model)
      : model_(model),
        reach_(std::min(model.yard().headshunt, kMostWagons)),
        perWantedWagon_(std::min(std::ranges::max(model.yard().sidings), model.yard().wagonCount())) {
    std::array<WagonCode, kMostSidings> last{};
    WagonCode code = kFirstNamed;
    for (const Spot& spot : model.spots()) {
      spots_[code] = spot;
      neighbours_[code] = std::exchange(last[spot.siding], code);
      ++code;
    }
    if (model.yard().hasAlikeWagons()) assigner_.emplace(model);
  }

  int estimate(const Layout& layout) { return estimateAssigned(assigner_ ? assigner_->assign(layout) : layout); }

 private:
  /// Each spot has one wagon, whose code is the spot's number counted from kFirstNamed.
  int estimateAssigned(const Layout& layout) {
    const Yard& yard = model_.yard();
    for (int siding = 0; siding < yard.sidingCount(); ++siding) {
      inPlace_[siding] = countInPlace(layout.sidings[siding], siding);
    }
    int work = 0;
    for (int siding = 0; siding < yard.sidingCount(); ++siding) {
      work += workIn(layout.sidings[siding].codes().subspan(inPlace_[siding]));
    }
    return work + workInTow(layout.headshunt.codes());
  }

  [[nodiscard]] int countInPlace(const Track& track, int siding) const {
    const bool open = !model_.yard().goal[siding];
    int count = 0;
    for (const WagonCode code : track.codes()) {
      if (code == kAnyWagon ? !open : spots_[code].siding != siding || spots_[code].index != count) break;
      ++count;
    }
    return count;
  }

  /// For the wagons that must leave a siding.
  [[nodiscard]] int workIn(std::span<const WagonCode> wagons) const {
    int work = 0;
    // For each train, the least index met so far: a wagon in front of one that it is to follow must be set aside.
    std::array<std::uint8_t, kMostSidings> earliest{};
    earliest.fill(kMostWagons);
    WagonCode behind = kAnyWagon;
    int inFront = static_cast<int>(wagons.size());
    for (const WagonCode code : wagons) {
      --inFront;
      work += 2 * kPerWagonMove;
      if (code != kAnyWagon) {
        const Spot& spot = spots_[code];
        work += perWantedWagon_;
        if (neighbours_[code] != behind)
          work += (kPerJoin + (earliest[spot.siding] < spot.index ? kPerWrongOrder : 0)) * reach_;
        if (spot.index == inPlace_[spot.siding]) work += kPerBlocker * inFront;
        earliest[spot.siding] = std::min(earliest[spot.siding], static_cast<std::uint8_t>(spot.index));
      }
      behind = code;
    }
    return work;
  }

  [[nodiscard]] int workInTow(std::span<const WagonCode> wagons) const {
    int work = 0;
    for (std::size_t i = 0; i < wagons.size(); ++i) {
      const WagonCode behind = i + 1 < wagons.size() ? wagons[i + 1] : kAnyWagon;
      work += kPerWagonMove;
      if (wagons[i] == kAnyWagon) continue;
      work += perWantedWagon_ + (neighbours_[wagons[i]] != behind ? kPerJoin * reach_ : 0);
    }
    return work;
  }

  const Model& model_;
  int reach_;
  /// Large enough that placing a wagon lowers the estimate, although the next wagon's blockers then start to count.
  int perWantedWagon_;
  std::array<Spot, kFirstNamed + kMostWagons> spots_{};
  /// What each wagon is to stand against.
  std::array<WagonCode, kFirstNamed + kMostWagons> neighbours_{};
  std::array<int, kMostSidings> inPlace_{};
  std::optional<SpotAssigner> assigner_;
};

struct Candidate {
  int work = 0;
  Tree::Index parent = 0;
  int siding = 0;
  int load = 0;

  auto operator<=>(const Candidate&) const = default;
};

/// Drops all but the best `count`, leaving them in no order, and gives the work of the best one dropped.
int keepBest(std::vector<Candidate>& candidates, std::size_t count) {
  const auto cut = candidates.begin() + static_cast<std::ptrdiff_t>(count);
  std::ranges::nth_element(candidates, cut);
  const int work = cut->work;
  candidates.resize(count);
  return work;
}

}  // namespace

bool beamSearch(const Yard& yard, const Position& start, std::size_t width, Job& job) {
  constexpr int kStepsPerWagon = 20;
  // Several candidates may turn out to be one layout.
  const std::size_t shortlist = 2 * width;
  const int longest = job.best().plan ? job.best().plan->length().toInt() - 1 : kStepsPerWagon * yard.wagonCount();
  Model model(yard);
  Heuristic heuristic(model);
  Tree tree(model.keyWords(), job.budget().memory / 8);
  if (width * longest > tree.room()) return false;
  Layout layout = model.layoutOf(start);
  tree.insert(model.pack(layout), kNoParent);

  std::vector<Candidate> candidates;
  Tree::Index parent = 0;
  for (int depth = 0; depth < longest && !job.stopped(); ++depth) {
    candidates.clear();
    int tooMuch = INT32_MAX;
    for (; parent < tree.size() && !job.stopped(); ++parent) {
      model.unpack(tree.key(parent), layout);
      std::uint64_t neighbours = 0;
      model.forEachNeighbour(layout, [&](int siding) {
        ++neighbours;
        const int work = heuristic.estimate(layout);
        if (work >= tooMuch || tree.find(model.pack(layout))) return;
        candidates.push_back({.work = work, .parent = parent, .siding = siding, .load = layout.headshunt.size});
      });
      if (candidates.size() > 2 * shortlist) tooMuch = keepBest(candidates, shortlist);
      job.spend(1 + neighbours / 3);
    }
    std::ranges::sort(candidates);
    for (const Candidate& candidate : candidates) {
      if (tree.size() - parent == width) break;
      model.unpack(tree.key(candidate.parent), layout);
      layout.visit(candidate.siding, candidate.load);
      tree.insert(model.pack(layout), candidate.parent);
      if (candidate.work > 0) continue;
      Position position = start;
      std::vector<Step> steps;
      model.follow(routeFromRoot(tree, tree.size() - 1), position, steps);
      job.offer(steps, "beam-search");
      return true;
    }
  }
  return true;
}

}  // namespace stackyard::shunt
