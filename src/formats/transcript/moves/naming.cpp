#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/ranges.hpp"
#include "formats/letter_case.hpp"
#include "formats/transcript/moves/moves.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

/// "pega" and "pegb" are ordered as "a" and "b" are, and "leftpeg" and "rightpeg" as "left" and "right".
std::vector<std::string> withoutSharedEnds(std::vector<std::string> names) {
  for (const bool front : {true, false}) {
    const auto endOf = [front](const std::string& name) { return front ? name.front() : name.back(); };
    const auto shares = [&](const std::string& name) { return name.size() > 1 && endOf(name) == endOf(names[0]); };
    while (names.size() > 1 && std::ranges::all_of(names, shares) && !isWide(endOf(names[0]))) {
      for (std::string& name : names) name.erase(front ? 0 : name.size() - 1, 1);
    }
  }
  return names;
}

/// The word that orders a name such as "torre de origen", "左の棒" or "via", or the name itself if it has none.
std::string tellingWordOf(const std::string& name) {
  const Tokens tokens(name);
  for (int token = 0; token < tokens.size(); ++token) {
    if (tokens[token].sense.series != Series::none) return std::string(tokens.spelling(token));
  }
  const Sense sense = firstCharacter(name).size == name.size() ? Sense() : senseOf(name);
  if (isWide(name[0]) && tokens[tokens.size() - 1].isValue()) return std::string(tokens.spelling(tokens.size() - 1));
  return sense.has(Cue::from) ? "source" : sense.has(Cue::via) ? "spare" : sense.has(Cue::to) ? "target" : name;
}

/// The letters that stand for the pegs, if those used are such a row. Initials, as in S, A and D, are none.
std::u32string alphabetFor(std::u32string_view used, int stacks) {
  const auto run = [](char32_t first, int length) {
    std::u32string letters(length, 0);
    std::iota(letters.begin(), letters.end(), first);
    return letters;
  };
  using Letters = std::u32string_view;
  const auto within = [](Letters some, Letters all) { return some.find_first_not_of(all) == kNotFound; };
  // The Cyrillic letters that look like A, B and C.
  if (stacks == 3 && used.contains(U'с') && within(used, U"авс")) return U"авс";
  for (const char32_t first : {U'a', U'α', U'а'}) {
    if (within(used, run(first, stacks + 1)) || within(run(first, 3), used)) return run(first, first == U'a' ? 26 : 10);
  }
  for (const std::u32string_view row : {U"lmr", U"lcr", U"xyz"}) {
    if (stacks == 3 && (within(used, row) || within(row, used))) return std::u32string(row);
  }
  const std::u32string own = run(std::ranges::min(used), stacks);
  return within(own, used) ? own : std::u32string();
}

int pegMeant(Sense sense, const Puzzle& puzzle, bool byRole) {
  const int stacks = static_cast<int>(puzzle.start().size());
  if (sense.series == Series::nothing) return kNoSuchStack;
  if (sense.series == Series::ordinal) return sense.index;
  if (sense.series != Series::side && sense.series != Series::role) return kUnstated;
  const auto [start, goal] = (byRole ? towerPegs(puzzle) : std::nullopt).value_or(std::pair(0, stacks - 1));
  if (sense.index != 1) return sense.index == 0 ? start : goal;
  return stacks == 3 && start != goal ? 3 - start - goal : kUnstated;
}

std::vector<int> pegsOfWholeNames(std::vector<std::string> names, const Puzzle& puzzle) {
  if (contains(names, "ii") || contains(names, "iii")) std::ranges::replace(names, std::string("i"), "first");
  std::u32string letters;
  for (const std::string& name : names) letters.append(letterOf(name) == 0 ? 0 : 1, letterOf(name));
  const bool lettered = letters.size() > 1 || letters.size() == names.size();
  const std::u32string alphabet = lettered ? alphabetFor(letters, static_cast<int>(puzzle.start().size())) : U"";
  // What is left of "peg1", "peg2" and "peg3".
  const bool digits = std::ranges::all_of(names, [](auto& name) { return name.size() == 1 && isDigit(name[0]); });
  const bool byRole = contains(names, Series::role, [](const std::string& name) { return senseOf(name).series; });
  std::vector<int> pegs(names.size());
  std::ranges::transform(names, pegs.begin(), [&](const std::string& name) {
    if (digits) return name[0] - (contains(names, "0") ? '0' : '1');
    if (alphabet.empty()) return pegMeant(senseOf(name), puzzle, byRole);
    return static_cast<int>(std::min<std::size_t>(alphabet.find(letterOf(name)), kNoSuchStack));
  });
  return pegs;
}

