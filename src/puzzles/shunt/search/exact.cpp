#include "puzzles/shunt/search/exact.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/shunt/search/model.hpp"
#include "search/two_way_search.hpp"

namespace stackyard::shunt {
namespace {

constexpr std::string_view kTwoWayMethod = "bidirectional-search";
/// Listing more layouts that meet the goal would use up the time that the beam could spend on a shorter plan.
constexpr int kMostGoals = 1'000'000;

/// A yard's layouts as the states of a TwoWaySearch: their keys, padded with zeros to `kWords` words.
template <std::size_t kWords>
class LayoutSpace {
 public:
  using State = PackedState<kWords>;

  explicit LayoutSpace(Model& model) : model_(model) {}

  State pack(const Layout& layout) {
    const Key key = model_.pack(layout);
    State state{};
    for (std::size_t word = 0; word < kWords; ++word) state[word] = word < key.size() ? key[word] : 0;
    return state;
  }

  /// Every step can be undone, so both directions have the same neighbours.
  template <class Visit>
  bool expand(const State& state, Direction /*direction*/, const Visit& visit) {
    model_.unpack(state, layout_);
    bool goesOn = true;
    model_.forEachNeighbour(layout_, [&](int /*siding*/) { goesOn = goesOn && visit(pack(layout_)); });
    return goesOn;
  }

 private:
  Model& model_;
  Layout layout_;
};

template <std::size_t kWords>
class PackedExactSearch final : public ExactSearch {
 public:
  PackedExactSearch(const Yard& yard, const Position& start, Job& job)
      : model_(yard),
        start_(start),
        job_(job),
        space_(model_),
        search_(space_, job, space_.pack(model_.layoutOf(start)),
                {.memory = job.budget().memory / 8 * 6, .statesPerNode = 3, .nodesBetweenBounds = 0}) {
    Layout goal;
    spare_.assign(model_.codes().begin(), model_.codes().end());
    for (const Spot& spot : model_.spots()) {
      Track& track = goal.sidings[spot.siding];
      track.wagons[track.size++] = spot.code;
      spare_.erase(std::ranges::find(spare_, spot.code));
    }
    // Wagons that are left over may end in any order, even if others like them have spots.
    std::ranges::sort(spare_);
    do {
      hasAllGoals_ = addGoals(goal, 0, static_cast<int>(spare_.size()));
    } while (hasAllGoals_ && std::ranges::next_permutation(spare_).found);
  }

  void advance(std::uint64_t nodes) override {
    if (!hasAllGoals_ || job_.stopped()) return;
    const auto ending = search_.advance(nodes);
    if (ending == Ending::found) {
      offerPath();
    } else if (ending == Ending::unreachable) {
      job_.report({.method = std::string(kTwoWayMethod),
                   .unsolvable = true,
                   .remark = tr("Search has tried every position that can be reached, and none meets the goal.")});
    }
  }

 private:
  /// Distributes the last `spare` wagons, in their order, in every way over the wildcard sidings from `siding` on.
  /// False if it was cut short.
  bool addGoals(Layout& layout, int siding, int spare) {
    if (!job_.spend()) return false;
    if (spare == 0) return ++goals_ <= kMostGoals && search_.addGoal(space_.pack(layout));
    const Yard& yard = model_.yard();
    while (yard.goal[siding]) ++siding;
    int roomLater = 0;
    for (int later = siding + 1; later < yard.sidingCount(); ++later)
      roomLater += yard.goal[later] ? 0 : yard.sidings[later];

    Track& track = layout.sidings[siding];
    std::copy(spare_.end() - spare, spare_.end(), track.wagons.begin());
    // Of sidings that are interchangeable, the earlier is the fuller.
    const int twin = model_.twinBefore(siding);
    const int most = std::min(spare, twin == kUnstated ? yard.sidings[siding] : layout.sidings[twin].size);
    for (track.size = std::max(0, spare - roomLater); track.size <= most; ++track.size) {
      if (!addGoals(layout, siding + 1, spare - track.size)) return false;
    }
    track.size = 0;
    return true;
  }

  void offerPath() {
    const auto path = search_.path();
    std::vector<Key> route;
    route.reserve(path.size());
    for (const auto& state : path) route.push_back(Key(state).first(model_.keyWords()));
    Position position = start_;
    std::vector<Step> steps;
    model_.follow(route, position, steps);
    job_.offer(steps, kTwoWayMethod);
  }

  Model model_;
  const Position& start_;
  Job& job_;
  LayoutSpace<kWords> space_;
  TwoWaySearch<LayoutSpace<kWords>> search_;
  /// The wagons that have no spot.
  std::vector<WagonCode> spare_;
  int goals_ = 0;
  bool hasAllGoals_ = false;
};

}  // namespace

std::unique_ptr<ExactSearch> makeExactSearch(const Yard& yard, const Position& start, Job& job) {
  const std::size_t words = Model(yard).keyWords();
  if (words == 1) return std::make_unique<PackedExactSearch<1>>(yard, start, job);
  if (words == 2) return std::make_unique<PackedExactSearch<2>>(yard, start, job);
  if (words == 3) return std::make_unique<PackedExactSearch<3>>(yard, start, job);
  return std::make_unique<PackedExactSearch<kMostKeyWords>>(yard, start, job);
}

}  // namespace stackyard::shunt
