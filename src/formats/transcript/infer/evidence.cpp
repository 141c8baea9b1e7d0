#include "formats/transcript/infer/evidence.hpp"

namespace stackyard::transcript {

std::vector<Texts> evidenceTable(std::span<const Weighed> weighed) {
  std::vector<Texts> table{{tr("Evidence"), tr("Weight")}};
  for (const Weight& weight : kWeights) table.push_back({weight.meaning, readable(weight.points, 2)});
  table.push_back({tr("Total"), Text()});
  for (const Weighed& candidate : weighed) {
    table.front().push_back(verbatim(concat("#", table.front().size() - 1)));
    for (std::size_t evidence = 0; evidence < kWeights.size(); ++evidence) {
      const double points = candidate.tally.amounts[evidence] * kWeights[evidence].points;
      table[evidence + 1].push_back(points == 0 ? Text() : readable(points, 1));
    }
    table.back().push_back(readable(candidate.tally.points(), 1));
  }
  return table;
}

Texts fatesInWords(std::span<const Weighed> weighed) {
  Texts lines{
      tr("The best wording needs a total of {first}, and others {further}, or {bare} without a word or an arrow.",
         readable(kPointsOfFirst, 1), readable(kPointsOfFurther, 1), readable(kPointsOfFurtherBare, 1))};
  for (const auto& [wording, tally, taken, traces] : weighed) {
    const std::size_t number = lines.size();
    lines.push_back(taken    ? tr("#{number}, taken: {wording}", number, wording)
                    : traces ? tr("#{number}, left out as a trace of the recursion: {wording}", number, wording)
                             : tr("#{number}, left out as it only accompanies the moves: {wording}", number, wording));
  }
  return lines;
}

}  // namespace stackyard::transcript
