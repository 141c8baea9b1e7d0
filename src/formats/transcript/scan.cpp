#include "formats/transcript/scan.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <span>

#include "core/characters.hpp"
#include "core/ranges.hpp"
#include "core/strings.hpp"
#include "formats/decode.hpp"
#include "formats/transcript/lexicon.hpp"
#include "formats/transcript/pieces.hpp"
#include "formats/transcript/token_limit.hpp"

namespace stackyard::transcript {
namespace {

/// Larger numbers, and negative ones, name no peg or disc, and are all read as this.
constexpr int kHuge = 99'999'999;
constexpr std::size_t kContext = 120;

std::uint32_t hashOf(std::string_view text) { return static_cast<std::uint32_t>(std::hash<std::string_view>{}(text)); }

/// Folded, with blanks only between words, and with runs such as "----" cut to one.
std::string normalized(std::string_view part) {
  std::string text;
  char32_t previous = 0;
  bool blank = false;
  for (std::string_view rest = part; !rest.empty();) {
    const char32_t character = takeCharacter(rest);
    const bool letter = scriptOf(character) != Script::none;
    if (character > ' ' && (letter || character != previous)) {
      if (blank && letter && scriptOf(previous) != Script::none) text += ' ';
      appendCharacter(text, character);
      previous = character;
    }
    blank = character <= ' ';
  }
  return folded(text);
}

std::uint32_t hashOfWords(std::string_view part) {
  std::uint32_t sum = 0;
  for (const std::string& word : wordsIn(part)) sum += hashOf(word);
  return sum;
}

}  // namespace

/// Programs repeat themselves, so each different run of letters and each different gap is looked into only once.
class Scanner {
 public:
  Scanner(Scan& scan, const ScanOptions& options) : scan_(scan), options_(options), text_(scan.text_) {
    for (const std::string& name : options.pegWords) {
      if (std::ranges::all_of(name, isWordByte) || !isWordByte(name.front())) continue;
      phrases_.push_back(name);
    }
    std::ranges::sort(phrases_, std::greater(), &std::string_view::size);
  }

  void run() {
    for (std::size_t at = 0; at < text_.size();) {
      if (isDigit(text_[at])) {
        at = takeNumber(at);
      } else if (isWordByte(text_[at])) {
        at = takeRun(at);
      } else {
        at += at == lastEnd_ ? skipExpectedGap() : 1;
      }
    }
    add(text_.size(), text_.size(), kHuge);
    countMissingValuesAsNumbers();
  }

 private:
  struct Piece {
    std::uint32_t offset;
    std::uint32_t size;
    TokenValue label;
  };

  struct Run {
    std::uint32_t firstPiece = 0;
    std::uint32_t pieces = 0;
    /// As in "1st" and "2nd".
    bool ordinalEnding = false;
    /// As in the Turkish "A'dan" and "B'den".
    bool caseEnding = false;
    /// A peg's role, which may go on with a number, as in "aux1" and "aux2".
    bool namesRole = false;
  };

  /// A gap as it is spelt.
  struct RawGap {
    int gap = 0;
    /// The one that followed it last time, if that is self-contained.
    int successor = NameTable::kAbsent;
    bool selfContained = false;
  };

  [[nodiscard]] char at(std::size_t index) const { return index < text_.size() ? text_[index] : '\n'; }

  /// A date or a time of day is one token, whose small numbers mustn't pass for pegs.
  [[nodiscard]] std::size_t endOfStamp(std::size_t begin, std::size_t end) const {
    const char sign = end - begin == 4 ? '-' : ':';
    if (at(end) != sign || !isDigit(at(end + 1)) || !isDigit(at(end + 2)) || at(end + 3) != sign ||
        !isDigit(at(end + 4)))
      return end;
    while (isDigit(at(end)) || (std::string_view("-:.").contains(at(end)) && isDigit(at(end + 1))) ||
           (at(end) == ',' && isDigit(at(end + 1)) && isDigit(at(end + 2)) && isDigit(at(end + 3)))) {
      ++end;
    }
    return end;
  }

  std::size_t takeNumber(std::size_t begin) {
    int value = text_[begin] - '0';
    std::size_t end = begin + 1;
    for (; !options_.everyDigit && isDigit(at(end)); ++end) value = std::min(value * 10 + (text_[end] - '0'), kHuge);
    if (const std::size_t stamp = endOfStamp(begin, end); stamp != end) {
      add(begin, stamp, kHuge);
      return stamp;
    }
    const bool negative = at(begin - 1) == '-' && std::string_view(" ,([").contains(at(begin - 2)) && at(end) != '-';
    add(negative ? begin - 1 : begin, end, negative ? kHuge : value);
    return end;
  }

  /// The end of the name of several words that begins here, or 0.
  [[nodiscard]] std::size_t endOfPhrase(std::size_t begin) const {
    for (const std::string_view phrase : phrases_) {
      const std::size_t end = begin + phrase.size();
      const bool mayFit = end <= text_.size() && !isWordByte(at(end));
      if (mayFit && folded(text_.substr(begin, phrase.size())) == phrase) return end;
    }
    return 0;
  }

