#include "formats/transcript/moves/natural_order.hpp"

#include <algorithm>
#include <set>

#include "core/characters.hpp"
#include "core/ranges.hpp"
#include "formats/decode.hpp"
#include "formats/transcript/moves/replayer.hpp"
#include "formats/transcript/text/lexicon.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

/// 0 unless the name is one letter.
char32_t letterOf(std::string_view name) {
  if (!isOneCharacter(name)) return 0;
  const char32_t letter = takeCharacter(name);
  return scriptOf(letter) == Script::european ? letter : 0;
}

/// "pega" and "pegb" are ordered as "a" and "b" are, and "leftpeg" and "rightpeg" as "left" and "right".
std::vector<std::string> withoutSharedEnds(std::vector<std::string> names) {
  const std::string model = names.front();
  std::size_t head = model.size();
  std::size_t tail = model.size();
  for (const std::string& name : names) {
    head = std::min<std::size_t>(head, std::ranges::mismatch(model, name).in1 - model.begin());
    tail = std::min<std::size_t>(
        tail, std::mismatch(model.rbegin(), model.rend(), name.rbegin(), name.rend()).first - model.rbegin());
  }
  head = firstOf(model, head).size();
  tail = lastOf(model, tail).size();
  for (std::string& name : names) {
    if (head + tail < name.size()) name = name.substr(head, name.size() - head - tail);
  }
  return names;
}

/// The word that orders a name such as "torre de origen", "左の棒" or "via", or the name itself if it has none.
std::string tellingWordOf(const std::string& name) {
  const Tokens tokens(name);
  for (int token = 0; token < tokens.size(); ++token) {
    if (tokens[token].sense.meaning) return std::string(tokens.spelling(token));
  }
  if (isOneCharacter(name)) return name;
  const Sense sense = senseOf(name);
  return sense.has(Cue::from) ? "source" : sense.has(Cue::via) ? "spare" : sense.has(Cue::to) ? "target" : name;
}

/// The letters that stand for the pegs, if those used are such a row. Initials, as in S, A and D, are none.
std::u32string alphabetFor(const std::set<char32_t>& used, int stacks) {
  const auto run = [](char32_t first, int length) {
    std::u32string letters;
    for (int i = 0; i < length; ++i) letters += static_cast<char32_t>(first + i);
    return letters;
  };
  const auto within = [&used](std::u32string_view letters) {
    return std::ranges::all_of(used, [letters](char32_t letter) { return letters.contains(letter); });
  };
  const auto hasAll = [&used](std::u32string_view letters) {
    return std::ranges::all_of(letters, [&used](char32_t letter) { return used.contains(letter); });
  };
  if (used.empty()) return {};
  // The Cyrillic letters that look like A, B and C.
  if (stacks == 3 && used.contains(U'с') && within(U"авс")) return U"авс";
  for (const char32_t first : {U'a', U'α', U'а'}) {
    if (within(run(first, stacks + 1)) || hasAll(run(first, 3))) return run(first, first == U'a' ? 26 : 10);
  }
  for (const std::u32string_view row : {U"lmr", U"lcr", U"xyz"}) {
    if (stacks == 3 && (within(row) || hasAll(row))) return std::u32string(row);
  }
  return hasAll(run(*used.begin(), stacks)) ? run(*used.begin(), stacks) : std::u32string();
}

int pegMeant(Meaning meaning, const Puzzle& puzzle, bool byRole) {
  const int stacks = static_cast<int>(puzzle.start().size());
  if (meaning.series == Series::nothing) return kNoSuchStack;
  if (meaning.series == Series::ordinal) return meaning.index;
  if (meaning.series != Series::side && meaning.series != Series::role) return kUnstated;
  const auto [start, goal] = (byRole ? towerPegs(puzzle) : std::nullopt).value_or(std::pair(0, stacks - 1));
  if (meaning.index != 1) return meaning.index == 0 ? start : goal;
  return stacks == 3 && start != goal ? 3 - start - goal : kUnstated;
}

std::vector<int> pegsOfWholeNames(std::vector<std::string> names, const Puzzle& puzzle) {
  // What is left of "peg1", "peg2" and "peg3".
  if (std::ranges::all_of(names, [](const std::string& name) { return name.size() == 1 && isDigit(name.front()); })) {
    const char first = contains(names, "0") ? '0' : '1';
    std::vector<int> pegs;
    pegs.reserve(names.size());
    for (const std::string& name : names) pegs.push_back(name.front() - first);
    return pegs;
  }
  const bool roman = contains(names, "ii") || contains(names, "iii");
  if (roman) std::ranges::replace(names, std::string("i"), std::string("first"));

  std::set<char32_t> letters;
  bool byRole = false;
  for (const std::string& name : names) {
    if (letterOf(name) != 0) letters.insert(letterOf(name));
    byRole = byRole || senseOf(name).is(Series::role);
  }
  const std::u32string alphabet = alphabetFor(letters, static_cast<int>(puzzle.start().size()));
  const bool lettered = !alphabet.empty() && letters.size() > 1;

  std::vector<int> pegs;
  for (const std::string& name : names) {
    if (lettered || (letterOf(name) != 0 && names.size() == 1)) {
      const std::size_t place = alphabet.find(letterOf(name));
      pegs.push_back(place == std::u32string::npos ? kNoSuchStack : static_cast<int>(place));
    } else {
      const auto meaning = senseOf(name).meaning;
      pegs.push_back(meaning ? pegMeant(*meaning, puzzle, byRole) : kUnstated);
    }
  }
  return pegs;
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
    const std::set<int> distinct(pegs.begin(), pegs.end());
    if (distinct.size() == pegs.size() && !distinct.contains(kUnstated) && !distinct.contains(kNoSuchStack))
      return pegs;
  }
  return whole;
}

std::optional<int> lettersAfter(std::string_view first, std::string_view name) {
  const char32_t from = letterOf(folded(first));
  const char32_t to = letterOf(folded(name));
  return from != 0 && to >= from ? std::optional(static_cast<int>(to - from)) : std::nullopt;
}

}  // namespace stackyard::transcript
