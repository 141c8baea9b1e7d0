#pragma once

#include "core/nouns.hpp"
#include "puzzles/hanoi/task.hpp"

namespace stackyard::hanoi {

inline constexpr Noun kDiscNoun{"disc", phrasec("noun", "disc"), phrasen("{count} disc", "{count} discs"),
                                phrase("disc {name}")};
inline constexpr Noun kPegNoun{"peg", phrasec("noun", "peg"), phrasen("{count} peg", "{count} pegs"),
                               phrase("peg {name}")};

// The messages that a picture without discs and pegs replaces with its own.
inline constexpr Phrase kDisjointStep = phrase("A step is any number of moves of top discs that share no peg.");
inline constexpr Phrase kSimultaneousStep =
    phrase("A step lifts any top discs together and lands each on another peg, at most one on each.");
inline constexpr Phrase kBatchStep =
    phrase("A step is any sequence of moves of top discs in which no disc moves twice.");
inline constexpr Phrase kCyclicGraph =
    phrase("A disc may go only to the next peg, and from the last peg to the first.");
inline constexpr Phrase kLinearGraph = phrase("A disc may go only to a neighbouring peg.");
inline constexpr Phrase kStarGraph = phrase("A disc may go only to or from peg A.");
// TRANSLATORS: {routes} is a list such as "A to B or B to C".
inline constexpr Phrase kListedGraph = phrase("A disc may go only from {routes}.");
inline constexpr Phrase kIncompleteMove = phrase("A move needs a disc or the peg that it leaves, and a peg to go to.");
inline constexpr Phrase kSamePeg = phrase("A disc must go to another peg.");
inline constexpr Phrase kNoArc = phrase("No disc may go from {from} straight to {to}: the graph has no such arc.");
inline constexpr Phrase kMovedTwice = phrase("{disc} can't move twice in one step.");
inline constexpr Phrase kTwoLifted = phrase("Only one disc may leave peg {peg} in a step.");
inline constexpr Phrase kTwoLanded = phrase("Only one disc may land on peg {peg} in a step.");
inline constexpr Phrase kWhenDiscMoves =
    phrase("Disc {disc} can move only when no smaller disc lies on it, or on the peg where it lands.");
inline constexpr Phrase kMoveDiscsPhase = phrase("Move discs {first} to {last} from {from} to {to}");
inline constexpr Phrase kGatherPhase = phrase("Gather the discs in a tower");

Text stepRuleInWords(const Rules& rules);
/// A clause: "under the classic rule a disc may lie only on larger ones"
Text landingRuleInWords(const Rules& rules);
/// For a graph that isn't complete.
Text graphInWords(const Task& task);
Text goalInWords(const Task& task);
/// The goal and the rule in one sentence.
Text taskInWords(const Task& task);

}  // namespace stackyard::hanoi
