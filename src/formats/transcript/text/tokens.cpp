#include "formats/transcript/text/tokens.hpp"

#include <algorithm>

#include "core/count.hpp"
#include "core/error.hpp"
#include "formats/decode.hpp"
#include "formats/letter_case.hpp"

namespace stackyard::transcript {
namespace {

/// A word ends where "fromPeg" or "AtoC" changes case, and a capital amid text of another encoding is one.
std::size_t wordSize(std::string_view text, Character first) {
  const bool capital = isCapitalLetter(text.front());
  if (capital && text.size() > 3 && isCapitalLetter(text[3]) && text.substr(1, 2) == "to") return 1;
  std::size_t size = 0;
  bool plain = false;
  for (Character next = first; next.script == first.script; next = firstCharacter(text.substr(size))) {
    if (isCapitalLetter(text[size]) && size > 0 && !isCapitalLetter(text[size - 1])) break;
    plain = plain || isSmallLetter(text[size]);
    size += next.size;
  }
  return capital && !plain && size > 1 && !isCapitalLetter(text[1]) ? 1 : size;
}

/// The kind and the length of the token that a text begins with.
std::pair<Token::Kind, std::size_t> cutToken(std::string_view text, const TokenOptions& options) {
  if (text.front() == '\n') return {Token::Kind::lineEnd, 1};
  std::size_t longest = 0;
  for (const std::string& name : options.names) {
    if (name.size() <= longest || !text.starts_with(name)) continue;
    const char next = text.size() > name.size() ? text[name.size()] : ' ';
    const bool runsOn = isSmallLetter(next) || (isCapitalLetter(next) && isCapitalLetter(name.back()));
    if (!runsOn || firstCharacter(name).script == Script::unspaced) longest = name.size();
  }
  if (longest > 0) return {Token::Kind::name, longest};
  if (isDigit(text.front())) {
    const std::size_t digits = options.everyDigit ? 1 : std::ranges::find_if_not(text, isDigit) - text.begin();
    return {Token::Kind::number, digits + numberEndingAt(text.substr(digits), options.zeroFractions)};
  }
  const Character first = firstCharacter(text);
  if (first.script == Script::none)
    return {Token::Kind::sign, std::max(std::min(text.find_first_not_of("<=->"), text.size()), first.size)};
  if (first.script == Script::unspaced) return {Token::Kind::word, std::max(knownWordAt(text), first.size)};
  const std::size_t size = wordSize(text, first);
  const bool lone = size == first.size || (size == 2 && isPegLetters(text.substr(0, 2), options.stacks));
  if (!lone || first.script != Script::european) return {Token::Kind::word, size};
  const char32_t letter = takeCharacter(text);
  return {lowered(letter) == letter ? Token::Kind::smallLetter : Token::Kind::capital, first.size};
}

}  // namespace

bool isPegLetters(std::string_view word, int stacks, std::string_view firsts) {
  const auto [low, high] = std::ranges::minmax(word);
  return stacks <= 10 && std::ranges::any_of(firsts, [=](char first) { return low >= first && high < first + stacks; });
}

std::size_t numberEndingAt(std::string_view text, bool zeroFraction) {
  if (text.size() < 2 || text.front() < '.') return 0;
  const std::string_view start = text.substr(0, 2);
  std::size_t size = start == "st" || start == "nd" || start == "rd" || start == "th" ? 2 : 0;
  if (zeroFraction && start == ".0") {
    size = std::min(text.find_first_not_of('0', 1), text.size());
    if (text.substr(size).starts_with("e+00")) size += 4;
  }
  return size == text.size() || (!isSmallLetter(text[size]) && !isDigit(text[size])) ? size : 0;
}

int valueOf(std::string_view digits) {
  constexpr int kMost = 100'000'000;
  int value = 0;
  for (std::size_t at = 0; at < digits.size() && isDigit(digits[at]); ++at)
    value = std::min(value * 10 + (digits[at] - '0'), kMost);
  return value;
}

std::uint64_t hashOfWords(std::string_view text) {
  std::uint64_t hash = 0;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    if (isWordByte(text[at]) && isWordByte(text[at + 1])) hash = mixed(hash, text[at] | ' ');
  }
  return hash;
}

