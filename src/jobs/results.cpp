#include "jobs/results.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/characters.hpp"
#include "core/error.hpp"
#include "core/simulator.hpp"
#include "formats/trial_statistics.hpp"
#include "jobs/codec.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/solve.hpp"

namespace stackyard {
namespace {

/// The proven distances to one puzzle's goal.
class Distances {
 public:
  explicit Distances(const Puzzle& puzzle) : puzzle_(puzzle) {}

  /// Empty if it isn't proven.
  const std::string& from(const Position& position) {
    const auto [known, isNew] = known_.try_emplace(position);
    if (!isNew) return known->second;
    const auto rest = puzzle_.startingAt(position);
    const Solution solution = searches_ ? solve(*rest, {.work = kWork, .memory = kMemory}) : rest->construct();
    if (solution.status() == Status::optimal) known->second = solution.lowerBound.toString();
    // A task too large for one search would be too large for the next.
    searches_ = searches_ && solution.settled();
    return known->second;
  }

 private:
  static constexpr std::uint64_t kWork = 300'000;
  static constexpr std::size_t kMemory = std::size_t{64} << 20U;

  const Puzzle& puzzle_;
  std::map<Position, std::string> known_;
  bool searches_ = true;
};

/// Replays one round's tries.
void addRowsOfRound(std::vector<TrialRow>& rows, const Message& run, const Message& round) {
  const auto puzzle = openPuzzle(round["settings"].settings());
  Distances distances(*puzzle);
  Position position = puzzle->start();
  TrialRow row{.participant = run["participant"].text(),
               .round = round["number"].integer(),
               .view = round["view"].text(),
               .run = run["run"].text(),
               .task = run["name"].text(),
               .design = run["design"].text(),
               .rotation = round["rotation"].text(),
               .optimum = distances.from(position),
               .resumed = "FALSE"};
  for (const Message& tried : run["tries"].items()) {
    if (tried["round"].integer() != row.round) continue;
    Step step;
    for (const Message& move : tried["moves"].items()) step.push_back(moveFrom(move));
    ++row.attempt;
    row.seconds = tried["seconds"].number();
    row.device = tried["device"].text();
    if (tried.has("resumed")) row.resumed = "TRUE";
    if (step.empty()) {
      row.outcome = "gave-up";
    } else if (const auto refusal = takeStep(*puzzle, position, step)) {
      row.outcome = refusal->rule;
    } else {
      row.outcome = puzzle->isGoal(position) ? "solved" : "moved";
    }
    row.distance = distances.from(position);
    if (step.empty()) rows.push_back(row);
    for (const Move& move : step) {
      TrialRow& added = rows.emplace_back(row);
      added.item = move.item == kUnstated ? "" : puzzle->itemName(move.item);
      added.from = puzzle->stackName(move.from);
      added.to = puzzle->stackName(move.to);
    }
  }
}

struct TrialMeasure {
  Phrase title;
  double (*of)(const Trial& trial);
};

constexpr std::array kTrialMeasures{
    TrialMeasure{phrase("Seconds"), [](const Trial& trial) { return trial.seconds; }},
    TrialMeasure{phrase("Steps"), [](const Trial& trial) -> double { return trial.steps; }},
    TrialMeasure{phrase("Errors"), [](const Trial& trial) -> double { return trial.errors; }}};

/// In the order of kRepresentations.
constexpr std::array kRepresentationLabels{phrase("Circles"), phrase("Towers"), phrase("Cups")};

std::vector<double> solvedValues(const TrialGroup& group, const TrialMeasure& measure, std::string_view view) {
  std::vector<double> values;
  for (const Trial& trial : group.trials) {
    if (trial.solved && trial.view == view) values.push_back(measure.of(trial));
  }
  return values;
}

Message barOf(const Text& label, std::span<const double> values) {
  Message listed(Message::Kind::list);
  for (const double value : values) listed.push(Message(decimal(value, 2)));
  Message bar = Message().set("label", toMessage(label)).set("values", std::move(listed));
  if (!values.empty()) bar.set("mean", decimal(meanOf(values), 3));
  if (values.size() > 1) bar.set("margin", decimal(marginOf(values), 3));
  return bar;
}

Text estimateInWords(std::span<const double> values) {
  if (values.empty()) return verbatim("–");
  const Text mean = readable(meanOf(values), 1);
  return values.size() == 1 ? mean : tr("{mean} ± {margin}", mean, readable(marginOf(values), 1));
}

Text titleOf(const TrialGroup& group) {
  Text task = verbatim(withoutControls(firstOf(group.task, 200)));
  if (group.design == "between") return tr("{task}, between subjects", task);
  if (!group.design.empty()) return task;
  return group.task.empty() ? tr("Earlier files") : tr("Earlier files, with the moves {moves}", task);
}

Text remarkOn(const TrialGroup& group) {
  std::set<std::string> ids;
  std::set<std::pair<std::string, std::string>> runs;
  for (const Trial& trial : group.trials) {
    ids.insert(trial.participant);
    runs.emplace(trial.participant, trial.run);
  }
  const auto givenUp = std::ranges::count(group.trials, false, &Trial::solved);
  Texts parts{runs.size() == 1
                  ? tr("One participant.")
                  : trn("Bars are the means of {count} participant, whiskers their 95% confidence intervals, and "
                        "dots single results.",
                        "Bars are the means of {count} participants, whiskers their 95% confidence intervals, and "
                        "dots single results.",
                        runs.size())};
  if (givenUp > 0) {
    parts.push_back(
        trn("Given up, and so left out: {count} task.", "Given up, and so left out: {count} tasks.", givenUp));
  }
  if (runs.size() > ids.size()) {
    parts.push_back(trn("{count} run has the id of another, and counts as one more participant.",
                        "{count} runs have the id of another, and count as more participants.",
                        runs.size() - ids.size()));
  }
  return sentences(std::move(parts));
}

Message chartOf(const TrialGroup& group) {
  std::vector<Texts> rows{{tr("Picture"), trc("participants who did", "Solved")}};
  std::vector<Message> bars(kTrialMeasures.size(), Message(Message::Kind::list));
  for (std::size_t picture = 0; picture < kRepresentations.size(); ++picture) {
    const std::string_view view = kRepresentations[picture];
    const auto tried = std::ranges::count(group.trials, view, &Trial::view);
    if (tried == 0) continue;
    Texts& row = rows.emplace_back(Texts{kRepresentationLabels[picture]});
    for (std::size_t measure = 0; measure < bars.size(); ++measure) {
      const std::vector<double> values = solvedValues(group, kTrialMeasures[measure], view);
      if (measure == 0) row.push_back(tr("{part} of {whole}", values.size(), tried));
      row.push_back(estimateInWords(values));
      bars[measure].push(barOf(row.front(), values).set("picture", picture));
    }
  }
  Message measures(Message::Kind::list);
  for (std::size_t measure = 0; measure < bars.size(); ++measure) {
    const Text& title = rows.front().emplace_back(kTrialMeasures[measure].title);
    measures.push(Message().set("title", toMessage(title)).set("bars", bars[measure]));
  }
  Message table(Message::Kind::list);
  for (const Texts& row : rows) table.push(toMessage(row));
  return Message()
      .set("title", toMessage(titleOf(group)))
      .set("remark", toMessage(remarkOn(group)))
      .set("table", std::move(table))
      .set("measures", std::move(measures));
}

}  // namespace

Message performReadResults(const Message& request) {
  std::string rows;
  int added = 0;
  Texts failures;
  for (const Message& file : request["files"].items()) {
    try {
      rows += writeTrialRows(readTrialRows(file["bytes"].text()));
      ++added;
    } catch (const InputError& error) {
      failures.push_back(sentences({tr("{file} wasn't added.", inQuotes(file["name"].text())), error.text()}));
    }
  }
  return Message().set("rows", rows).set("added", added).set("failures", toMessage(failures));
}

Message performResults(const Message& request) {
  std::vector<TrialRow> own;
  for (const Message& round : request["rounds"].items()) addRowsOfRound(own, request, round);
  const std::string ownText = own.empty() ? "" : writeTrialRows(own);
  const std::vector<TrialRow> rows = readTrialRows(request["rows"].text() + ownText);

  std::vector<TrialGroup> groups = groupTrials(rows);
  std::ranges::stable_sort(groups, std::greater(), [&request](const TrialGroup& group) {
    return std::pair(group.task == request["name"].text() && group.design == request["design"].text(),
                     group.trials.size());
  });
  Message charts(Message::Kind::list);
  for (const TrialGroup& group : groups) charts.push(chartOf(group));
  std::set<std::pair<std::string, std::string>> runs;
  for (const TrialRow& row : rows) runs.emplace(row.participant, row.run);
  return Message()
      .set("own", ownText)
      .set("merged", writeTrialRows(rows))
      .set("runs", runs.size())
      .set("charts", std::move(charts));
}

}  // namespace stackyard
