#include "batch/csv_rows.hpp"

#include <algorithm>
#include <vector>

#include "core/ranges.hpp"
#include "formats/csv.hpp"

namespace stackyard::cli {
namespace {

constexpr std::string_view kSolutionHeads =
    "id,status,length,lowerBound,method,places,craneSeconds,craneSecondsBound,blockersLeft,remark,tiers,tiersAssumed,"
    "note,elapsed,nodes,error";
constexpr std::string_view kVerdictHeads =
    "id,outcome,solved,length,optimum,firstIllegal,line,rule,firstWasted,shortest,reading,readingValue,puzzle,inferred,"
    "pattern,neighbour,verdict,craneSeconds,craneSecondsBound,blockersLeft,tiers,tiersAssumed,note,elapsed,nodes,error";
/// Every other column may hold a user's text.
constexpr std::string_view kPlainHeads =
    "length,lowerBound,places,tiers,tiersAssumed,elapsed,nodes,solved,optimum,firstIllegal,line,firstWasted,inferred,"
    "craneSeconds,craneSecondsBound,blockersLeft";

}  // namespace

std::string csvHeads(bool verdicts) { return concat(verdicts ? kVerdictHeads : kSolutionHeads, "\n"); }

std::string csvRow(const JsonObject& row, bool verdicts) {
  const Settings values = readJson(row.text()).members;
  const std::vector<std::string_view> plain = split(kPlainHeads, ',');
  std::vector<std::string> cells;
  for (const std::string_view head : split(verdicts ? kVerdictHeads : kSolutionHeads, ',')) {
    std::string value(values.raw(lowercase(head)));
    std::ranges::replace(value, '\n', ' ');
    cells.push_back(contains(plain, head) ? value : textCell(value));
  }
  return csvLine(cells);
}

}  // namespace stackyard::cli
