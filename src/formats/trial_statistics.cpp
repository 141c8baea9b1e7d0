#include "formats/trial_statistics.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <ranges>
#include <set>

#include "core/strings.hpp"

namespace stackyard {
namespace {

using RowsOfRun = std::vector<const TrialRow*>;

/// "1:A>C 2:A>C": where each disc began and ended in a solved round. Discs larger than any that changed its peg are
/// left out, since only a detour moves them.
std::string taskShownBy(const RowsOfRun& rows) {
  const auto solved = std::ranges::find(rows, "solved", &TrialRow::outcome);
  if (solved == rows.end()) return {};
  std::multimap<int, const TrialRow*> moves;
  for (const TrialRow* row : rows) {
    if (row->round == (*solved)->round && row->isMove()) moves.emplace(row->attempt, row);
  }
  std::map<std::int64_t, std::pair<std::string, std::string>> journeys;
  for (const TrialRow* move : moves | std::views::values) {
    journeys.try_emplace(parseInteger(move->item).value_or(0), move->from, "").first->second.second = move->to;
  }
  std::vector<std::string> parts;
  for (const auto& [disc, pegs] : journeys | std::views::reverse) {
    if (!parts.empty() || pegs.first != pegs.second) parts.push_back(concat(disc, ":", pegs.first, ">", pegs.second));
  }
  return join(parts, " ");
}

void addTrials(std::vector<Trial>& trials, const RowsOfRun& rows) {
  std::map<int, Trial> rounds;
  // A spreadsheet may have sorted the rows, and so parted the moves of one try.
  std::set<std::pair<int, int>> counted;
  for (const TrialRow* row : rows) {
    Trial& trial = rounds.try_emplace(row->round, row->participant, row->run, row->view).first->second;
    trial.seconds = std::max(trial.seconds, row->seconds);
    trial.solved = trial.solved || row->outcome == "solved";
    if (row->outcome == "gave-up" || !counted.emplace(row->round, row->attempt).second) continue;
    ++(row->isMove() ? trial.steps : trial.errors);
  }
  for (const Trial& trial : rounds | std::views::values) trials.push_back(trial);
}

/// The 97.5th percentile of Student's t: by table, and then by its Cornish-Fisher expansion.
double studentQuantile(std::size_t degrees) {
  constexpr std::array kFirst{12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060, 2.2622};
  if (degrees <= kFirst.size()) return kFirst[degrees - 1];
  const double inverse = 1 / static_cast<double>(degrees);
  return 1.959964 + inverse * (2.372272 + inverse * (2.822499 + inverse * (2.555850 + inverse * 1.589534)));
}

}  // namespace

std::vector<TrialGroup> groupTrials(std::span<const TrialRow> rows) {
  std::map<std::array<std::string, 4>, RowsOfRun> runs;
  for (const TrialRow& row : rows) {
    if (row.round > 0) runs[{row.task, row.design, row.participant, row.run}].push_back(&row);
  }
  std::map<std::pair<std::string, std::string>, std::vector<Trial>> trials;
  for (const RowsOfRun& run : runs | std::views::values) {
    const TrialRow& first = *run.front();
    addTrials(trials[{first.task.empty() ? taskShownBy(run) : first.task, first.design}], run);
  }
  std::vector<TrialGroup> groups;
  groups.reserve(trials.size());
  for (auto& [key, each] : trials) groups.push_back({key.first, key.second, std::move(each)});
  return groups;
}

double meanOf(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double marginOf(std::span<const double> values) {
  const double mean = meanOf(values);
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  const auto count = static_cast<double>(values.size());
  return studentQuantile(values.size() - 1) * std::sqrt(squares / (count - 1) / count);
}

}  // namespace stackyard
