#include "formats/transcript/snapshots.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "core/characters.hpp"
#include "core/strings.hpp"

namespace stackyard::transcript {
namespace {

/// A text that prints positions has its first within this many bytes.
constexpr std::size_t kOpening = 20'000;

using Listed = Snapshots::Peg;

Listed listedFrom(std::string_view text, std::size_t begin) {
  const std::size_t end = std::min(text.find_first_not_of("0123456789 ,\t", begin), text.size());
  Listed listed{.extent = {begin - 1, end}};
  const std::string_view numbers = text.substr(begin, end - begin);
  for (std::size_t at = numbers.find_first_of(kDigits); at != std::string_view::npos;
       at = numbers.find_first_of(kDigits, at)) {
    const std::size_t stop = std::min(numbers.find_first_not_of(kDigits, at), numbers.size());
    listed.discs.push_back(Count(parseInteger(numbers.substr(at, stop - at)).value_or(0)).toInt());
    at = stop;
  }
  return listed;
}

/// As in `[7] A -> C`: it heads a line, and what follows is no other list.
bool isCounter(std::string_view text, const Listed& listed) {
  if (listed.discs.size() != 1 || (listed.extent.begin > 0 && text[listed.extent.begin - 1] != '\n')) return false;
  const std::string_view rest = text.substr(listed.extent.end + 1);
  const std::size_t next = rest.find_first_not_of(" \t,");
  return next != std::string_view::npos && !std::string_view("\n[(|").contains(rest[next]);
}

/// `[3, 2]`
std::vector<Listed> inBrackets(std::string_view text) {
  std::vector<Listed> pegs;
  for (std::size_t at = text.find_first_of("[("); at != std::string_view::npos; at = text.find_first_of("[(", at + 1)) {
    Listed listed = listedFrom(text, at + 1);
    const bool closes = text.substr(listed.extent.end).starts_with(text[at] == '[' ? ']' : ')');
    if (closes && !isCounter(text, listed)) pegs.push_back(std::move(listed));
  }
  return pegs;
}

/// `A: 3 2`
std::vector<Listed> afterLetters(std::string_view text) {
  std::vector<Listed> pegs;
  for (std::size_t at = text.find_first_of(":=|", 1); at != std::string_view::npos;
       at = text.find_first_of(":=|", at + 1)) {
    const std::size_t letter = text.find_last_not_of(' ', at - 1);
    if (letter == std::string_view::npos || text[letter] < 'A' || text[letter] > 'J') continue;
    if (letter == 0 || text[letter - 1] < 'A') pegs.push_back(listedFrom(text, at + 1));
  }
  return pegs;
}

Stack discsOf(std::span<const Listed> position) {
  Stack discs;
  for (const Listed& peg : position) discs.insert(discs.end(), peg.discs.begin(), peg.discs.end());
  std::ranges::sort(discs);
  return discs;
}

bool arePositions(std::span<const Listed> pegs, std::size_t stacks) {
  if (pegs.size() < 2 * stacks) return false;
  const Stack discs = discsOf(pegs.first(stacks));
  if (discs.empty() || std::ranges::adjacent_find(discs) != discs.end()) return false;
  for (std::size_t first = stacks; first < pegs.size(); first += stacks) {
    if (discsOf(pegs.subspan(first, stacks)) != discs) return false;
  }
  return true;
}

/// Where the letter or digit stands that labels the list, as in `A: [3]`, `1 = [3]` or `A: 3`.
std::optional<std::size_t> labelOf(std::string_view text, const Listed& peg) {
  const std::size_t sign = text.find_last_of(":=|\n", peg.extent.begin);
  if (sign == 0 || sign == std::string_view::npos || text[sign] == '\n' || peg.extent.begin - sign > 2)
    return std::nullopt;
  const std::size_t label = text.find_last_not_of(" \"'", sign - 1);
  return label == std::string_view::npos || text[label] < '0' || text[label] > 'z' ? std::nullopt
                                                                                   : std::optional(label);
}

}  // namespace

Snapshots::Snapshots(std::string_view text, int stacks) : stacks_(stacks) {
  for (const auto find : {inBrackets, afterLetters}) {
    if (find(firstOf(text, kOpening)).size() < stacks_) continue;
    pegs_ = find(text);
    pegs_.resize(pegs_.size() - pegs_.size() % stacks_);
    if (arePositions(pegs_, stacks_)) break;
    pegs_.clear();
  }
  if (!std::ranges::all_of(pegs_, [text](const Peg& peg) { return labelOf(text, peg).has_value(); })) return;
  for (Peg& peg : pegs_) peg.extent.begin = *labelOf(text, peg);
}

void Snapshots::blankOut(std::string& text) const {
  for (const auto& [discs, extent] : pegs_)
    text.replace(extent.begin, extent.end - extent.begin, extent.end - extent.begin, '_');
}

std::optional<Transcript> Snapshots::read(std::string_view text, Replayer& replayer) const {
  if (pegs_.empty()) return std::nullopt;
  const Stack discs = discsOf(std::span(pegs_).first(stacks_));
  const int shift = discs.front() == 0 ? 1 : 0;
  const Position start = numberedStart(replayer.puzzle());
  std::map<int, int> pegOf;
  for (const int disc : discs) pegOf[disc] = replayer.infersSize() ? 0 : stackHolding(start, disc + shift);

  std::vector<RawMove> moves;
  std::vector<Extent> extents;
  std::optional<std::pair<std::size_t, Text>> objection;
  for (std::size_t first = 0; first < pegs_.size(); first += stacks_) {
    int changes = 0;
    for (int peg = 0; peg < replayer.stacks(); ++peg) {
      for (const int disc : pegs_[first + peg].discs) {
        const int from = std::exchange(pegOf[disc], peg);
        if (from == peg || from == kUnstated || changes++ > 0) continue;
        moves.push_back({from, peg, disc + shift});
        extents.push_back({pegs_[first].extent.begin, pegs_[first + stacks_ - 1].extent.end});
      }
    }
    if (changes > 1 && !objection)
      objection.emplace(moves.size() - 1, tr("Only one disc may move from one position to the next."));
  }
  Transcript transcript = transcriptOf(text, replayer, moves, extents, tr("the position after each move"));
  transcript.list.objection = objection;
  return transcript;
}

}  // namespace stackyard::transcript
