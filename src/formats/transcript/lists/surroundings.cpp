// What the text around a list says about it: its heading, and reasons to ask rather than to judge.
#include <algorithm>
#include <map>

#include "core/ranges.hpp"
#include "formats/lines.hpp"
#include "formats/transcript/lists/lists.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

/// Whether the token is the number in "3 discs", "discs: 3" or "n = 3", but not in "3 discs to B".
bool statesSize(const Tokens& tokens, int token) {
  if (tokens[token].id <= 0 || tokens.isSign(token + 1, "-+/")) return false;
  const Sense noun = tokens[token + 1].sense;
  if (noun.has(Cue::items) || (tokens[token].id == 1 && noun.has(Cue::item) && !tokens[token + 2].isWord()))
    return !tokens[token + 2].sense.has(Cue::to) && !tokens.isSign(token - 1, "-");
  int word = token - 1;
  while (word > token - 4 && tokens[word].kind == Token::Kind::sign && !tokens.isSign(word, "([-")) --word;
  const bool named =
      tokens[word].sense.has(Cue::items) || (isSameWord(tokens.spelling(word), "n") && !tokens[word - 1].isNumber());
  return named && word < token - 1 && !tokens[token + (tokens.isSign(token + 1, ",") ? 2 : 1)].isNumber();
}

/// A word such as "answer" shortly before a colon, or on a short line. "Moves" needs an equals sign or a word such as
/// "final", and "Answer: 7" heads no list.
bool headsAnswer(const Tokens& tokens, int token, bool isFinal) {
  constexpr int kMostWords = 4;
  if (!tokens[token].sense.has(Cue::answer) || tokens[token - 1].isNumber()) return false;
  if (tokens.spelling(token).ends_with("oves") && !tokens.isSign(token + 1, "=") && !isFinal) return false;
  int end = token + 1;
  while (!tokens.endsLine(end) && !tokens.isSign(end, ":=>{.")) ++end;
  if (tokens.isSign(end, ":=>{")) {
    return tokens.wordsIn(token + 1, end) <= kMostWords && (!tokens[end + 1].isNumber() || !tokens.endsLine(end + 2));
  }
  return end < tokens.size() && tokens.endsLine(end) && tokens.wordsIn(tokens.lineBegin(token), end) <= kMostWords;
}

}  // namespace

Heading headingIn(std::string_view text) {
  constexpr std::size_t kReach = 500;
  const Tokens tokens(lastOf(text, kReach));
  // Only the last two lines with words speak of the list itself.
  int first = tokens.size();
  for (int lines = 0; first > 0 && lines < 2; --first)
    lines += tokens.endsLine(first - 2) && tokens.wordsIn(first - 1, tokens.lineEnd(first - 1)) > 0 ? 1 : 0;
  const Sense cues = tokens.cuesIn(first, tokens.size());
  Heading heading{.corrects = cues.has(Cue::correction), .outlines = cues.has(Cue::items) && cues.has(Cue::to)};
  for (int token = 0; token < tokens.size(); ++token) {
    if (token >= first && !cues.has(Cue::more) && headsAnswer(tokens, token, heading.corrects)) heading.answers = true;
    if (!statesSize(tokens, token)) continue;
    heading.sizes.push_back(tokens[token].id);
    if (tokens.cuesIn(token, tokens.lineEnd(token)).has(Cue::to)) heading.parts.push_back(tokens[token].id);
  }
  heading.explains = cues.has(Cue::explanation) && !heading.answers;
  return heading;
}

Text crashIn(std::string_view text) {
  constexpr std::size_t kReach = 2000;
  constexpr std::size_t kLongestLine = 120;
  static const std::vector kSigns = split(
      "Traceback (most recent|Exception in thread|Unhandled exception|Segmentation fault|core dumped|panicked at|"
      "panic: |stack overflow|terminate called|Fatal error|: error: |RecursionError|RangeError|TypeError|NameError|"
      "ReferenceError|SyntaxError|StackError|StackOverflow|Backtrace",
      '|');
  const std::string ends = concat(firstOf(text, kReach), text.size() > kReach ? lastOf(text, kReach) : "");
  if (std::ranges::none_of(kSigns, [&](std::string_view sign) { return ends.contains(sign); })) return {};
  const std::string_view last = trim(trim(text).substr(trim(text).rfind('\n') + 1));
  return tr("The program crashed, and its last line is \"{line}\".", withoutControls(firstOf(last, kLongestLine)));
}

