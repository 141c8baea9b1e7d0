#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/characters.hpp"
#include "formats/transcript/text/lexicon.hpp"

namespace stackyard::transcript {

constexpr bool isWordByte(char byte) {
  return static_cast<unsigned char>(byte) >= 0x80 || isSmallLetter(byte) || isCapitalLetter(byte);
}

/// Quotation marks and Markdown's emphasis part words as blanks do, and mean no more.
constexpr bool isBlank(char byte) {
  return byte == ' ' || byte == '\t' || byte == '*' || byte == '`' || byte == '"' || byte == '\'';
}

/// "AC" or "ac"
bool isPegLetters(std::string_view word, int stacks);
bool isOneCharacter(std::string_view text);
/// The length of an ending that leaves a number's value alone, as in "1st" and "1.000e+00".
std::size_t numberEndingAt(std::string_view text, bool zeroFraction);
/// The value of the digits, up to a hundred million.
int valueOf(std::string_view digits);

struct Token {
  /// The first four are *values*, which may stand for a peg.
  enum class Kind : std::uint8_t { number, capital, smallLetter, name, word, sign, lineEnd };

  Kind kind = Kind::sign;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  /// The same for tokens that differ only in case.
  int id = 0;
  int number = 0;
  /// From 0.
  int line = 0;
  Sense sense;
  /// In a table, the cues in its column's head.
  Sense head;

  [[nodiscard]] bool isValue() const { return kind <= Kind::name; }
  [[nodiscard]] bool isNumber() const { return kind == Kind::number; }
  [[nodiscard]] bool isWord() const { return kind > Kind::number && kind <= Kind::word; }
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
    return index < 0 || index >= size() ? kEdge : tokens_[index];
  }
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
  /// The line end after the token, or the token itself.
  [[nodiscard]] int lineEndFrom(int index) const;
  /// Of all the tokens from `first` to before `end`.
  [[nodiscard]] Sense cuesIn(int first, int end) const;
  [[nodiscard]] int wordsIn(int first, int end) const;

 private:
  static constexpr Token kEdge{.kind = Token::Kind::lineEnd, .id = -1};

  std::string_view text_;
  std::vector<Token> tokens_;
};

/// A running hash, for telling sequences of tokens or bytes apart.
constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  return (hash ^ (hash >> 29U) ^ value) * 0x9E3779B97F4A7C15U + 1;
}

/// The same for texts whose words are the same, but for letters that stand alone; 0 for a text without any.
std::uint64_t wordingOf(std::string_view text);

}  // namespace stackyard::transcript