std::vector<std::string> spellingsOf(std::span<const PegName> names) {
  std::vector<std::string> spellings(names.size());
  std::ranges::transform(names, spellings.begin(), &PegName::spelling);
  return spellings;
}

/// With the words "A, B, C", or "foo as A, bar as C" where the names aren't all there or aren't ours.
Naming namingOf(std::vector<PegName> names, int stacks) {
  std::vector<std::string> byPeg(stacks);
  for (const PegName& name : names) {
    if (name.peg < stacks && byPeg[name.peg].empty()) byPeg[name.peg] = name.spelling;
  }
  Texts parts;
  for (int peg = 0; peg < stacks; ++peg) {
    const bool plain = !contains(byPeg, "") || byPeg[peg].empty() || isSameWord(byPeg[peg], letterName(peg));
    parts.push_back(plain ? verbatim(byPeg[peg]) : tr("{name} as {peg}", byPeg[peg], letterName(peg)));
  }
  return {std::move(names), withCommas(std::move(parts)), std::move(byPeg)};
}

Naming numberedFrom(int first, std::vector<PegName> names, int stacks) {
  constexpr int kMostSpelt = 5;
  for (PegName& name : names) {
    const int number = numberOf(name.spelling);
    name.peg = number >= first ? std::min(number - first, kNoSuchStack) : kNoSuchStack;
  }
  std::vector<std::string> numbers(stacks);
  for (int peg = 0; peg < stacks; ++peg) numbers[peg] = concat(first + peg);
  const Text range = trc("range", "{first} to {last}", numbers.front(), numbers.back());
  return {std::move(names), stacks <= kMostSpelt ? withCommas(eachVerbatim(numbers)) : range, {numbers.front()}};
}

Naming nameAsRequested(std::vector<PegName> names, int stacks, const std::vector<std::string>& requested) {
  const int first = requested.size() == 1 ? numberOf(requested[0]) : kUnstated;
  if (first != kUnstated && first < kNoSuchStack) return numberedFrom(first, std::move(names), stacks);
  const char32_t letter = requested.size() == 1 ? letterOf(requested[0]) : 0;
  for (PegName& name : names) {
    const auto listed = std::ranges::find(requested, hashOfWord(name.spelling), hashOfWord);
    name.peg = listed == requested.end() ? kNoSuchStack : static_cast<int>(listed - requested.begin());
    if (const char32_t own = letterOf(name.spelling); letter != 0 && own >= letter)
      name.peg = static_cast<int>(own - letter);
  }
  Naming naming = namingOf(std::move(names), stacks);
  naming.request = requested;
  return naming;
}

}  // namespace

std::vector<int> naturalPegs(std::vector<std::string> names, const Puzzle& puzzle) {
  for (std::string& name : names) name = folded(name);
  std::vector<int> whole = pegsOfWholeNames(names, puzzle);
  if (!contains(whole, kUnstated)) return whole;

  // Parts of names may have a meaning by chance, so they count only if they place every name.
  std::vector<std::string> cores = withoutSharedEnds(names);
  for (std::vector<std::string>* parts : {&cores, &names}) {
    std::ranges::transform(*parts, parts->begin(), tellingWordOf);
    std::vector<int> pegs = pegsOfWholeNames(*parts, puzzle);
    const auto isOwn = [&pegs](int peg) {
      return peg >= 0 && peg != kNoSuchStack && std::ranges::count(pegs, peg) < 2;
    };
    if (std::ranges::all_of(pegs, isOwn)) return pegs;
  }
  return whole;
}

