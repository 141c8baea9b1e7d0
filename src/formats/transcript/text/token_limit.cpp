#include "formats/transcript/text/token_limit.hpp"

#include "core/characters.hpp"
#include "core/count.hpp"
#include "core/error.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

constexpr std::size_t kLookahead = 2;

bool endsWord(char byte) { return !isWordByte(byte) && !isDigit(byte); }

bool isPegDigit(char byte, int stacks) { return stacks < 10 && byte >= '1' && byte <= '0' + stacks; }

/// The numbers, lone letters and pairs of pegs that begin after the first byte and before the lookahead, but not the
/// parts of a date or a decimal.
[[gnu::noinline]] std::size_t countPlainTokens(std::string_view text, int stacks) {
  std::size_t tokens = 0;
  for (std::size_t at = 1; at + kLookahead < text.size(); ++at) {
    const char previous = text[at - 1];
    if (previous == 0 || !endsWord(previous)) continue;
    if (isDigit(text[at])) {
      const bool aloneOnLine = previous == '\n' && (text[at + 2] == '\n' || text[at + 2] == '\r');
      if (aloneOnLine && isPegDigit(text[at], stacks) && isPegDigit(text[at + 1], stacks)) ++tokens;
      if (previous != '.' && previous != ':' && previous != '-') ++tokens;
    } else if (isWordByte(text[at]) && endsWord(text[at + 1])) {
      ++tokens;
    } else if (isWordByte(text[at]) && endsWord(text[at + 2]) && isPegLetters(text.substr(at, 2), stacks)) {
      tokens += 2;
    }
  }
  return tokens;
}

}  // namespace

void requireWithinLimit(std::size_t tokens) {
  if (tokens > kMostTokens)
    reject("The text has more than the limit of {limit} numbers and names.", readable(Count(kMostTokens)));
}

void refuseOverlongList(std::string_view text, int stacks) {
  // At their densest, two tokens take three bytes.
  if (text.size() <= kMostTokens / 2 * 3) return;
  // WebAssembly optimises a function only between calls, so each call gets a block.
  constexpr std::size_t kBlock = 1U << 16U;
  std::size_t tokens = countPlainTokens(concat("\n", text.substr(0, 1 + kLookahead)), stacks);
  for (std::size_t at = 0; at < text.size(); at += kBlock) {
    tokens += countPlainTokens(text.substr(at, 1 + kBlock + kLookahead), stacks);
    requireWithinLimit(tokens);
  }
  requireWithinLimit(tokens + countPlainTokens(concat(text.substr(text.size() - 1 - kLookahead), "\n\n"), stacks));
}

}  // namespace stackyard::transcript