  std::size_t takeRun(std::size_t begin) {
    if (const std::size_t end = endOfPhrase(begin); end != 0) {
      add(begin, end, labelOf(text_.substr(begin, end - begin)));
      return end;
    }
    std::size_t end = begin + 1;
    while (isWordByte(at(end))) ++end;
    const Run run = runFor(text_.substr(begin, end - begin));
    if (run.namesRole && isDigit(at(end))) {
      while (isDigit(at(end))) ++end;
      add(begin, end, labelOf(text_.substr(begin, end - begin)));
    } else if (isEnding(run, begin)) {
      lastEnd_ = end;
    } else if (!isTag(begin, end) && !isKey(run, begin, end)) {
      for (const Piece& piece : std::span(pieces_).subspan(run.firstPiece, run.pieces)) {
        add(begin + piece.offset, begin + piece.offset + piece.size, piece.label);
      }
    }
    return end;
  }

  /// As the letter in "d1" or "T3" is, but not those in "A1C".
  [[nodiscard]] bool isTag(std::size_t begin, std::size_t end) const {
    return end == begin + 1 && isDigit(at(end)) && !isDigit(at(begin - 1)) && !isWordByte(at(end + 1));
  }

  /// As in `n=1` and `"src": 0`. A letter that often names a peg is none, nor is a word that heads a list.
  [[nodiscard]] bool isKey(const Run& run, std::size_t begin, std::size_t end) const {
    if (!run.namesRole && (end != begin + 1 || text_[begin] < 'd' || text_[begin] > 'w')) return false;
    const auto skip = [&](std::string_view bytes, std::size_t most) {
      for (; most > 0 && bytes.contains(at(end)); --most) ++end;
    };
    skip("\"' ", 1);
    if (at(end) != ':' && at(end) != '=') return false;
    ++end;
    skip("\"' ", 2);
    if (!isDigit(at(end))) return false;
    skip("0123456789", 2);
    skip(", ", 2);
    return !isDigit(at(end));
  }

  /// Endings vary with what they follow, so they belong to the token rather than to the gap.
  [[nodiscard]] bool isEnding(const Run& run, std::size_t begin) const {
    if (scan_.tokens_.empty()) return false;
    if (begin == lastEnd_) return run.ordinalEnding;
    const char joint = at(lastEnd_);
    const bool name =
        run.pieces > 0 && (static_cast<unsigned char>(text_[begin]) < 0x80 || !scan_.tokens_.back().isNumber());
    return begin == lastEnd_ + 1 && run.caseEnding && (joint == '\'' || (!name && (joint == ':' || joint == '-')));
  }

  TokenValue labelOf(std::string_view word) {
    return -1 - scan_.words_.intern(isOneCharacter(word) ? std::string(word) : folded(word));
  }

  const Run& runFor(std::string_view text) {
    const auto index = static_cast<std::size_t>(runTexts_.intern(text));
    if (index < runs_.size()) return runs_[index];
    Run& run = runs_.emplace_back(static_cast<std::uint32_t>(pieces_.size()));
    for (const std::string_view piece : tokensWithin(text, options_)) {
      pieces_.emplace_back(piece.data() - text.data(), piece.size(), labelOf(piece));
      ++run.pieces;
    }
    run.ordinalEnding = contains(std::array{"st", "nd", "rd", "th", "er", "re", "e", "ème", "º", "ª"}, text);
    run.caseEnding = text.size() <= 6 && folded(text) == text;
    const auto meaning = run.pieces == 1 ? meaningOf(folded(text)) : std::nullopt;
    run.namesRole = meaning && meaning->series == Series::role;
    return run;
  }

  int gapFor(std::string_view raw, bool breaksAnyway) {
    const std::size_t firstBreak = raw.find('\n');
    Gap gap{.breaks = breaksAnyway || firstBreak != std::string_view::npos};
    gap.head = normalized(firstOf(raw.substr(0, firstBreak), kContext));
    gap.tail = normalized(lastOf(raw.substr(raw.rfind('\n') + 1), kContext));
    const std::string key = gap.breaks ? concat(gap.head, "\n", gap.tail) : raw.empty() ? "" : " " + gap.tail;
    const auto index = static_cast<std::size_t>(gapKeys_.intern(key));
    if (index == scan_.gaps_.size()) {
      gap.headWords = hashOfWords(gap.head);
      gap.tailWords = hashOfWords(gap.tail);
      gap.lead = hashOf(gap.tail) + (gap.breaks ? 1 : 0);
      scan_.gaps_.push_back(std::move(gap));
    }
    return static_cast<int>(index);
  }

  /// Whether the gap has no word that could belong to a token, such as an ending, a tag or part of a phrase.
  [[nodiscard]] bool isSelfContained(std::string_view raw) const {
    if (raw.size() < 2 || !phrases_.empty() || isWordByte(raw.front()) || isWordByte(raw.back())) return false;
    return raw.front() <= ' ' || !isWordByte(raw[1]);
  }

