#include "formats/transcript/lists/doubts.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/strings.hpp"
#include "formats/lines.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

/// Calls `visit` with each whole line between two moves and its number, up to a few thousand.
template <class Visitor>
void forEachLineAmid(std::string_view text, std::span<const Match> moves, const Visitor& visit) {
  int left = 5000;
  for (std::size_t index = 1; index < moves.size() && left > 0; ++index) {
    if (moves[index].line <= moves[index - 1].line + 1) continue;
    const std::string_view gap = text.substr(moves[index - 1].end, moves[index].begin - moves[index - 1].end);
    const int first = moves[index].line - static_cast<int>(std::ranges::count(gap, '\n'));
    for (Lines lines(gap); lines.next() && left-- > 0;) {
      if (lines.number() > 1 && lines.text().end() != gap.end()) visit(trim(lines.text()), first + lines.number() - 1);
    }
  }
}

}  // namespace

Text crashIn(std::string_view text) {
  constexpr std::size_t kReach = 2000;
  constexpr std::size_t kLongestLine = 120;
  constexpr std::array kSigns{"Traceback (most recent",
                              "Exception in thread",
                              "Segmentation fault",
                              "core dumped",
                              "panicked at",
                              "stack overflow",
                              "RecursionError",
                              "RangeError",
                              "TypeError",
                              "ReferenceError",
                              "SyntaxError",
                              "StackOverflowError",
                              "terminate called"};
  const auto shows = [text](std::string_view sign) {
    return firstOf(text, kReach).contains(sign) || lastOf(text, kReach).contains(sign);
  };
  if (std::ranges::none_of(kSigns, shows)) return {};
  const std::string_view last = trim(trim(text).substr(trim(text).rfind('\n') + 1));
  return tr("The program crashed, and its last line is \"{line}\".", withoutControls(firstOf(last, kLongestLine)));
}

Text sourceCodeIn(std::string_view text) {
  constexpr std::size_t kReach = 4000;
  constexpr std::array kOpenings{"def ",      "return",      "#include",   "import ",  "public ", "static ",
                                 "void ",     "int ",        "function ",  "func ",    "fn ",     "if (",
                                 "if(",       "if n",        "else",       "print(",   "printf(", "cout",
                                 "std::cout", "console.log", "System.out", "package ", "using "};
  int code = 0;
  for (Lines lines(firstOf(text, kReach)); lines.next();) {
    code += std::ranges::any_of(
                kOpenings, [line = trim(lines.text())](std::string_view opening) { return line.starts_with(opening); })
                ? 1
                : 0;
  }
  return code < 2 ? Text() : tr("This is a program's source code, not its output: run it, or use the Code tab.");
}

Text unreadAnswerIn(std::string_view rest) {
  constexpr std::size_t kReach = 2000;
  constexpr int kFewestValues = 6;
  const std::string plain = lowercase(firstOf(rest, kReach));
  for (const std::string_view heading : {"final answer", "<answer>", "moves =", "moves=["}) {
    if (!plain.contains(heading)) continue;
    const Tokens tokens(rest.substr(plain.find(heading), plain.size() - plain.find(heading)));
    const int words = tokens.wordsIn(0, tokens.size());
    int values = 0;
    bool empty = false;
    for (int token = 0; token < tokens.size(); ++token) {
      values += tokens[token].isValue() ? 1 : 0;
      empty = empty || (token < 8 && tokens.isSign(token, "[") && tokens.isSign(token + 1, "]") &&
                        tokens.blanksBefore(token + 1).empty());
    }
    if (empty || (values >= kFewestValues && values > 2 * words))
      return tr("The text's final answer has no moves that could be read.");
  }
  return {};
}

Text nearMissAmid(std::string_view text, std::span<const Match> moves, const NameTable& labels) {
  constexpr std::size_t kEnough = 16;
  std::set<std::string_view> pegs;
  for (const Match& move : moves.first(std::min(moves.size(), kEnough))) pegs.insert(labels[move.to]);
  const Match& model = moves[moves.size() / 2];
  const std::string_view lead = text.substr(model.begin, std::max(model.pegsAt, model.begin) - model.begin);
  // What comes regularly is a dump or a picture.
  std::map<std::uint64_t, std::vector<std::pair<int, std::string_view>>> byWords;
  forEachLineAmid(text, moves,
                  [&](std::string_view line, int number) { byWords[wordingOf(line)].emplace_back(number, line); });
  for (const auto& [words, lines] : byWords) {
    if (lines.size() > 2 || lines.size() * 2 >= moves.size()) continue;
    const auto [number, line] = lines.front();
    const Tokens tokens(firstOf(line, 200));
    int named = 0;
    for (int token = 0; token < tokens.size(); ++token) named += pegs.contains(tokens.spelling(token)) ? 1 : 0;
    const auto wordsOf = [](std::string_view part) {
      std::string letters = lowercase(part);
      std::erase_if(letters, [](char byte) { return !isWordByte(byte); });
      return letters;
    };
    const bool begunAlike =
        named < 2 && Tokens(lead).wordsIn(0, 64) > 1 && wordsOf(line).starts_with(wordsOf(lead)) && !line.contains(':');
    if (begunAlike || (named > 1 && words == 0 && tokens.size() < 8)) {
      return tr("Line {number} looks like a move, but can't be read as one: {line}.", number, inQuotes(line));
    }
  }
  return {};
}

Text unreadAmid(std::string_view text, std::span<const Match> moves) {
  const std::string_view last = text.substr(moves.back().begin, moves.back().end - moves.back().begin);
  const std::string_view ending = last.substr(last.rfind('\n') + 1);
  std::size_t unread = 0;
  forEachLineAmid(text, moves, [&](std::string_view line, int /*number*/) {
    unread += std::ranges::any_of(line, isDigit) || line.contains(ending) ? 1 : 0;
  });
  if (unread * 2 < moves.size()) return {};
  return tr("Only a small part of the text could be read as moves. Print a line for each move, or give its pattern.");
}

}  // namespace stackyard::transcript