Text sourceCodeIn(std::string_view text) {
  constexpr std::size_t kReach = 4000;
  // A caret stands for the start of a line.
  static const std::vector kSigns = split(
      "^def |^return|^#include|^#!/|^<?php|^import |^public |^static |^void |^int |^function |^func |^fn |^sub |"
      "^const |^let |^if |^if(|^else|^print|^puts |^echo |^write(|^package |^using |^(define|^(if |cout|console.log|"
      "System.out| :-|-1,|- 1,|- 1) ",
      '|');
  std::string plain;
  for (Lines lines(firstOf(text, kReach)); lines.next();) plain += concat("^", trim(lines.text()));
  if (std::ranges::count_if(kSigns, [&](std::string_view sign) { return plain.contains(sign); }) < 2) return {};
  return tr("This is a program's source code, not its output: run it, or use the Code tab.");
}

Text unreadAnswerIn(std::string_view rest) {
  constexpr std::size_t kReach = 2000;
  constexpr int kFewestValues = 6;
  const std::string plain = lowercase(firstOf(rest, kReach));
  for (const std::string_view heading : {"final answer", "<answer>", "moves =", "moves=["}) {
    if (!plain.contains(heading)) continue;
    const Tokens tokens(rest.substr(plain.find(heading), plain.size() - plain.find(heading)));
    const int values = tokens.valuesIn(0, tokens.size());
    const bool empty = tokens.spelling(0, std::min(tokens.size() - 1, 8)).contains("[]");
    if (empty || (values >= kFewestValues && values > 2 * tokens.wordsIn(0, tokens.size())))
      return tr("The text's final answer has no moves that could be read.");
  }
  return {};
}

Text nearMissAmong(const UnreadLines& lines, std::string_view text, std::span<const Match> moves,
                   const NameTable& labels) {
  const std::span opening = moves.first(std::min<std::size_t>(moves.size(), 16));
  const Match& model = moves[moves.size() / 2];
  const std::string_view lead = text.substr(model.begin, model.pegsAt - model.begin);
  // What comes regularly is a dump or a picture.
  std::map<std::uint64_t, std::size_t> alike;
  for (const auto& [number, line] : lines) ++alike[hashOfWords(line)];
  for (const auto& [number, line] : lines) {
    if (const std::size_t count = alike[hashOfWords(line)]; count > 2 || count * 2 >= moves.size()) continue;
    const Tokens tokens(firstOf(line, 200));
    int named = 0;
    bool begunAlike = false;
    for (int token = 0; token < tokens.size(); ++token) {
      named += contains(opening, labels.find(tokens.spelling(token)), &Match::to) ? 1 : 0;
      begunAlike |= tokens.wordsIn(0, token + 1) > 1 && hashOfWords(tokens.spelling(0, token)) == hashOfWords(lead);
    }
    if (named > 1 ? hashOfWords(line) == 0 && tokens.size() < 8 : begunAlike && !line.contains(':'))
      return tr("Line {number} looks like a move, but can't be read as one: {line}.", number, inQuotes(line));
  }
  return {};
}

Text muchUnread(const UnreadLines& lines, std::string_view text, std::span<const Match> moves, const MoveList& list,
                bool failsAtOnce) {
  const std::size_t senseless = std::ranges::count_if(list.moves, [](const ListedMove& one) {
    return one.move.from == one.move.to || std::max(one.move.from, one.move.to) == kNoSuchStack;
  });
  const std::string_view last = text.substr(moves.back().begin, moves.back().end - moves.back().begin);
  const std::size_t unread = std::ranges::count_if(lines, [&](const auto& line) {
    return std::ranges::any_of(line.second, isDigit) || line.second.contains(last.substr(last.rfind('\n') + 1));
  });
  const bool stray = moves[0].item == kUnstated && (senseless > 0 || failsAtOnce) && unread * 2 >= moves.size();
  if (!stray && (senseless < 2 || senseless * 3 < moves.size())) return {};
  return tr("Only a small part of the text could be read as moves. Print a line for each move, or give its pattern.");
}

}  // namespace stackyard::transcript
