#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/name_table.hpp"

namespace stackyard::transcript {

/// A token's value: a number as itself, or a word as −1 − its index among the scan's words.
using TokenValue = int;

/// A piece of text that may be an argument of a format string: a number, a lone letter or a peg's name.
struct Token {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  TokenValue label = 0;
  /// The gap before it.
  int gap = 0;
  /// How many gaps in a row, back from here, equal the one after it: its column in a table.
  int column = 0;

  [[nodiscard]] bool isNumber() const { return label >= 0; }
};

/// The fixed text between two tokens, without regard to case, padding, or whole lines within it.
struct Gap {
  /// The part on the line of the token before, and that on the line of the token after; the same without a break.
  std::string head;
  std::string tail;
  bool breaks = false;
  /// Hashes of the words alone in each part, 0 for none, and of all of the tail.
  std::uint32_t headWords = 0;
  std::uint32_t tailWords = 0;
  std::uint32_t lead = 0;
};

struct ScanOptions {
  /// Folded words and phrases that name pegs, besides those of the lexicon.
  std::vector<std::string> pegWords;
  /// Lone letters that are words of the sentence, and no tokens.
  std::vector<std::string> fixedLetters;
  /// "AC" is two tokens if both are among this many letters.
  int stacks = 3;
  bool everyWord = false;
  /// "13" is two tokens.
  bool everyDigit = false;
};

/// A text as tokens and the gaps between them.
class Scan {
 public:
  /// The text must outlive the scan.
  Scan(std::string_view text, const ScanOptions& options);

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] int size() const { return static_cast<int>(tokens_.size()) - 1; }
  /// At `size()` there is an empty token for the end of the text.
  [[nodiscard]] const Token& operator[](int index) const { return tokens_[index]; }
  [[nodiscard]] const Gap& gapBefore(int index) const { return gaps_[tokens_[index].gap]; }
  /// A lone letter keeps its case; other words are folded.
  [[nodiscard]] std::string spelling(TokenValue label) const;

  /// The text between two tokens, or the end of it if that is long.
  [[nodiscard]] std::string_view between(int first, int second) const;
  /// A few words' worth of the token's line before it, back to the last number at most.
  [[nodiscard]] std::string_view before(int index) const;
  [[nodiscard]] bool onOneLine(int first, int second) const;

 private:
  friend class Scanner;

  std::string_view text_;
  std::vector<Token> tokens_;
  std::vector<Gap> gaps_;
  NameTable words_;
};

}  // namespace stackyard::transcript
