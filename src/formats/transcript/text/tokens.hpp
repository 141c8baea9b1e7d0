#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/characters.hpp"

namespace stackyard::transcript {

enum class Script : std::uint8_t {
  none,        ///< not a letter
  european,    ///< Latin, Greek or Cyrillic
  otherWords,  ///< any other that puts blanks between its words
  unspaced,    ///< ideographs, emoji, and Hangul, whose endings cling to a name
};

constexpr bool isWide(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }

struct Character {
  Script script = Script::none;
  /// In bytes.
  std::size_t size = 1;
};

Character firstWideCharacter(std::string_view text);

inline Character firstCharacter(std::string_view text) {
  const char byte = text.empty() ? ' ' : text.front();
  if (isWide(byte)) return firstWideCharacter(text);
  return {isSmallLetter(static_cast<char>(byte | ' ')) ? Script::european : Script::none};
}

/// In lower case; 0 unless the name is one letter.
char32_t letterOf(std::string_view name);

enum class Series : std::uint8_t {
  none,
  side,     ///< left, middle, right
  role,     ///< source, spare, target
  ordinal,  ///< first, second, …
  size,     ///< small, medium, large
  turn,     ///< anticlockwise at 0 and clockwise at 2, like left and right
  nothing,  ///< what a program prints for a missing value
};

enum class Cue : std::uint8_t {
  from,
  fromBehind,  ///< a word for "from" that follows its peg
  to,
  via,
  item,
  items,  ///< the plural
  step,
  filler,       ///< may stand between "disc" and its number
  whole,        ///< speaks of a tower rather than a disc
  task,         ///< in a title
  asking,       ///< in a prompt
  answer,       ///< heads a list that is meant to be judged
  correction,   ///< heads a list that replaces an earlier one
  explanation,  ///< heads a list that only goes over an earlier one
  more,         ///< heads the rest of a list
};

struct Sense {
  Series series = Series::none;
  /// Its place in the series.
  std::uint8_t index = 0;
  std::uint16_t cues = 0;

  [[nodiscard]] bool has(Cue cue) const { return (cues >> std::to_underlying(cue) & 1U) != 0; }
};

/// A running hash, for telling sequences of tokens or bytes apart.
constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  return (hash ^ (hash >> 29U) ^ value) * 0x9E3779B97F4A7C15U + 1;
}

/// The same for words that differ only in case.
std::uint64_t hashOfWord(std::string_view word);
bool isSameWord(std::string_view one, std::string_view other);
Sense senseOf(std::string_view word);
/// The length of the longest known word at the start of unspaced text, or 0.
std::size_t knownWordAt(std::string_view text);

/// −1 for left, anticlockwise, a minus or an arrow to the left; 1 for their opposites; otherwise 0.
int directionOf(std::string_view word);
/// 1 for an arrow to the right, −1 for one to the left; otherwise 0.
int arrowOf(std::string_view sign);

constexpr bool isWordByte(char byte) { return isWide(byte) || isSmallLetter(static_cast<char>(byte | ' ')); }

/// Quotation marks and Markdown's emphasis part words as blanks do, and mean no more.
constexpr bool isBlank(char byte) {
  return byte == ' ' || byte == '\t' || byte == '*' || byte == '`' || byte == '"' || byte == '\'';
}

/// "AC" or "ac", or such a word from other first letters.
bool isPegLetters(std::string_view word, int stacks, std::string_view firsts = "Aa");
/// The length of an ending that leaves a number's value alone, as in "1st" and "1.000e+00".
std::size_t numberEndingAt(std::string_view text, bool zeroFraction);
/// The value of the digits, up to a hundred million.
int valueOf(std::string_view digits);
/// The same for texts whose words are the same, but for letters that stand alone; 0 for a text without any.
std::uint64_t hashOfWords(std::string_view text);
/// A hash that disregards order, blanks and digits.
std::uint64_t lookOf(std::string_view text);

