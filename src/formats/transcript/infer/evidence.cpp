#include "formats/transcript/infer/evidence.hpp"

namespace stackyard::transcript {
namespace {

struct Weight {
  double points = 0;
  Phrase meaning;
};

/// By `Evidence`.
constexpr std::array<Weight, std::to_underlying(Evidence::count)> kWeights{{
    {1.5, phrase("Each doubling of its uses, up to 32")},
    {3, phrase("An arrow stands between the values")},
    {2.5, phrase("A word or a table's head says \"from\"")},
    {2.5, phrase("A word or a table's head says \"to\"")},
    {1.5, phrase("A name is used both as source and as destination")},
    {1, phrase("The names are the pegs' own letters")},
    {1.5, phrase("The values fill a line or a bracket")},
    {2.5, phrase("Without a source: a word says \"disc\"")},
    {2, phrase("A further value is least in every other move, as a disc is")},
    {3, phrase("In a triple: each disc leaves the peg that it last came to; negative if most don't")},
    {3, phrase("Without a source: the other value is a direction")},
    {-2, phrase("It names no source")},
    {-12, phrase("The share of names beyond the number of pegs")},
    {-2, phrase("The names are unusual for pegs")},
    {-8, phrase("The share of moves from a peg to itself")},
    {-1.1, phrase("Each peg that never changes; twice that for two bare values")},
    {-6, phrase("A peg counts up")},
    {-5, phrase("A peg is least in every other move, as a disc is")},
    {-15, phrase("A word calls a peg a disc, a step or the spare")},
    {-12, phrase("Each use overlaps the next")},
    {-4, phrase("It leaves a value over at both ends")},
    {-1, phrase("Each changing value between the two; twice that without words")},
    {-0.5, phrase("Each word between the two, past four")},
    {-1.5, phrase("Each line end between the two")},
    {-2, phrase("The two are in different brackets")},
    {-0.5, phrase("Each further column after the two")},
}};

constexpr int kPlaces = 1;

}  // namespace

double Tally::points(std::size_t evidence) const { return amounts_[evidence] * kWeights[evidence].points; }

double Tally::points() const {
  double sum = 0;
  for (std::size_t evidence = 0; evidence < kWeights.size(); ++evidence) sum += points(evidence);
  return sum;
}

std::vector<Texts> evidenceTable(std::span<const Weighed> weighed) {
  std::vector<Texts> table{{tr("Evidence"), tr("Weight")}};
  for (const Weight& weight : kWeights) table.push_back({weight.meaning, readable(weight.points, 2)});
  table.push_back({tr("Total"), Text()});
  for (const Weighed& candidate : weighed) {
    table.front().push_back(verbatim(concat("#", table.front().size() - 1)));
    for (std::size_t evidence = 0; evidence < kWeights.size(); ++evidence) {
      const double points = candidate.tally.points(evidence);
      table[evidence + 1].push_back(points == 0 ? Text() : readable(points, kPlaces));
    }
    table.back().push_back(readable(candidate.tally.points(), kPlaces));
  }
  return table;
}

Texts fatesInWords(std::span<const Weighed> weighed) {
  constexpr std::array kFates{phrase("#{number}, taken: {wording}"),
                              phrase("#{number}, left out as a trace of the recursion: {wording}"),
                              phrase("#{number}, left out since it repeats another's moves: {wording}"),
                              phrase("#{number}, left out as a picture between the moves: {wording}")};
  Texts lines{tr(
      "The best wording needs a total of {first}, and others {further}, or {bare} without a word or an arrow.",
      readable(kPointsOfFirst, kPlaces), readable(kPointsOfFurther, kPlaces), readable(kPointsOfFurtherBare, kPlaces))};
  for (const Weighed& candidate : weighed) {
    lines.push_back(message(kFates[std::to_underlying(candidate.fate)], {lines.size(), candidate.wording}));
  }
  return lines;
}

}  // namespace stackyard::transcript
