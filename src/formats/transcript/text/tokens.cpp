#include "formats/transcript/text/tokens.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "formats/decode.hpp"
#include "formats/name_table.hpp"

namespace stackyard::transcript {
namespace {

/// The kind and the length of the token that a text begins with.
using Cut = std::pair<Token::Kind, std::size_t>;

Script firstScriptOf(std::string_view text) { return text.empty() ? Script::none : scriptOf(takeCharacter(text)); }

std::size_t firstCharacterSize(std::string_view text) {
  std::string_view rest = text;
  takeCharacter(rest);
  return text.size() - rest.size();
}

/// A word ends where "fromPeg" or "AtoC" changes case, and a capital amid text of another encoding is one.
std::size_t wordSize(std::string_view text, Script script) {
  const auto at = [text](std::size_t index) { return index < text.size() ? text[index] : ' '; };
  const auto isHigh = [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; };
  if (isCapitalLetter(at(0)) && text.substr(1, 2) == "to" && isCapitalLetter(at(3))) return 1;
  std::string_view rest = text;
  bool plain = false;
  for (char32_t previous = 0; firstScriptOf(rest) == script; previous = takeCharacter(rest)) {
    if (isCapitalLetter(rest.front()) && previous != 0 && !isCapitalLetter(at(text.size() - rest.size() - 1))) break;
    plain = plain || isSmallLetter(rest.front());
  }
  return isCapitalLetter(at(0)) && isHigh(at(1)) && !plain ? 1 : text.size() - rest.size();
}

Cut cutWord(std::string_view text, Script script, int stacks) {
  if (script == Script::unspaced) return {Token::Kind::word, std::max(knownWordAt(text), firstCharacterSize(text))};
  std::string_view word = text.substr(0, wordSize(text, script));
  if (word.size() == 2 && isPegLetters(word, stacks)) word.remove_suffix(1);
  if (script != Script::european || !isOneCharacter(word)) return {Token::Kind::word, word.size()};
  const std::size_t size = word.size();
  const char32_t letter = takeCharacter(word);
  return {lowered(letter) == letter ? Token::Kind::smallLetter : Token::Kind::capital, size};
}

Cut cutToken(std::string_view text, const TokenOptions& options) {
  if (text.front() == '\n') return {Token::Kind::lineEnd, 1};
  std::size_t longest = 0;
  for (const std::string& name : options.names) {
    if (name.size() <= longest || !text.starts_with(name)) continue;
    const char next = text.size() > name.size() ? text[name.size()] : ' ';
    const bool runsOn = isSmallLetter(next) || (isCapitalLetter(next) && isCapitalLetter(name.back()));
    if (!runsOn || firstScriptOf(name) == Script::unspaced) longest = name.size();
  }
  if (longest > 0) return {Token::Kind::name, longest};
  if (isDigit(text.front())) {
    const std::size_t digits = options.everyDigit ? 1 : std::min(text.find_first_not_of(kDigits), text.size());
    return {Token::Kind::number, digits + numberEndingAt(text.substr(digits), options.zeroFractions)};
  }
  if (const Script script = firstScriptOf(text); script != Script::none) return cutWord(text, script, options.stacks);
  const std::size_t shaft = std::min(text.find_first_not_of("<=->"), text.size());
  return {Token::Kind::sign, shaft > 0 ? shaft : firstCharacterSize(text)};
}

}  // namespace

bool isPegLetters(std::string_view word, int stacks) {
  constexpr int kMostLetters = 10;
  const auto allFrom = [&](char first) {
    return std::ranges::all_of(word, [&](char letter) { return letter >= first && letter < first + stacks; });
  };
  return stacks <= kMostLetters && (allFrom('A') || allFrom('a'));
}

bool isOneCharacter(std::string_view text) { return !text.empty() && firstCharacterSize(text) == text.size(); }

std::size_t numberEndingAt(std::string_view text, bool zeroFraction) {
  const auto endsAt = [text](std::size_t size) {
    return size == text.size() || (!isSmallLetter(text[size]) && !isDigit(text[size]));
  };
  if (text.size() < 2 || text.front() == ' ') return 0;
  if (zeroFraction && text.starts_with(".0")) {
    std::size_t size = std::min(text.find_first_not_of('0', 1), text.size());
    if (text.substr(size).starts_with("e+00")) size += 4;
    return endsAt(size) ? size : 0;
  }
  const std::string_view ending = text.substr(0, 2);
  return (ending == "st" || ending == "nd" || ending == "rd" || ending == "th") && endsAt(2) ? 2 : 0;
}

int valueOf(std::string_view digits) {
  constexpr int kMost = 100'000'000;
  int value = 0;
  for (std::size_t at = 0; at < digits.size() && isDigit(digits[at]); ++at) {
    value = std::min(value * 10 + (digits[at] - '0'), kMost);
  }
  return value;
}

Tokens::Tokens(std::string_view text, const TokenOptions& options) : text_(text) {
  NameTable spellings;
  std::vector<Sense> senses;
  tokens_.reserve(text.size() / 2);
  int line = 0;
  for (std::size_t at = 0; at < text.size();) {
    if (isBlank(text[at])) {
      ++at;
      continue;
    }
    const auto [kind, length] = cutToken(text.substr(at), options);
    const std::string_view spelt = text.substr(at, length);
    Token token{.kind = kind,
                .begin = static_cast<std::uint32_t>(at),
                .end = static_cast<std::uint32_t>(at + length),
                .line = line};
    // In "to -2" the sign is part of a faulty peg, and none of the wording.
    const Sense before = (*this)[size() - 2].sense;
    if (token.isNumber() && isSign(size() - 1, "-") && tokens_.back().end == at && !blanksBefore(size() - 1).empty() &&
        wordsIn(size() - 2, size() - 1) == 1 && (before.has(Cue::to) || before.has(Cue::from))) {
      token.kind = Token::Kind::word;
    }
    if (token.isNumber()) {
      token.number = valueOf(spelt);
      token.id = -2 - token.number;
    } else {
      token.id = token.isWord() ? spellings.intern(folded(spelt)) : spellings.intern(spelt);
      if (token.id == std::ssize(senses)) senses.push_back(token.isWord() ? senseOf(spellings[token.id]) : Sense());
      token.sense = senses[token.id];
      if (kind == Token::Kind::word && token.sense.meaning) token.kind = Token::Kind::name;
    }
    tokens_.push_back(token);
    line += kind == Token::Kind::lineEnd ? 1 : 0;
    at += length;
  }
}

std::string_view Tokens::blanksBefore(int index) const {
  const std::size_t begin = (*this)[index - 1].end;
  return text_.substr(begin, (index < size() ? (*this)[index].begin : text_.size()) - begin);
}

int Tokens::lineEndFrom(int index) const {
  while (!endsLine(index)) ++index;
  return index;
}

Sense Tokens::cuesIn(int first, int end) const {
  Sense sense;
  for (int index = first; index < end; ++index) sense.cues |= (*this)[index].sense.cues;
  return sense;
}

int Tokens::wordsIn(int first, int end) const {
  int words = 0;
  for (int index = first; index < end; ++index) {
    words += (*this)[index].kind == Token::Kind::word || (*this)[index].kind == Token::Kind::name ? 1 : 0;
  }
  return words;
}

std::uint64_t wordingOf(std::string_view text) {
  const auto isLetter = [](char byte) { return isWordByte(byte); };
  std::uint64_t hash = 0;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    if (isLetter(text[at]) && isLetter(text[at + 1])) hash = mixed(hash, static_cast<unsigned char>(text[at]) | 32U);
  }
  return hash;
}

}  // namespace stackyard::transcript
