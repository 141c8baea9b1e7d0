#pragma once

#include "formats/puzzle_file.hpp"

/// The file formats of piles, each a FileReader; docs/piles.md describes them.
namespace stackyard::pile {

/// One or two Graphviz digraphs.
std::optional<PuzzleFile> readDot(std::string_view text, const Settings& given);
/// A JSON object whose piles are chains, graphs or lists of arcs.
std::optional<PuzzleFile> readJsonPiles(std::string_view text, const Settings& given);
/// Chains in stack notation, after `start:` and `goal:` or on two bare lines.
std::optional<PuzzleFile> readChains(std::string_view text, const Settings& given);
/// A table of "upper, lower" pairs.
std::optional<PuzzleFile> readPairTable(std::string_view text, const Settings& given);
/// Throws an InputError that names the heads wanted, for a table of names that lie on one another.
std::optional<PuzzleFile> refuseBarePairs(std::string_view text, const Settings& given);

}  // namespace stackyard::pile
