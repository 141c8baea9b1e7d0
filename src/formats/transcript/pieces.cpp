#include "formats/transcript/pieces.hpp"

#include <algorithm>

#include "core/characters.hpp"
#include "core/ranges.hpp"
#include "formats/decode.hpp"
#include "formats/transcript/lexicon.hpp"

namespace stackyard::transcript {
namespace {

using Pieces = std::vector<std::string_view>;

bool isName(std::string_view word, const ScanOptions& options) {
  const std::string plain = folded(word);
  return meaningOf(plain) || contains(options.pegWords, plain);
}

/// The capitals in "pegA" and "AtoC", and those amid text that was saved in some other encoding.
Pieces loneCapitals(std::string_view word) {
  Pieces pieces;
  const bool garbled = std::ranges::none_of(word, isSmallLetter) && !std::ranges::all_of(word, isCapitalLetter);
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (!isCapitalLetter(word[i])) continue;
    const bool last = i > 0 && i + 1 == word.size() && !isCapitalLetter(word[i - 1]);
    if (garbled || last || (word.size() == 4 && word.substr(1, 2) == "to")) pieces.push_back(word.substr(i, 1));
  }
  return pieces;
}

/// The two names in "LeftToRight", or nothing.
Pieces namesRunTogether(std::string_view word, const ScanOptions& options) {
  Pieces names;
  while (!word.empty()) {
    const std::string_view part(word.begin(), std::find_if(word.begin() + 1, word.end(), isCapitalLetter));
    if (isName(part, options)) names.push_back(part);
    word.remove_prefix(part.size());
  }
  return names.size() == 2 ? names : Pieces();
}

Pieces tokensOfWord(std::string_view word, Script script, const ScanOptions& options) {
  if (contains(options.fixedLetters, word)) return {};
  if (Pieces names = namesRunTogether(word, options); !names.empty()) return names;
  if ((script == Script::european && isOneCharacter(word)) || isName(word, options)) return {word};
  Pieces pieces;
  if (isPegLetters(word, options.stacks)) {
    for (std::size_t i = 0; i < word.size(); ++i) pieces.push_back(word.substr(i, 1));
  } else {
    pieces = loneCapitals(word);
  }
  return pieces.empty() && options.everyWord ? Pieces{word} : pieces;
}

Pieces tokensOfIdeographs(std::string_view run, const ScanOptions& options) {
  constexpr int kLongestName = 6;
  Pieces pieces;
  while (!run.empty()) {
    std::string_view name;
    std::string_view rest = run;
    for (int length = 1; length <= kLongestName && !rest.empty(); ++length) {
      takeCharacter(rest);
      const std::string_view start = run.substr(0, run.size() - rest.size());
      if ((length == 1 && options.everyWord) || isName(start, options)) name = start;
    }
    if (name.empty()) {
      takeCharacter(run);
    } else {
      pieces.push_back(name);
      run.remove_prefix(name.size());
    }
  }
  return pieces;
}

}  // namespace

bool isPegLetters(std::string_view word, int stacks) {
  constexpr int kMostLetters = 10;
  const auto allFrom = [&](char first) {
    return std::ranges::all_of(word, [&](char letter) { return letter >= first && letter < first + stacks; });
  };
  return stacks <= kMostLetters && (allFrom('A') || (word.size() == 2 && allFrom('a')));
}

bool isOneCharacter(std::string_view text) {
  takeCharacter(text);
  return text.empty();
}

std::vector<std::string_view> tokensWithin(std::string_view run, const ScanOptions& options) {
  const auto firstScript = [](std::string_view text) { return scriptOf(takeCharacter(text)); };
  Pieces pieces;
  while (!run.empty()) {
    const Script script = firstScript(run);
    std::string_view rest = run;
    while (!rest.empty() && firstScript(rest) == script) takeCharacter(rest);
    const std::string_view word = run.substr(0, run.size() - rest.size());
    run = rest;
    if (script == Script::none) continue;
    // Korean endings cling to a name, so one that isn't known as a whole is looked into as ideographs are.
    const bool unspaced = script == Script::ideographs || (script == Script::hangul && !isName(word, options));
    const Pieces found = unspaced ? tokensOfIdeographs(word, options) : tokensOfWord(word, script, options);
    pieces.insert(pieces.end(), found.begin(), found.end());
  }
  return pieces;
}

}  // namespace stackyard::transcript
