#include "puzzles/bay/search/retrieve/annealer.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/bay/retrieve.hpp"

namespace stackyard::bay::retrieval {
namespace {

constexpr int kMostDraws = 12;
/// How many events apart the members of a group may be.
constexpr int kSpread = 4;
/// The odds, in 65,536, of accepting one more move at the beginning of a run. They fall to none.
constexpr int kFirstOdds = 6000;
constexpr std::uint64_t kNodesInFirstRun = 8'000;

}  // namespace

bool Annealer::suits(const Retrieve& puzzle) {
  return !puzzle.restricted() && puzzle.stackCount() > 2 && puzzle.stackCount() <= Inserter::kMostStacks;
}

Annealer::Annealer(const Retrieve& puzzle, WorkSlice& slice, std::uint64_t seed)
    : puzzle_(puzzle),
      slice_(slice),
      random_(seed),
      inserter_(puzzle.stackCount(), puzzle.tiers(), random_),
      places_(puzzle.containerCount()),
      absent_(puzzle.containerCount()),
      heights_(puzzle.stackCount()) {
  for (int stack = 0; stack < puzzle.stackCount(); ++stack) {
    for (const Item item : puzzle.start()[stack]) {
      places_[item] = {.item = item, .rank = puzzle.rank(item), .stack = stack, .tier = heights_[stack]++};
    }
  }
}

std::optional<Relocations> Annealer::advance(const Relocations& best) {
  while (!slice_.over()) {
    if (nodesLeft_ == 0) beginRun(best);
    drawGroup();
    tryGroup();
    const std::uint64_t nodes = 1 + ((inserter_.takeSteps() + (events_.size() / 2)) / 48);
    nodesLeft_ -= std::min(nodes, nodesLeft_);
    slice_.spend(nodes);
    if (std::cmp_less(length_, best.size())) return plan();
  }
  return std::nullopt;
}

void Annealer::beginRun(const Relocations& best) {
  nodesLeft_ = nodesInRun_ = std::max(kNodesInFirstRun, nodesInRun_ + (nodesInRun_ / 2));
  length_ = static_cast<int>(best.size());
  events_.clear();
  for (const Move& event : historyOf(puzzle_, best)) {
    events_.push_back({.item = static_cast<std::int16_t>(event.item),
                       .turn = static_cast<std::int16_t>(isDeparture(event) ? puzzle_.rank(event.item) + 1 : 0),
                       .from = static_cast<std::uint8_t>(event.from),
                       .to = static_cast<std::uint8_t>(isDeparture(event) ? Event::kOut : event.to)});
  }
}

/// Containers that move or leave at about the same time, and so are likely to be in each other's way.
void Annealer::drawGroup() {
  const int count = static_cast<int>(events_.size());
  int time = random_.below(count);
  while (events_[time].turn != 0) time = random_.below(count);
  group_.clear();
  for (int draws = random_.between(1, kMostDraws); draws > 0; --draws) {
    const Item item = events_[time].item;
    if (std::exchange(absent_[item], 1) == 0) group_.push_back(item);
    time = std::clamp(time + random_.between(-kSpread, kSpread), 0, count - 1);
  }
  random_.shuffle(group_);
}

int Annealer::drawWorsening() {
  const std::uint64_t left = 256 * nodesLeft_ / nodesInRun_;
  const std::uint64_t odds = (kFirstOdds * left * left) >> 16U;
  int moves = 0;
  while ((random_.bits() >> 48U) < odds) ++moves;
  return moves;
}

Inserter::Missing Annealer::missing(Item item) const {
  Inserter::Missing place = places_[item];
  const Stack& stack = puzzle_.start()[place.stack];
  for (int tier = 0; stack[tier] != item; ++tier) place.tier -= absent_[stack[tier]];
  return place;
}

/// Whether it starts above an earlier container that is in the plan.
bool Annealer::blocksAny(Item item) const {
  const Inserter::Missing& place = places_[item];
  const Stack& stack = puzzle_.start()[place.stack];
  return std::any_of(stack.begin(), stack.begin() + place.tier,
                     [&](Item below) { return absent_[below] == 0 && places_[below].rank < place.rank; });
}

void Annealer::tryGroup() {
  trial_.resize(events_.size());
  std::size_t kept = 0;
  for (const Event event : events_) {
    trial_[kept] = event;
    kept += 1 - absent_[event.item];
  }
  trial_.resize(kept);
  // Each container of the group had one departure.
  int length = length_ - static_cast<int>(events_.size() - kept - group_.size());

  // One move is set aside for each blocker, so that a hopeless trial ends early.
  unsigned blockers = 0;
  for (int index = 0; const Item item : group_) {
    --heights_[places_[item].stack];
    blockers |= (blocksAny(item) ? 1U : 0U) << index++;
  }
  const int longest = length_ + drawWorsening();
  bool complete = true;
  for (const Item item : group_) {
    blockers >>= 1U;
    if (complete) {
      const int moves = inserter_.insert(trial_, heights_, missing(item), longest - length - std::popcount(blockers));
      complete = moves >= 0;
      length += moves;
    }
    absent_[item] = 0;
    ++heights_[places_[item].stack];
  }
  if (!complete) return;
  std::swap(events_, trial_);
  length_ = length;
}

Relocations Annealer::plan() const {
  slice_.spend(events_.size() * (8 + puzzle_.stackCount()) / 32);
  History moves;
  for (const Event event : events_) {
    if (event.turn == 0) moves.push_back({.to = event.to, .item = event.item});
  }
  return relocationsIn(*play(puzzle_, moves));
}

}  // namespace stackyard::bay::retrieval
