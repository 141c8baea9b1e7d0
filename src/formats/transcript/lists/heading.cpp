#include <algorithm>
#include <optional>

#include "core/strings.hpp"
#include "formats/transcript/lists/lists.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

/// "3 discs", "discs: 3" or "n = 3", but not "2 discs from A to B".
std::optional<int> sizeStatedAt(const Tokens& tokens, int token) {
  if (!tokens[token].isNumber() || tokens[token].number == 0 || tokens.isSign(token + 1, "-+/")) return std::nullopt;
  const int noun = token + (tokens.isSign(token + 1, "-") ? 2 : 1);
  const bool counts = tokens[noun].sense.has(Cue::items) ||
                      (tokens[token].number == 1 && tokens[noun].sense.has(Cue::item) && !tokens[noun + 1].isWord());
  if (counts) {
    const Sense after = tokens.cuesIn(noun + 1, std::min(noun + 2, tokens.lineEndFrom(noun)));
    return after.has(Cue::to) || tokens.isSign(token - 1, "-") ? std::nullopt : std::optional(tokens[token].number);
  }
  int word = token - 1;
  while (word > token - 4 && tokens[word].kind == Token::Kind::sign && !tokens.isSign(word, "([-")) --word;
  const bool named =
      tokens[word].sense.has(Cue::items) || (lowercase(tokens.spelling(word)) == "n" && !tokens[word - 1].isNumber());
  const bool listed = tokens.isSign(token + 1, ",") && tokens[token + 2].isNumber();
  return named && word < token - 1 && !listed && !tokens[token + 1].isNumber() ? std::optional(tokens[token].number)
                                                                               : std::nullopt;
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
  int begin = token;
  while (!tokens.endsLine(begin - 1)) --begin;
  return end < tokens.size() && tokens.endsLine(end) && tokens.wordsIn(begin, end) <= kMostWords;
}

}  // namespace

Heading::Heading(std::string_view text) {
  constexpr std::size_t kReach = 500;
  text = lastOf(text, kReach);
  if (wordingOf(text) == 0 && !text.contains('=') && !text.contains('`')) return;
  const Tokens tokens(text);
  // Only the last two lines with words speak of the list itself.
  int first = tokens.size();
  for (int lines = 0; first > 0 && lines < 2; --first)
    lines += tokens.endsLine(first - 2) && tokens.wordsIn(first - 1, tokens.lineEndFrom(first - 1)) > 0 ? 1 : 0;
  const Sense cues = tokens.cuesIn(first, tokens.size());
  for (int token = first; token < tokens.size() && !cues.has(Cue::more); ++token) {
    answers = answers || headsAnswer(tokens, token, cues.has(Cue::correction));
  }
  corrects = cues.has(Cue::correction);
  explains = cues.has(Cue::explanation) && !answers;
  outlines = cues.has(Cue::items) && cues.has(Cue::to);
  fenced = lastOf(text, 80).contains("```");
  for (int token = 0; token < tokens.size(); ++token) {
    const auto size = sizeStatedAt(tokens, token);
    if (size) sizes.push_back(*size);
    if (size && tokens.cuesIn(token, tokens.lineEndFrom(token)).has(Cue::to)) parts.push_back(*size);
  }
}

}  // namespace stackyard::transcript
