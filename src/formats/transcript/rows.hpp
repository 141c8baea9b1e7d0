#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "formats/transcript/naming.hpp"
#include "formats/transcript/reading.hpp"

namespace stackyard::transcript {

/// The tokens that make up one move; kUnstated for those that it lacks.
struct Row {
  int from = kUnstated;
  /// A peg, or in the form `direction` a word such as "left".
  int to = kUnstated;
  int item = kUnstated;
  int step = kUnstated;

  /// The first and the last of the tokens that say where the move goes: its pegs, or its item and `to`.
  [[nodiscard]] int first() const { return std::min(from == kUnstated ? item : from, to); }
  [[nodiscard]] int last() const { return std::max(from == kUnstated ? item : from, to); }
};

/// What a list tells of each move.
enum class Form : std::uint8_t { pegs, destination, direction };

/// Turns rows of tokens into moves.
class RowReader {
 public:
  RowReader(const Scan& scan, Replayer& replayer, Form form) : scan_(scan), replayer_(replayer), form_(form) {}

  [[nodiscard]] std::vector<Naming> namings(std::span<const Row> rows, const Reading& request = {}) const;
  [[nodiscard]] std::vector<RawMove> moves(std::span<const Row> rows, const PegLabels& labels,
                                           std::optional<Numbering> numbering = {}) const;
  /// Under the likeliest naming.
  [[nodiscard]] std::vector<RawMove> moves(std::span<const Row> rows) const;
  /// Discs count from 0 if one is called so, and not just by a slip.
  [[nodiscard]] Numbering numberingOf(std::span<const Row> rows) const;

 private:
  void followDirections(std::span<const Row> rows, std::vector<RawMove>& moves) const;

  const Scan& scan_;
  Replayer& replayer_;
  Form form_;
};

/// The number that a token gives an item: 3 for "3", "third" and "c". kUnstated for other words.
int itemNumber(const Scan& scan, int token);
/// −1 for left or anticlockwise, 1 for right or clockwise, and 0 for any other label.
int directionOf(const Scan& scan, TokenValue label);

}  // namespace stackyard::transcript