/// Up to `most` of the values that recur, none of which is negative.
std::vector<int> commonest(std::span<const int> values, std::size_t most);

/// A list of bare pairs takes about 80 bytes a token to check.
inline constexpr std::size_t kMostTokens = 17'000'000;
void requireWithinLimit(std::size_t tokens);
/// Throws for most texts with too many tokens, much sooner than reading them would.
void refuseOverlongList(std::string_view text, int stacks);

struct Token {
  /// The first four are *values*, which may stand for a peg.
  enum class Kind : std::uint8_t { number, capital, smallLetter, name, word, sign, lineEnd };

  Kind kind = Kind::sign;
  /// No blank comes before it.
  bool glued = false;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  /// A number's value. Other tokens have a negative one, which is the same for those that differ only in case.
  int id = -1;
  /// From 0.
  int line = 0;
  /// As `arrowOf` gives it.
  int arrow = 0;
  Sense sense{};
  /// In a table, the cues in its column's head.
  Sense head{};

  [[nodiscard]] bool isValue() const { return kind <= Kind::name; }
  [[nodiscard]] bool isNumber() const { return kind == Kind::number; }
  [[nodiscard]] bool isWord() const { return kind > Kind::number && kind <= Kind::word; }
  /// More than a lone letter.
  [[nodiscard]] bool isLongWord() const { return kind == Kind::name || kind == Kind::word; }
  /// The same for values of one kind, and for other tokens that are the same.
  [[nodiscard]] int shape() const { return isValue() ? std::to_underlying(kind) : id; }
};

struct TokenOptions {
  /// For telling "AC" from a word; 0 leaves such words whole.
  int stacks = 0;
  /// Phrases that are pegs' names.
  std::vector<std::string> names;
  bool everyDigit = false;
  bool zeroFractions = false;
};

/// A short text, cut into numbers, words and signs. It refers to the text.
class Tokens {
 public:
  explicit Tokens(std::string_view text, const TokenOptions& options = {});

  [[nodiscard]] int size() const { return static_cast<int>(tokens_.size()); }
  /// A line end stands before the first token and after the last.
  [[nodiscard]] const Token& operator[](int index) const {
    return static_cast<std::size_t>(index) < tokens_.size() ? tokens_[index] : kEdge;
  }
  /// From `first` to before `end`, as far as there are any.
  [[nodiscard]] std::span<const Token> between(int first, int end) const;
  [[nodiscard]] std::span<Token> all() { return tokens_; }
  [[nodiscard]] std::string_view spelling(int index) const { return spelling(index, index); }
  [[nodiscard]] std::string_view spelling(int first, int last) const {
    return text_.substr((*this)[first].begin, (*this)[last].end - (*this)[first].begin);
  }
  /// Between this token and the one before.
  [[nodiscard]] std::string_view blanksBefore(int index) const;
  /// Whether the token is one of the signs.
  [[nodiscard]] bool isSign(int index, std::string_view signs) const {
    return (*this)[index].kind == Token::Kind::sign && signs.contains(spelling(index));
  }
  [[nodiscard]] bool endsLine(int index) const { return (*this)[index].kind == Token::Kind::lineEnd; }
  /// The first token of the line, and its line end.
  [[nodiscard]] int lineBegin(int index) const;
  [[nodiscard]] int lineEnd(int index) const;
  [[nodiscard]] Sense cuesIn(int first, int end) const;
  [[nodiscard]] int wordsIn(int first, int end) const {
    return static_cast<int>(std::ranges::count_if(between(first, end), &Token::isLongWord));
  }
  [[nodiscard]] int valuesIn(int first, int end) const {
    return static_cast<int>(std::ranges::count_if(between(first, end), &Token::isValue));
  }

 private:
  static constexpr Token kEdge{.kind = Token::Kind::lineEnd};

  std::string_view text_;
  std::vector<Token> tokens_;
};

}  // namespace stackyard::transcript
