#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "formats/transcript/reading.hpp"
#include "formats/transcript/replayer.hpp"
#include "formats/transcript/scan.hpp"
#include "formats/transcript/transcript.hpp"

/// The kinds of text. Each reader gives nothing for text of another kind, and leaves `Transcript::text` empty.
namespace stackyard::transcript {

/// What `solve` lists as text, CSV or JSON, and `pairs` where those aren't two stacks' numbers.
std::optional<Transcript> readOwnListing(std::string_view text, Replayer& replayer);

/// Lines that each name an item and where it goes, as "park the beam" does, for puzzles whose three stacks are a
/// source, a spare and a target.
std::optional<Transcript> readNamedItems(std::string_view text, const Puzzle& puzzle);

/// A planner's output, in which a disc goes from the disc or peg below it to another: `(move d1 d2 peg3)`.
std::optional<Transcript> readSupports(const Scan& scan, Replayer& replayer, const Reading& request);

/// Moves in whatever template a program repeats.
std::optional<Transcript> readTemplates(const Scan& scan, Replayer& replayer, const Reading& request);

/// A reading in words, with the number of lines that hold no move.
Text withIgnored(const Text& words, int lines);

/// Where a move stands in the text.
struct Extent {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// A transcript of the moves, whose reading in words is `words` and the number of lines that hold none of them.
Transcript transcriptOf(std::string_view text, Replayer& replayer, std::span<const RawMove> moves,
                        std::span<const Extent> extents, const Text& words);

}  // namespace stackyard::transcript
