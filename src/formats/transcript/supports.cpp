#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "formats/transcript/lexicon.hpp"
#include "formats/transcript/naming.hpp"
#include "formats/transcript/readers.hpp"

namespace stackyard::transcript {
namespace {

/// The letters that stand before a number as part of one name: "d" in "d1", "disk" in "disk_1".
std::string tagOf(const Scan& scan, int token) {
  if (!scan[token].isNumber()) return {};
  std::string_view text = scan.before(token);
  if (text.ends_with('_') || text.ends_with('-')) text.remove_suffix(1);
  return lowercase(text.substr(text.find_last_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ") + 1));
}

class SupportReader {
 public:
  SupportReader(const Scan& scan, Replayer& replayer) : scan_(scan), replayer_(replayer) {}

  /// The actions are the lines with three names, the first of them a disc's. The first disc must leave or land on
  /// another.
  bool findActions() {
    constexpr int kTokensBeforeFirst = 200;
    for (int token = 0; token < scan_.size() && (token < kTokensBeforeFirst || !actions_.empty()); ++token) {
      if (tag_.empty() && isCue(tagOf(scan_, token), Cue::item)) tag_ = tagOf(scan_, token);
      if (!isDisc(token) || token + 2 >= scan_.size() || !scan_.onOneLine(token, token + 2)) continue;
      if (actions_.empty() && !isDisc(token + 1) && !isDisc(token + 2)) return false;
      actions_.push_back({token, token + 1, token + 2});
      token += 2;
    }
    const auto namesPeg = [this](const Action& action) { return !isDisc(action[1]) || !isDisc(action[2]); };
    return std::ranges::any_of(actions_, namesPeg);
  }

  Transcript read(const Reading& request) {
    PegLabels labels;
    std::vector<Extent> extents;
    for (const Action& action : actions_) {
      for (const int token : {action[1], action[2]}) {
        if (!isDisc(token)) labels.count(scan_[token].label);
      }
      extents.push_back({scan_[action[0]].begin, scan_[action[2]].end});
    }
    shift_ = scan_[actions_.front()[0]].label == 0 ? 1 : 0;
    const auto build = [this](const PegLabels& named) { return follow(named); };
    const Naming naming = namePegs(scan_, labels, build, replayer_, request.pegs).front();
    const std::vector<RawMove> moves = follow(naming.labels);
    Transcript read = transcriptOf(scan_.text(), replayer_, moves, extents,
                                   tr("fields: disc, what it lies on, what it lands on; pegs {names}", naming.words));
    read.list.objection = objection_;
    read.reading.value = writeReading({.pegs = naming.request}, read.puzzle->family());
    return read;
  }

 private:
  /// The tokens of the disc, what it leaves and what it lands on.
  using Action = std::array<int, 3>;

  [[nodiscard]] bool isDisc(int token) const { return !tag_.empty() && tagOf(scan_, token) == tag_; }
  [[nodiscard]] int discAt(int token) const { return scan_[token].label + shift_; }

  /// Why the action's supports aren't what it says, which the simulator, knowing only pegs, wouldn't notice.
  [[nodiscard]] Text faultOf(const Action& action, const RawMove& move, const Position& position) const {
    const Stack& source = position[move.from];
    const bool lies =
        isDisc(action[1]) ? source.size() > 1 && source[source.size() - 2] == discAt(action[1]) : source.size() == 1;
    if (!lies) return tr("Disc {disc} doesn't lie directly on what the line says it does.", move.item);
    const Stack& target = position[move.to];
    if (isDisc(action[2]) && target.back() != discAt(action[2])) {
      return tr("Disc {disc} can't land on disc {support}, which lies under disc {top}.", move.item, discAt(action[2]),
                target.back());
    }
    if (isDisc(action[2]) || target.empty()) return {};
    return tr("Disc {disc} can't land on the bare peg {peg}, which holds disc {top}.", move.item, letterName(move.to),
              target.back());
  }

  std::vector<RawMove> follow(const PegLabels& labels) {
    std::vector<RawMove> moves;
    moves.reserve(actions_.size());
    for (const Action& action : actions_) moves.push_back({.item = discAt(action[0])});
    Position position = numberedStart(replayer_.puzzleFor(moves));
    const auto pegOf = [&](int token) {
      const int peg = isDisc(token) ? stackHolding(position, discAt(token)) : labels.pegOf(scan_[token].label);
      return peg == kUnstated ? kNoSuchStack : peg;
    };
    objection_.reset();
    for (std::size_t index = 0; index < moves.size(); ++index) {
      RawMove& move = moves[index];
      move.from = pegOf(actions_[index][1]);
      move.to = pegOf(actions_[index][2]);
      if (std::max(move.from, move.to) >= replayer_.stacks()) continue;
      Stack& source = position[move.from];
      if (source.empty() || source.back() != move.item) continue;
      if (Text fault = faultOf(actions_[index], move, position); !fault.empty() && !objection_) {
        objection_.emplace(index, std::move(fault));
      }
      source.pop_back();
      position[move.to].push_back(move.item);
    }
    return moves;
  }

  const Scan& scan_;
  Replayer& replayer_;
  std::string tag_;
  int shift_ = 0;
  std::vector<Action> actions_;
  std::optional<std::pair<std::size_t, Text>> objection_;
};

}  // namespace

std::optional<Transcript> readSupports(const Scan& scan, Replayer& replayer, const Reading& request) {
  SupportReader reader(scan, replayer);
  if (!request.fields.empty() || !reader.findActions()) return std::nullopt;
  return reader.read(request);
}

}  // namespace stackyard::transcript
