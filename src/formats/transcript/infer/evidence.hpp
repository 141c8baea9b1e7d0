#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <string>
#include <vector>

#include "core/text.hpp"

namespace stackyard::transcript {

struct Weight {
  std::string_view name;
  double points = 0;
  Phrase meaning;
};

/// What speaks for or against two values of a text being a move. All of it is about the text's form.
inline constexpr auto kWeights = std::to_array<Weight>({
    {"repeats", 1.5, phrase("Each doubling of its uses, up to 32")},
    {"arrow", 3, phrase("An arrow stands between the values")},
    {"fromWord", 2.5, phrase("A word or a table's head says \"from\"")},
    {"toWord", 2.5, phrase("A word or a table's head says \"to\"")},
    {"sharedNames", 1.5, phrase("A name is used both as source and as destination")},
    {"pegLetters", 1, phrase("The names are the pegs' own letters")},
    {"standsAlone", 1.5, phrase("The values fill a line or a bracket")},
    {"discWord", 2.5, phrase("Without a source: a word says \"disc\"")},
    {"discRhythm", 2, phrase("A further value is least in every other move, as a disc is")},
    {"discTracks", 3, phrase("In a triple: each disc leaves the peg that it last came to; negative if most don't")},
    {"directions", 3, phrase("Without a source: the other value is a direction")},
    {"noSource", -2, phrase("It names no source")},
    {"strangers", -12, phrase("The share of names beyond the number of pegs")},
    {"oddNames", -2, phrase("The names are unusual for pegs")},
    {"samePeg", -8, phrase("The share of moves from a peg to itself")},
    {"constant", -1.1, phrase("Each peg that never changes; twice that for two bare values")},
    {"counter", -6, phrase("A peg counts up")},
    {"pegRhythm", -5, phrase("A peg is least in every other move, as a disc is")},
    {"otherLabel", -15, phrase("A word calls a peg a disc, a step or the spare")},
    {"sameColumn", -12, phrase("Each use overlaps the next")},
    {"outOfPhase", -4, phrase("It leaves a value over at both ends")},
    {"wordsBetween", -0.5, phrase("Each word between the two, past four")},
    {"valuesBetween", -1, phrase("Each changing value between the two; twice that without words")},
    {"lineEnds", -1.5, phrase("Each line end between the two")},
    {"brackets", -2, phrase("The two are in different brackets")},
    {"columnsAfter", -0.5, phrase("Each further column after the two")},
});

/// How much there is of each kind of evidence. The compiler looks up its name.
struct Tally {
  struct Row {
    consteval Row(const char* name)  // NOLINT(google-explicit-constructor)
        : index(&kWeights.at(std::ranges::find(kWeights, name, &Weight::name) - kWeights.begin()) - kWeights.data()) {}
    std::size_t index;
  };

  std::array<double, kWeights.size()> amounts{};

  double& operator[](Row row) { return amounts[row.index]; }
  [[nodiscard]] bool has(Row row, int count = 1) const { return amounts[row.index] > count - 1; }
  [[nodiscard]] double points() const {
    const auto times = [](double amount, const Weight& weight) { return amount * weight.points; };
    return std::inner_product(amounts.begin(), amounts.end(), kWeights.begin(), 0.0, std::plus(), times);
  }
};

/// What the best wording of a text needs, and what further ones do, with words or arrows and without.
inline constexpr double kPointsOfFirst = 1;
inline constexpr double kPointsOfFurther = 2.5;
inline constexpr double kPointsOfFurtherBare = 4;

/// A wording that inference considered.
struct Weighed {
  std::string wording;
  Tally tally;
  bool taken = true;
  bool traces = false;
};

/// The table of evidence, with its weights and a column of points for each wording; the first row is the heads.
std::vector<Texts> evidenceTable(std::span<const Weighed> weighed);
/// A line for each column of that table, on its wording and what became of it.
Texts fatesInWords(std::span<const Weighed> weighed);

}  // namespace stackyard::transcript
