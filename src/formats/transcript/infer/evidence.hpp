#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"

namespace stackyard::transcript {

/// What speaks for or against two values of a text being a move. All of it is about the text's form.
enum class Evidence : std::uint8_t {
  repeats,
  arrow,
  fromWord,
  toWord,
  sharedNames,
  pegLetters,
  standsAlone,
  discWord,
  discRhythm,
  discTracks,
  directions,
  noSource,
  strangers,
  oddNames,
  samePeg,
  constant,
  counter,
  pegRhythm,
  otherLabel,
  sameColumn,
  outOfPhase,
  valuesBetween,
  wordsBetween,
  lineEnds,
  brackets,
  columnsAfter,
  count
};

/// How much there is of each kind of evidence.
class Tally {
 public:
  void note(Evidence evidence, double amount) { amounts_[std::to_underlying(evidence)] = amount; }
  void flag(Evidence evidence, bool present) { note(evidence, present ? 1 : 0); }
  [[nodiscard]] bool has(Evidence evidence) const { return amounts_[std::to_underlying(evidence)] > 0; }
  [[nodiscard]] double points(std::size_t evidence) const;
  [[nodiscard]] double points() const;

 private:
  std::array<double, std::to_underlying(Evidence::count)> amounts_{};
};

/// What the best wording of a text needs, and what further ones do, with words or arrows and without.
inline constexpr double kPointsOfFirst = 1;
inline constexpr double kPointsOfFurther = 2.5;
inline constexpr double kPointsOfFurtherBare = 4;

/// A wording that inference considered.
struct Weighed {
  enum class Fate : std::uint8_t { taken, trace, echo, picture };

  std::string wording;
  Tally tally;
  Fate fate = Fate::taken;
};

/// The table of evidence, with its weights and a column of points for each wording; the first row is the heads.
std::vector<Texts> evidenceTable(std::span<const Weighed> weighed);
/// A line for each column of that table, on its wording and what became of it.
Texts fatesInWords(std::span<const Weighed> weighed);

}  // namespace stackyard::transcript
