#include "stage/proof_words.hpp"

#include "puzzles/hanoi/lengths.hpp"
#include "puzzles/hanoi/plans/shuffle.hpp"
#include "scenes/figures/proof_figures.hpp"
#include "scenes/hanoi/board.hpp"

namespace stackyard {
namespace {

using figures::notation;
using hanoi::Claim;
using hanoi::kDiscNoun;
using hanoi::TowerProof;

/// `readable` rounds a long number, and then the equation must say so.
Text equation(const Text& formula, const Count& value) {
  constexpr int kExactDigits = 24;

  return value < Count::power(10, kExactDigits) ? tr("{formula} = {value}", formula, readable(value))
                                                : tr("{formula} ≈ {value}", formula, readable(value));
}

/// "1 + 2 + … + 6"
Text sumUpTo(int last) {
  constexpr std::string_view kInFull = "1 + 2 + 3 + 4 + 5 + 6";
  constexpr int kTermsInFull = 6;
  return last > kTermsInFull ? notation("1 + 2 + … + #", {last}) : notation(kInFull.substr(0, 4 * last - 3));
}

}  // namespace

Text pileInWords(int round) {
  constexpr int kLongest = 12;
  constexpr int kEnd = 3;
  Texts discs;
  for (int height = 0; height < round; ++height) {
    if (round > kLongest && height == kEnd) {
      discs.push_back(verbatim("…"));
      height = round - kEnd;
    }
    discs.push_back(verbatim(hanoi::discAt(round, height)));
  }
  return withCommas(discs);
}

ProofWords::ProofWords(const TowerProof& proof, Claim claim, const Count& step)
    : proof_(proof),
      claim_(claim),
      discs_(proof.discs),
      round_(proof.roundAt(claim, step)),
      shuffle_(hanoi::movesInRounds(discs_ - 1)),
      from_(letterName(proof.from)),
      to_(letterName(proof.to)),
      largest_(named(kDiscNoun, discs_)) {}

Text ProofWords::title() const {
  switch (claim_) {
    case Claim::oneDisc:
    case Claim::classicTotal:
    case Claim::relaxedTotal:
      return tr("The claim");
    case Claim::forcedPosition:
      return tr("A position that no plan avoids");
    case Claim::towerBefore:
      return tr("Before the first move of {disc}", largest_);
    case Claim::largestMoves:
      return tr("One move for {disc}", largest_);
    case Claim::towerAfter:
      return tr("After the last move of {disc}", largest_);
    case Claim::recurrence:
      return tr("The recurrence");
    case Claim::closedForm:
      return tr("Doubling gives the formula");
    case Claim::emptyPeg:
      return tr("Disc {disc} needs an empty peg", round_);
    case Claim::moveAgain:
      return tr("The smaller discs must move again");
    case Claim::roundCost:
      return tr("Round {round} takes at least {moves}", round_, counted(round_, kMoveNoun));
    case Claim::shuffleSum:
      return tr("The shuffle is a staircase");
    case Claim::backwards:
      return tr("The same holds backwards");
    case Claim::shuffleOrder:
      return tr("The order that the shuffle leaves");
    case Claim::legalPour:
      return tr("Just what the unshuffle needs");
    case Claim::sameOrder:
      return tr("And so on, down to disc 1");
    case Claim::rectangle:
      break;
  }
  return tr("Two staircases make a rectangle");
}

Text ProofWords::argument() const { return claim_ < Claim::relaxedTotal ? classicArgument() : relaxedArgument(); }

Text ProofWords::classicArgument() const {
  const Text peg = hanoi::kPegNoun.word;
  const Text smaller = counted(discs_ - 1, kDiscNoun);
  const Text fewest = notation("T(#)", {discs_ - 1});
  const std::string spare = letterName(proof_.spare());
  switch (claim_) {
    case Claim::classicTotal:
      return tr(
          "No plan carries {discs} from {from} to {to} in fewer moves than this one. To see why, write T(n) for the "
          "fewest moves that carry a tower of n to another {peg}, and watch {disc}.",
          counted(discs_, kDiscNoun), from_, to_, peg, largest_);
    case Claim::forcedPosition:
      return sentences(
          {message(hanoi::kWhenDiscMoves, {discs_}),
           tr("So whenever it moves, the third {peg} holds a tower of {discs}. In this plan that is {name}.", peg,
              smaller, spare)});
    case Claim::towerBefore:
      return tr(
          "By then a tower of {discs} has gone from {from} to another {peg}. However that is done, it takes at least "
          "{fewest} moves.",
          smaller, from_, peg, fewest);
    case Claim::oneDisc:
    case Claim::largestMoves:
      return capitalized(tr(
          "{disc} has to get from {from} to {to}, so every plan moves it at least once. This plan moves it just once.",
          largest_, from_, to_));
    case Claim::towerAfter:
      return tr(
          "When it lands on {to} for the last time, the tower of {discs} again stands on another {peg}. Bringing that "
          "to {to} takes at least {fewest} more moves.",
          to_, smaller, peg, fewest);
    case Claim::recurrence:
      return tr(
          "The three parts share no move, so no plan is shorter than their sum. This plan does just these three "
          "things, each in the fewest moves, because the same argument holds for every lower tower.");
    default:
      return tr(
          "T(n) + 1 = 2(T(n − 1) + 1), by adding 1 to both sides of the recurrence. So T(n) + 1 doubles with each "
          "{disc}. It starts at 2, so it is 2^n.",
          kDiscNoun.word);
  }
}

Text ProofWords::relaxedArgument() const {
  const Text shuffle = counted(shuffle_, kMoveNoun);
  const std::string spare = letterName(proof_.spare());
  const std::string pouredTo = letterName(proof_.unshuffledPeg(round_ - 1));
  switch (claim_) {
    case Claim::relaxedTotal:
      return tr(
          "A disc may land on any peg that is empty or has a larger bottom disc, so a peg's bottom disc is always its "
          "largest. Where the classic rule needs {classic}, this one needs {relaxed}, in three phases: shuffle, move "
          "the largest disc, unshuffle.",
          counted(hanoi::classicLength(discs_), kMoveNoun), readable(proof_.length));
    case Claim::emptyPeg:
      return tr(
          "When disc {disc} first leaves {from}, the other two pegs hold just the smaller discs, so neither has a "
          "larger bottom disc. It can go only to an empty peg, while all the smaller discs share the other. That is so "
          "for every disc, in every plan.",
          round_, from_);
    case Claim::moveAgain:
      return tr(
          "Disc {next} will need an empty peg too, so discs 1 to {disc} must first come together on one peg. Disc "
          "{disc} is the largest of them, so it will be at the bottom: each of the others has to land there after it.",
          round_ + 1, round_);
    case Claim::roundCost:
      return tr(
          "Round {disc} begins with the first move of disc {disc}, and ends just before that of disc {next}. In it, "
          "disc {disc} and every smaller disc must move. Pouring the smaller ones onto it, one by one from the top, "
          "takes no more than that.",
          round_, round_ + 1);
    case Claim::shuffleSum:
      return tr(
          "Every disc but the largest has its round, and no move belongs to two rounds. So every plan makes at least "
          "{moves} before disc {disc} first moves.",
          shuffle, discs_);
    case Claim::backwards:
      return tr(
          "Every move can be taken back, so any plan, played backwards, carries the tower from {to} to {from}, and the "
          "same count applies. So it also makes at least {moves} after disc {disc} last moves. No plan is shorter than "
          "the sum.",
          to_, from_, shuffle, discs_);
    case Claim::shuffleOrder:
      return tr(
          "But will so few moves do? Each round lays down a new largest disc and turns the pile over onto it, which "
          "brings the old bottom disc to the top. So {peg} reads {order} from the bottom: the largest below, the "
          "second largest on top.",
          spare, pileInWords(round_));
    case Claim::legalPour:
      return tr(
          "Disc {disc} is next for {to}, but it lies at the bottom, so the rest is poured onto {peg}. The first disc "
          "to land becomes the bottom there, so it must be the largest of the rest. And it is: disc {top} lay on top.",
          round_, to_, pouredTo, round_ - 1);
    case Claim::sameOrder:
      return tr(
          "Turned over onto {peg}, the pile reads {order}, just as after round {round} of the shuffle, and disc {disc} "
          "is free to go to {to}. So each round of the unshuffle undoes one of the shuffle, in as many moves.",
          pouredTo, pileInWords(round_ - 1), round_ - 1, round_, to_);
    default:
      break;
  }
  return tr(
      "Together the staircases fill a rectangle of {rows} by {columns} moves, and the largest disc adds one. No plan "
      "has fewer, and this one has no more. With no move to spare, every round must be a pour, so this is the only "
      "shortest plan.",
      readable(discs_), readable(discs_ - 1));
}

Text ProofWords::formula() const {
  const int smaller = discs_ - 1;
  switch (claim_) {
    case Claim::oneDisc:
    case Claim::relaxedTotal:
    case Claim::rectangle:
      if (proof_.relaxed) return equation(notation("n(n − 1) + 1 = # × # + 1", {discs_, smaller}), proof_.length);
      [[fallthrough]];
    case Claim::classicTotal:
    case Claim::closedForm:
      return equation(notation("2^n − 1 = 2^# − 1", {discs_}), proof_.length);
    case Claim::recurrence:
      return notation("T(#) = 2 T(#) + 1", {discs_, smaller});
    case Claim::shuffleSum:
      return smaller > 1 ? equation(sumUpTo(smaller), shuffle_) : Text();
    case Claim::backwards:
      return equation(notation("# + 1 + #", {shuffle_, shuffle_}), proof_.length);
    default:
      return {};
  }
}

Text ProofWords::key() const {
  if (claim_ == Claim::oneDisc) return {};
  if (!proof_.relaxed) {
    return tr("A bar stands for the moves of a tower, and a numbered block for one move of that {disc}.",
              kDiscNoun.word);
  }
  if (claim_ == Claim::rectangle) return tr("The shuffle below, and the unshuffle upside down above it.");
  if (claim_ >= Claim::shuffleOrder) return tr("Each round's pile has its two largest discs at its two ends.");
  return figures::isToScale(proof_) ? tr("The rounds from left to right, each as high as it has moves.")
                                    : tr("Each column is a round, and each block a move of that disc.");
}

}  // namespace stackyard