  /// How far to go on after a token: over the whole gap if it is the one that came here last time, or else by a byte.
  std::size_t skipExpectedGap() {
    const int expected = lastRawGap_ == NameTable::kAbsent ? lastRawGap_ : rawGaps_[lastRawGap_].successor;
    if (expected == NameTable::kAbsent || !text_.substr(lastEnd_).starts_with(rawTexts_[expected])) return 1;
    expectedEnd_ = lastEnd_ + rawTexts_[expected].size();
    return expectedEnd_ - lastEnd_;
  }

  int knownGapFor(std::size_t end) {
    if (end == expectedEnd_) {
      lastRawGap_ = rawGaps_[lastRawGap_].successor;
      return rawGaps_[lastRawGap_].gap;
    }
    const std::string_view raw = text_.substr(lastEnd_, end - lastEnd_);
    const int index = rawTexts_.intern(raw);
    if (index == std::ssize(rawGaps_))
      rawGaps_.push_back({.gap = gapFor(raw, false), .selfContained = isSelfContained(raw)});
    if (lastRawGap_ != NameTable::kAbsent && rawGaps_[index].selfContained) rawGaps_[lastRawGap_].successor = index;
    lastRawGap_ = index;
    return rawGaps_[index].gap;
  }

  /// In a text of numbers, "None" stands where one should, and its line is as much a move as the others.
  void countMissingValuesAsNumbers() {
    std::vector<bool> missing(scan_.words_.size());
    for (int word = 0; word < scan_.words_.size(); ++word) {
      const auto meaning = meaningOf(scan_.words_[word]);
      missing[word] = meaning && meaning->series == Series::nothing;
    }
    std::vector<Token>& tokens = scan_.tokens_;
    if (!contains(missing, true)) return;
    if (std::ranges::count_if(tokens, &Token::isNumber) * 4 < std::ssize(tokens) * 3) return;
    for (int token = 0; token < scan_.size(); ++token) {
      const bool alone = scan_.gapBefore(token).breaks && scan_.gapBefore(token + 1).breaks;
      if (!tokens[token].isNumber() && missing[-1 - tokens[token].label] && !alone) tokens[token].label = kHuge;
    }
  }

  /// Reserves what the rest of the text will need at the rate so far, since doubling would waste hundreds of megabytes.
  void makeRoom(std::size_t scanned) {
    constexpr std::size_t kEnoughToTell = 4096;
    const std::size_t tokens = scan_.tokens_.size();
    if (tokens < kEnoughToTell) return;
    requireWithinLimit(tokens);
    const std::uint64_t expected = std::uint64_t{tokens} * text_.size() / scanned;
    scan_.tokens_.reserve(static_cast<std::size_t>(std::min<std::uint64_t>(expected + expected / 8, kMostTokens + 1)));
  }

  void add(std::size_t begin, std::size_t end, TokenValue label) {
    std::vector<Token>& tokens = scan_.tokens_;
    const std::string_view raw = text_.substr(lastEnd_, begin - lastEnd_);
    // The text's two ends count as line breaks.
    const int gap = tokens.empty() ? gapFor(concat("\n", raw), true)
                    : begin == end ? gapFor(raw, true)
                                   : knownGapFor(begin);
    if (tokens.size() > 1 && tokens.back().gap == gap) tokens.back().column = tokens[tokens.size() - 2].column + 1;
    if (tokens.size() == tokens.capacity()) makeRoom(end);
    tokens.emplace_back(begin, end, label, gap);
    lastEnd_ = end;
  }

  Scan& scan_;
  const ScanOptions& options_;
  std::string_view text_;
  /// The longest first.
  std::vector<std::string_view> phrases_;
  std::size_t lastEnd_ = 0;
  NameTable runTexts_;
  std::vector<Run> runs_;
  std::vector<Piece> pieces_;
  NameTable rawTexts_;
  std::vector<RawGap> rawGaps_;
  int lastRawGap_ = NameTable::kAbsent;
  /// Where the expected gap ended, when it last came.
  std::size_t expectedEnd_ = 0;
  NameTable gapKeys_;
};

Scan::Scan(std::string_view text, const ScanOptions& options) : text_(text) { Scanner(*this, options).run(); }

std::string Scan::spelling(TokenValue label) const {
  return label >= 0 ? concat(label) : std::string(words_[-1 - label]);
}

std::string_view Scan::between(int first, int second) const {
  return lastOf(text_.substr(tokens_[first].end, tokens_[second].begin - tokens_[first].end), kContext);
}

std::string_view Scan::before(int index) const {
  const std::string_view text = lastOf(text_.substr(0, tokens_[index].begin), kContext / 2);
  return text.substr(text.find_last_of("\n0123456789") + 1);
}

bool Scan::onOneLine(int first, int second) const {
  for (int index = first + 1; index <= second; ++index) {
    if (gapBefore(index).breaks) return false;
  }
  return true;
}

}  // namespace stackyard::transcript