std::uint64_t lookOf(std::string_view text) {
  std::uint64_t look = 0;
  for (const char byte : text) look += isBlank(byte) || isDigit(byte) ? 0 : mixed(0, byte);
  return look;
}

std::vector<int> commonest(std::span<const int> values, std::size_t most) {
  std::vector<int> uses(values.empty() ? 0 : std::ranges::max(values) + 1);
  std::vector<int> kept;
  for (const int value : values) {
    if (++uses[value] == 2) kept.push_back(value);
  }
  std::ranges::sort(kept, {}, [&uses](int value) { return std::pair(-uses[value], value); });
  kept.resize(std::min(kept.size(), most));
  return kept;
}

void requireWithinLimit(std::size_t tokens) {
  if (tokens > kMostTokens)
    reject("The text has more than the limit of {limit} numbers and names.", readable(Count(kMostTokens)));
}

/// Only lone characters and pairs of pegs are dense enough to matter.
void refuseOverlongList(std::string_view text, int stacks) {
  if (text.size() <= kMostTokens) return;
  std::size_t tokens = 0;
  for (std::size_t begin = 0, end = 0; begin < text.size() && tokens <= kMostTokens; begin = ++end) {
    while (end < text.size() && (isWordByte(text[end]) || isDigit(text[end]))) ++end;
    const std::string_view run = text.substr(begin, end - begin);
    if (run.size() == 1 || (run.size() == 2 && isPegLetters(run, stacks, "Aa1"))) tokens += run.size();
  }
  requireWithinLimit(tokens);
}

Tokens::Tokens(std::string_view text, const TokenOptions& options) : text_(text) {
  tokens_.reserve(text.size() * 2 / 3 + 1);
  int line = 0;
  for (std::uint32_t at = 0; at < text.size(); ++at) {
    if (isBlank(text[at])) continue;
    const auto [kind, length] = cutToken(text.substr(at), options);
    const std::string_view spelt = text.substr(at, length);
    const Token& previous = (*this)[size() - 1];
    Token token{kind, previous.end == at, at, static_cast<std::uint32_t>(at + length), 0, line};
    // In "to -2" the sign is part of a faulty peg, and none of the wording.
    if (token.isNumber() && token.glued && !previous.glued && isSign(size() - 1, "-")) {
      const Token& word = (*this)[size() - 2];
      if (word.isLongWord() && (word.sense.has(Cue::to) || word.sense.has(Cue::from))) token.kind = Token::Kind::word;
    }
    token.id = token.isNumber() ? valueOf(spelt) : ~static_cast<int>(hashOfWord(spelt) >> 33U);
    if (token.isWord()) token.sense = senseOf(spelt);
    if (kind == Token::Kind::word && token.sense.series != Series::none) token.kind = Token::Kind::name;
    if (kind == Token::Kind::sign) token.arrow = arrowOf(spelt);
    if (kind == Token::Kind::lineEnd) ++line;
    tokens_.push_back(token);
    at = token.end - 1;
  }
}

std::span<const Token> Tokens::between(int first, int end) const {
  first = std::clamp(first, 0, size());
  return std::span(tokens_).subspan(first, std::clamp(end, first, size()) - first);
}

std::string_view Tokens::blanksBefore(int index) const {
  const std::size_t begin = (*this)[index - 1].end;
  return text_.substr(begin, (index < size() ? (*this)[index].begin : text_.size()) - begin);
}

int Tokens::lineBegin(int index) const {
  while (!endsLine(index - 1)) --index;
  return index;
}

int Tokens::lineEnd(int index) const {
  while (!endsLine(index)) ++index;
  return index;
}

Sense Tokens::cuesIn(int first, int end) const {
  Sense sense;
  for (const Token& token : between(first, end)) sense.cues |= token.sense.cues;
  return sense;
}

}  // namespace stackyard::transcript
