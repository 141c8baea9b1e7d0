#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "puzzles/hanoi/search/searches.hpp"
#include "puzzles/hanoi/search_estimate.hpp"

namespace stackyard::hanoi {
namespace {

constexpr int kMostPackedDiscs = 200;

int fieldBits(const Task& task) {
  return std::bit_width(static_cast<unsigned>(task.rules.pegs - 1 + (task.rules.isOrdered() ? 0 : task.discs)));
}

int wordsNeeded(const Task& task) {
  const int fieldsInAWord = 64 / fieldBits(task);
  return (task.discs + fieldsInAWord - 1) / fieldsInAWord;
}

/// One peg of the position that is being expanded, with what a disc that lands there needs to know.
struct Peg {
  struct Level {
    std::uint8_t disc;
    /// What goes in the field of a disc that lands here.
    std::uint8_t field;
    /// Only smaller discs may land here.
    std::uint8_t limit;
  };

  /// Level 0 is the bare peg.
  std::array<Level, kMostPackedDiscs + 1> levels;
  int height;

  [[nodiscard]] const Level& top() const { return levels[height]; }
};

/// Positions with a field for each disc, so that a move changes one field. It holds the disc's peg; or, where
/// discs may lie out of order, its peg if it is the bottom disc and otherwise pegs − 1 + the disc beneath it.
template <std::size_t kWords>
class Space {
 public:
  using State = PackedState<kWords>;

  explicit Space(const Task& task)
      : rules_(task.rules),
        backwardArcs_(task.rules.reversed().arcs),
        discs_(task.discs),
        ordered_(task.rules.isOrdered()),
        mask_((1U << fieldBits(task)) - 1),
        symmetric_(symmetricPegs(TaskAnalysis(task))) {
    const int bits = fieldBits(task);
    for (Item disc = 1; disc <= discs_; ++disc) {
      words_[disc] = static_cast<std::uint8_t>((disc - 1) / (64 / bits));
      shifts_[disc] = static_cast<std::uint8_t>((disc - 1) % (64 / bits) * bits);
    }
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      pegs_[peg].levels[0] = {.field = static_cast<std::uint8_t>(peg), .limit = UINT8_MAX};
    }
    if (std::has_single_bit(symmetric_)) symmetric_ = 0;
  }

  State pack(const Position& position) {
    State state{};
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      pegs_[peg].height = 0;
      for (const Item disc : position[peg]) {
        state = with(state, disc, pegs_[peg].top().field);
        push(peg, disc);
      }
    }
    return state;
  }

  template <class Visit>
  bool expand(const State& state, Direction direction, const Visit& visit) {
    return forEachStep(state, direction, [&](const State& next) { return visit(canonical(next)); });
  }

  /// The real steps along a path whose states may have had their pegs renamed.
  std::vector<Step> stepsAlong(const std::vector<State>& path) {
    std::vector<Step> steps;
    State state = path.front();
    for (const State& wanted : std::span(path).subspan(1)) {
      forEachStep(State(state), Direction::forwards, [&](const State& next) {
        if (canonical(next) != wanted) return true;
        steps.emplace_back(step_.begin(), step_.begin() + moves_);
        state = next;
        return false;
      });
    }
    return steps;
  }

 private:
  [[nodiscard]] int wordOf(Item disc) const { return kWords == 1 ? 0 : words_[disc]; }
  [[nodiscard]] int fieldOf(const State& state, Item disc) const {
    return static_cast<int>((state[wordOf(disc)] >> shifts_[disc]) & mask_);
  }
  [[nodiscard]] State with(State state, Item disc, int field) const {
    state[wordOf(disc)] ^= static_cast<std::uint64_t>(fieldOf(state, disc) ^ field) << shifts_[disc];
    return state;
  }

  /// Renames the symmetric pegs in the order of their largest discs.
  [[nodiscard]] State canonical(State state) const {
    std::array<int, kMostPegs> names;
    PegSet met = 0;
    PegSet unused = symmetric_;
    for (Item disc = symmetric_ == 0 ? 0 : discs_; disc > 0; --disc) {
      const int peg = fieldOf(state, disc);
      if (peg >= rules_.pegs || !holds(symmetric_, peg)) continue;
      if (!holds(met, peg)) {
        met |= only(peg);
        names[peg] = std::countr_zero(unused);
        unused &= unused - 1;
      }
      state = with(state, disc, names[peg]);
    }
    return state;
  }

  void push(int index, Item disc) {
    Peg& peg = pegs_[index];
    const bool onlyBottomCounts = rules_.rule == Rule::relaxed && peg.height > 0;
    const int limit = onlyBottomCounts ? peg.top().limit : std::min<int>(peg.top().limit, disc + rules_.tolerance);
    peg.levels[++peg.height] = {.disc = static_cast<std::uint8_t>(disc),
                                .field = static_cast<std::uint8_t>(ordered_ ? index : rules_.pegs - 1 + disc),
                                .limit = static_cast<std::uint8_t>(limit)};
  }

