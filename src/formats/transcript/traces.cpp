#include "formats/transcript/traces.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <span>
#include <vector>

namespace stackyard::transcript {
namespace {

/// The words around each token of a line, and which tokens are numbers. Indentation makes no difference.
using Wording = std::vector<std::uint32_t>;

/// Calls `visit` with the wording and the first and last token of each line that has tokens.
template <class Visitor>
void forEachLine(const Scan& scan, const Visitor& visit) {
  Wording wording;
  for (int first = 0, token = 0; token < scan.size(); ++token) {
    // Only an arrow may tell a return from a call.
    if (token == first) wording.push_back(scan.gapBefore(token).tail.contains('<') ? 1 : 0);
    wording.push_back(scan.gapBefore(token).tailWords + (scan[token].isNumber() ? 1 : 0));
    if (!scan.gapBefore(token + 1).breaks) continue;
    wording.push_back(scan.gapBefore(token + 1).headWords);
    visit(wording, first, token);
    wording.clear();
    first = token + 1;
  }
}

/// Each call for n discs is followed by two for n − 1.
bool runsAsCalls(std::span<const int> sizes, int least) {
  std::vector<int> awaited{sizes.front()};
  for (const int size : sizes) {
    if (awaited.empty() || awaited.back() != size) return false;
    awaited.pop_back();
    if (size > least) awaited.insert(awaited.end(), 2, size - 1);
  }
  return true;
}

/// Each return for n discs follows two for n − 1.
bool runsAsReturns(std::span<const int> sizes, int least) {
  std::vector<int> done;
  for (const int size : sizes) {
    const bool due = done.size() > 1 && done.back() == done[done.size() - 2];
    if (size != (due ? done.back() + 1 : least)) return false;
    if (due) done.resize(done.size() - 2);
    done.push_back(size);
  }
  return true;
}

/// The lines of one wording.
struct Group {
  std::vector<int> firstTokens;
  int tokens = 0;

  /// The fewest discs that these lines trace a call for, if they are a trace.
  [[nodiscard]] std::optional<int> leastTraced(const Scan& scan) const {
    // Fewer lines could match by chance.
    constexpr std::size_t kFewestLines = 7;
    for (int offset = 0; offset < tokens && firstTokens.size() >= kFewestLines; ++offset) {
      std::vector<int> sizes;
      sizes.reserve(firstTokens.size());
      for (const int first : firstTokens) sizes.push_back(scan[first + offset].label);
      const auto [least, most] = std::ranges::minmax(sizes);
      if (least >= 0 && most > least && (runsAsCalls(sizes, least) || runsAsReturns(sizes, least))) return least;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool liesAmid(const Group& other) const {
    return firstTokens.size() > 1 && firstTokens.front() < other.firstTokens.back() &&
           firstTokens.back() > other.firstTokens.front();
  }
};

std::set<Wording> tracesIn(const Scan& sample) {
  std::map<Wording, Group> groups;
  forEachLine(sample, [&groups](const Wording& wording, int first, int last) {
    groups[wording].firstTokens.push_back(first);
    groups[wording].tokens = last - first + 1;
  });
  std::set<Wording> traces;
  for (const auto& [wording, group] : groups) {
    const std::optional<int> least = group.leastTraced(sample);
    const auto mayBeMoves = [&](const Group& other) {
      // Lines for every disc but the smallest are moves out of order if the smallest has a wording of its own.
      const bool complements = least > 1 && other.firstTokens.size() > group.firstTokens.size();
      return other.tokens > 1 && other.liesAmid(group) && !complements && !other.leastTraced(sample);
    };
    if (least && std::ranges::any_of(groups | std::views::values, mayBeMoves)) traces.insert(wording);
  }
  return traces;
}

}  // namespace

void blankOutTraces(std::string& text, const Scan& sample, const ScanOptions& options) {
  const std::set<Wording> traces = tracesIn(sample);
  if (traces.empty()) return;
  const Scan scan(text, options);
  forEachLine(scan, [&](const Wording& wording, int first, int last) {
    if (!traces.contains(wording)) return;
    // From the line's start, since a key without its value would pass for a peg.
    const auto begin = static_cast<std::ptrdiff_t>(text.rfind('\n', scan[first].begin) + 1);
    std::fill(text.begin() + begin, text.begin() + scan[last].end, '_');
  });
}

}  // namespace stackyard::transcript
