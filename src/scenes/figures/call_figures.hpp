#pragma once

#include <span>
#include <vector>

#include "player/call_trace.hpp"
#include "scenes/picture.hpp"

/// What a debugger shows of a trace: the program, the call stack and the call tree.
namespace stackyard::figures {

inline constexpr double kLineHeight = 20;
/// From one level of a call tree to the next, at least.
inline constexpr double kLevelHeight = 32;

/// A program, and for a loop where it stands. Otherwise the calls tell that.
struct Listing {
  std::span<const Text> lines;
  /// From 1.
  int current = 0;
  /// "n = 3". They take the stack's place.
  Texts variables;
};

/// A line of a program, or the part of one that fits a row.
struct CodeRow {
  int line = 0;
  std::string text;
};

/// A program in rows of the monospaced font, for a box of some width.
struct WrappedCode {
  WrappedCode(std::span<const Text> lines, const Catalogue& catalogue, double width);

  std::vector<CodeRow> rows;
  double size = 0;
};

/// A call as it was drawn.
struct CallBox {
  Rect box;
  Call call;
};

/// Lights the `current` line, and tints those of the calls on the stack. Where `box` hasn't room for every row, it
/// shows the present function, and returns the row that stands for the rest. Otherwise that is empty.
Rect drawListing(Picture& picture, const Rect& box, const WrappedCode& code, int current, std::span<const Call> stack);
void drawVariables(Picture& picture, Rect box, std::span<const Text> variables);

/// Draws the rows that lie in `visible`. It likewise returns a row that stands for the calls left out.
Rect drawStack(Picture& picture, const Rect& box, const Rect& visible, const CallState& state,
               std::vector<CallBox>& drawn);

/// As much of the tree around the event as can be read. Returns how many calls lie above that part.
int drawCallTree(Picture& picture, const Rect& box, const CallTrace& trace, const CallState& state,
                 std::vector<CallBox>& drawn, double levelHeight = kLevelHeight);
double callTreeHeight(int levels, double levelHeight = kLevelHeight);

}  // namespace stackyard::figures
