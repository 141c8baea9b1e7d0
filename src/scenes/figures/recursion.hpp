#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "player/timeline.hpp"
#include "puzzles/hanoi/hanoi.hpp"

/// The recursive programs behind the classic, relaxed and Frame–Stewart plans.
namespace stackyard::figures {

enum class Procedure : std::uint8_t { hanoi, stewart, relaxed, shuffle, unshuffle, pour };

/// One call, and the stretch of the plan that it makes. Calls for no discs are left out throughout.
struct Call {
  Procedure procedure = Procedure::hanoi;
  int discs = 0;
  /// The letters of the pegs: from, to, and then the spare ones.
  std::string pegs;
  /// How many moves come before its first.
  Count before;
  Count length;
  /// The line of the program that makes this call.
  int calledAt = 0;

  /// "hanoi(3, A, C, B)"
  [[nodiscard]] std::string text() const;
  /// Moves count from 1 here and below.
  [[nodiscard]] bool makes(const Count& move) const { return move > before && move <= before + length; }
};

/// What a call does, one level down.
struct Body {
  std::vector<Call> calls;
  /// The move that it makes itself, from its first peg to its second, and that move's line.
  std::optional<Count> move;
  int line = 0;
};

struct CodeLine {
  int depth = 0;
  Phrase words;
  /// Whether it is the head of a procedure.
  bool defines = false;
};

/// Pseudocode, and where it stands.
struct Listing {
  std::span<const CodeLine> lines;
  int current = 0;
  /// The lines of the calls that wait for the current one.
  std::vector<int> waiting;
  /// "n = 3"
  Texts variables;
};

/// The call that makes the whole of the solution's plan, if that is one of the three.
std::optional<Call> outermostCall(const hanoi::Task& task, const Solution& solution);
Body bodyOf(const Call& call);

/// The move of `plan` that leads to the timeline's position, whoever made the moves there; nothing if none does.
std::optional<Count> moveOn(const Plan& plan, const Timeline& timeline);

/// For a timeline that has strayed from `plan`: the move after which it did, or one of them.
Count moveLeftAt(const Plan& plan, const Timeline& timeline);

/// The calls under way as a move is made, outermost first. For move 0 that is the outermost alone.
std::vector<Call> stackAt(const Call& outermost, const Count& move);

// Each takes the stack at that move.
Listing recursiveListing(std::span<const Call> stack, const Count& move);
/// Not for Frame–Stewart plans.
Listing loopListing(std::span<const Call> stack, const Count& move);

}  // namespace stackyard::figures