  void unpack(const State& state) {
    for (int peg = 0; peg < rules_.pegs; ++peg) pegs_[peg].height = 0;
    if (ordered_) {
      for (Item disc = discs_; disc > 0; --disc) push(fieldOf(state, disc), disc);
      return;
    }
    std::array<std::uint8_t, kMostPegs + kMostPackedDiscs> above{};
    for (Item disc = 1; disc <= discs_; ++disc) above[fieldOf(state, disc)] = static_cast<std::uint8_t>(disc);
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      while (const Item disc = above[pegs_[peg].top().field]) push(peg, disc);
    }
  }

  template <class Visit>
  bool forEachStep(const State& state, Direction direction, const Visit& visit) {
    unpack(state);
    arcs_ = direction == Direction::forwards ? &rules_.arcs : &backwardArcs_;
    moves_ = 0;
    if (rules_.parallel == Parallel::simultaneous) return lift(state, 0, visit);
    return addMove(state, firstPegs(rules_.pegs), firstPegs(rules_.pegs), visit);
  }

  [[nodiscard]] PegSet targetsOf(int from, Item disc) const {
    PegSet fitting = 0;
    for (int to = 0; to < rules_.pegs; ++to) fitting |= disc < pegs_[to].top().limit ? only(to) : 0;
    return fitting & (*arcs_)[from];
  }

  /// Extends the step by a move from one of the `sources` to one of the `targets`, in every way.
  template <class Visit>
  bool addMove(const State& state, PegSet sources, PegSet targets, const Visit& visit) {
    for (PegSet left = sources; left != 0; left &= left - 1) {
      const int from = std::countr_zero(left);
      if (pegs_[from].height == 0) continue;
      const Item disc = pegs_[from].top().disc;
      for (PegSet open = targetsOf(from, disc) & targets; open != 0; open &= open - 1) {
        const Move move{.from = from, .to = std::countr_zero(open), .item = disc};
        if (moves_ > 0 && belongsBefore(move, step_[moves_ - 1])) continue;
        const State next = with(state, disc, pegs_[move.to].top().field);
        step_[moves_++] = move;
        if (!visit(next)) return false;
        if (rules_.parallel != Parallel::none && !addFurtherMove(next, sources, targets, visit)) return false;
        --moves_;
      }
    }
    return true;
  }

  template <class Visit>
  bool addFurtherMove(const State& state, PegSet sources, PegSet targets, const Visit& visit) {
    const Move move = step_[moves_ - 1];
    const PegSet used = only(move.from) | only(move.to);
    if (rules_.parallel == Parallel::disjoint) return addMove(state, sources & ~used, targets & ~used, visit);
    --pegs_[move.from].height;
    push(move.to, move.item);
    const bool finished = addMove(state, sources & ~only(move.to), targets, visit);
    --pegs_[move.to].height;
    push(move.from, move.item);
    return finished;
  }

  /// Two moves that share no peg can be made in either order, and only one of these is tried.
  static bool belongsBefore(const Move& move, const Move& last) {
    return move.from < last.from && ((only(move.from) | only(move.to)) & (only(last.from) | only(last.to))) == 0;
  }

  /// Adds the top discs of pegs from `first` on to those in the air, in every way.
  template <class Visit>
  bool lift(const State& state, int first, const Visit& visit) {
    for (int from = first; from < rules_.pegs; ++from) {
      if (pegs_[from].height == 0) continue;
      step_[moves_++] = {.from = from, .item = pegs_[from].top().disc};
      --pegs_[from].height;
      if (!land(state, 0, firstPegs(rules_.pegs), visit) || !lift(state, from + 1, visit)) return false;
      ++pegs_[from].height;
      --moves_;
    }
    return true;
  }

  template <class Visit>
  bool land(const State& state, int index, PegSet targets, const Visit& visit) {
    if (index == moves_) return visit(state);
    Move& move = step_[index];
    for (PegSet open = targetsOf(move.from, move.item) & targets; open != 0; open &= open - 1) {
      move.to = std::countr_zero(open);
      const State next = with(state, move.item, pegs_[move.to].top().field);
      if (!land(next, index + 1, targets & ~only(move.to), visit)) return false;
    }
    return true;
  }

  Rules rules_;
  Arcs backwardArcs_;
  int discs_;
  bool ordered_;
  std::uint64_t mask_;
  PegSet symmetric_;
  std::array<std::uint8_t, kMostPackedDiscs + 1> words_{};
  std::array<std::uint8_t, kMostPackedDiscs + 1> shifts_{};

  const Arcs* arcs_ = nullptr;
  std::array<Peg, kMostPegs> pegs_{};
  std::array<Move, kMostPackedDiscs> step_;
  int moves_ = 0;
};

template <std::size_t kWords>
Outcome searchPacked(const Task& task, Job& job, std::size_t memory) {
  Space<kWords> space(task);
  TwoWaySearch search(space, job, space.pack(task.start), {.memory = memory});
  search.addGoal(space.pack(task.goal));
  const Ending ending = search.advance().value_or(Ending::stopped);
  if (ending != Ending::found) return {.ending = ending};
  return {.ending = Ending::found, .steps = space.stepsAlong(search.path())};
}

}  // namespace

Outcome searchAnyRules(const Task& task, Job& job, std::size_t memory) {
  const int words = wordsNeeded(task);
  if (task.discs > kMostPackedDiscs || words > 8) return {};
  if (words == 1) return searchPacked<1>(task, job, memory);
  return words == 2 ? searchPacked<2>(task, job, memory) : searchPacked<8>(task, job, memory);
}

}  // namespace stackyard::hanoi