/// Numbers count from 0 or 1 as their range allows, but for one stray, and then as the start does.
std::vector<Naming> MoveReader::nameNumbers() const {
  constexpr std::size_t kEnoughMoves = 10'000;
  constexpr std::size_t kByChance = 3;
  const int stacks = given_.stacks();
  // 10, 20, 30, or the codes of A, B and C.
  std::vector<std::string> sorted = spellingsOf(names_);
  std::ranges::sort(sorted, {}, numberOf);
  if (std::ssize(sorted) == stacks && numberOf(sorted[0]) > stacks) return {nameAsRequested(names_, stacks, sorted)};
  const std::array both{numberedFrom(0, names_, stacks), numberedFrom(1, names_, stacks)};
  std::array<int, 2> strays{};
  for (const int base : {0, 1}) {
    for (const PegName& name : both[base].names) strays[base] += name.peg < stacks ? 0 : name.uses;
  }
  if (std::abs(strays[0] - strays[1]) > 1) return {both[strays[0] < strays[1] ? 0 : 1]};
  std::array<ListReplay, 2> trials;
  for (const int base : {0, 1}) {
    const MoveList moves = list(both[base].names, kEnoughMoves);
    trials[base] = replay(given_.puzzleFor(moves), moves);
  }
  const auto merit = [&](int of) { return std::tuple(trials[of].plan->size() > 0, -strays[of], trials[of].solves()); };
  const int best = merit(0) > merit(1) ? 0 : 1;
  const ListReplay& other = trials[1 - best];
  const bool beaten = trials[best].solves() && !other.solves() && (other.illegal || other.plan->size() > kByChance);
  if (other.plan->size() == 0 || strays[1 - best] > 0 || beaten) return {both[best]};
  return {both[trials[0].solves() ? 0 : 1], both[trials[0].solves() ? 1 : 0]};
}

/// Gives the names without a peg the free pegs, in the order that takes the list furthest and nearest to the goal. Says
/// whether there was anything to choose.
bool MoveReader::favour(std::vector<PegName>& names) const {
  constexpr std::size_t kMostTrials = 720;
  constexpr std::size_t kMostMovesTried = 8'000'000;
  std::vector<int> free(given_.stacks());
  std::iota(free.begin(), free.end(), 0);
  std::erase_if(free, [&names](int peg) { return contains(names, peg, &PegName::peg); });
  std::vector<PegName*> open;
  for (PegName& name : names) {
    if (name.peg == kUnstated) open.push_back(&name);
  }
  const bool choice = !open.empty() && free.size() > 1;
  // With more names than free pegs, the rarest get none. Among many, the last move's is tried first as the goal.
  const int goal = nameOf_[matches_.back().to];
  std::ranges::stable_sort(open, {}, [&](const PegName* name) {
    return open.size() > free.size() ? -name->uses : int{free.size() > 4 && name - names.data() == goal};
  });
  const std::size_t unused = free.size() - std::min(open.size(), free.size());
  std::vector<PegName> best;
  std::pair<std::size_t, Count> merit;
  for (std::size_t trial = 0; trial < kMostTrials && trial * matches_.size() <= kMostMovesTried; ++trial) {
    for (std::size_t at = 0; at < open.size(); ++at)
      open[at]->peg = at < free.size() ? free[at == 0 ? 0 : at + unused] : kNoSuchStack;
    if (!choice) return false;
    const MoveList moves = list(names);
    const Puzzle& puzzle = given_.puzzleFor(moves);
    const ListReplay made = replay(puzzle, moves);
    if (made.solves()) return true;
    std::pair own(made.plan->size(), Count(0));
    if (own >= merit) own.second = Count(0) - puzzle.startingAt(made.plan->lastPosition())->construct().lowerBound;
    if (trial == 0 || own > merit) std::tie(best, merit) = std::pair(names, own);
    if (!std::ranges::next_permutation(free).found) break;
  }
  names = best;
  return true;
}

std::vector<Naming> MoveReader::namings(const std::vector<std::string>& requested) const {
  if (matches_.front().goes == Role::direction)
    return {{.names = names_, .words = tr("in a ring, with right or clockwise from A to B")}};
  if (!requested.empty()) return {nameAsRequested(names_, given_.stacks(), requested)};
  if (names_.empty() || numberOf(std::ranges::max_element(names_, {}, &PegName::uses)->spelling) != kUnstated)
    return nameNumbers();
  std::vector<PegName> names = names_;
  const std::vector<int> pegs = naturalPegs(spellingsOf(names), given_.puzzle());
  for (std::size_t index = 0; index < pegs.size(); ++index) names[index].peg = pegs[index];
  const bool favoured = favour(names);
  Naming naming = namingOf(std::move(names), given_.stacks());
  if (!favoured) return {{naming.names, naming.words, {}}};
  naming.words = tr("{names} (these names have no known order, so the most favourable one was taken)", naming.words);
  return {naming};
}

}  // namespace stackyard::transcript
