#include "search/dealer.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace stackyard {
namespace {

constexpr double kFirstSecondsPerNode = 5e-7;
/// All workers wait while messages travel, so a proof's round lasts at least this many times as long.
constexpr double kDelaysPerRound = 30;
/// A browser's coarse clock may measure none.
constexpr double kShortestDelay = 4e-5;
constexpr double kLongestDelay = 1e-3;

/// The pieces of one home are alike, and so are a proof's lanes.
int kindOf(const Load& load) { return load.lane == Load::kNoLane ? load.home : Load::kAnywhere - 1; }

}  // namespace

/// The longest piece first, to whoever has least. Then each worker gets its own lane, for the time that is left.
Dealer::Deal Dealer::deal(const WorkRound& round, const std::vector<Presence>& workers) {
  std::vector<int> pieces(round.size());
  std::iota(pieces.begin(), pieces.end(), 0);
  std::ranges::sort(pieces, {}, [&](int piece) {
    const Load& load = round.load(piece);
    return std::tuple(round.runsToTheEnd(piece), !homes_.contains(load.home), -secondsFor(load), piece);
  });

  Deal deal{.pieces = std::vector<std::vector<int>>(workers.size())};
  std::vector<double> busy(workers.size());
  for (const int piece : pieces) {
    const Load& load = round.load(piece);
    const int worker = round.runsToTheEnd(piece) ? load.lane : workerFor(load, workers, busy);
    if (round.runsToTheEnd(piece) && (worker >= std::ssize(workers) || workers[worker] != Presence::ready)) continue;
    busy[worker] += secondsFor(load);
    deal.pieces[worker].push_back(piece);
  }
  // Stretching a round with other pieces would take their share of the time.
  const bool hasOnlyLanes = round.runsToTheEnd(pieces.front());
  deal.seconds =
      std::max(std::ranges::max(busy), hasOnlyLanes ? kDelaysPerRound * std::max(delay_, kShortestDelay) : 0);
  return deal;
}

int Dealer::workerFor(const Load& load, const std::vector<Presence>& workers, const std::vector<double>& busy) {
  const bool hasHome = load.home != Load::kAnywhere;
  int chosen = 0;
  for (int worker = 1; worker < std::ssize(workers); ++worker) {
    // A home is for good, so it is worth waiting for a follower to start.
    const bool serves = workers[worker] == Presence::ready || (hasHome && workers[worker] == Presence::starting);
    if (serves && busy[worker] < busy[chosen]) chosen = worker;
  }
  if (hasHome) chosen = homes_.try_emplace(load.home, chosen).first->second;
  return workers[chosen] == Presence::lost ? 0 : chosen;
}

double Dealer::secondsFor(const Load& load) const {
  const auto known = secondsPerNode_.find(kindOf(load));
  return static_cast<double>(load.nodes) * (known == secondsPerNode_.end() ? kFirstSecondsPerNode : known->second);
}

void Dealer::learn(const WorkRound& round, const std::vector<WorkRound::Result>& results) {
  // Fewer say more about a piece's start than about its pace.
  constexpr std::uint64_t kLeastNodes = 1000;
  for (int piece = 0; piece < round.size(); ++piece) {
    const WorkRound::Result& result = results[piece];
    if (result.nodes < kLeastNodes) continue;
    const double pace = result.seconds / static_cast<double>(result.nodes);
    double& known = secondsPerNode_.try_emplace(kindOf(round.load(piece)), pace).first->second;
    // A far slower piece has more likely been suspended.
    known = (known + std::min(pace, 8 * std::max(known, kFirstSecondsPerNode))) / 2;
  }
}

void Dealer::learnDelay(double seconds) { delay_ += (std::clamp(seconds, 0.0, kLongestDelay) - delay_) / 4; }

}  // namespace stackyard
