// The command that checks lists of moves.
#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "command.hpp"
#include "core/characters.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/check/check.hpp"
#include "formats/check/verdict_json.hpp"
#include "formats/csv.hpp"
#include "formats/json.hpp"
#include "formats/link.hpp"
#include "formats/link_settings.hpp"
#include "os.hpp"
#include "progress.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/hanoi/task.hpp"
#include "task.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

constexpr Setting kFormat{
    .name = "format",
    .type = SettingType::choice,
    .choices = "text,json,csv",
    .help = phrase("How the verdict is written; by default text for one list and csv for several.")};
constexpr Setting kReading{.name = "reading",
                           .form = phrase("a list such as step,disc,from,to,pegs=0"),
                           .help = phrase("Overrides how the text is understood.")};
constexpr Setting kPattern{.name = "pattern",
                           .form = phrase("a move as the text words it, such as \"Move {disc} from {from} to {to}\""),
                           .help = phrase("Reads the moves that match it, and guesses nothing.")};
constexpr Setting kExplain{.name = "explain",
                           .type = SettingType::boolean,
                           .fallback = "false",
                           .help = phrase("Prints the evidence for the pattern on standard error.")};
constexpr std::array kOptions{&kFormat, &kReading, &kPattern, &kExplain};

/// The outcome for one file: a verdict, or why there is none.
struct Result {
  std::string file;
  std::optional<Verdict> verdict;
  Text error;
  std::string link;

  [[nodiscard]] Exit exit() const {
    return !verdict ? Exit::badInput : verdict->solved ? Exit::success : Exit::noSolution;
  }
};

/// Already in the user's language, since it spans lines.
Text askForReading(const Verdict& verdict) {
  std::string message =
      rendered(sentences({verdict.question, verdict.alternatives.empty() ? Text() : tr("Choose one:")}));
  for (const Interpretation& reading : verdict.alternatives) {
    message += concat("\n  --reading ", reading.value, "   (", rendered(reading.words), ")");
  }
  return verbatim(message);
}

/// The table of evidence, with each row's numbers before its meaning.
void explain(const Verdict& verdict) {
  constexpr std::size_t kWidth = 7;
  constexpr std::size_t kMostWordings = 8;
  const std::span weighed = std::span(verdict.weighed).first(std::min(verdict.weighed.size(), kMostWordings));
  if (weighed.empty()) tell(tr("No pattern had to be inferred."));
  for (const Texts& row : transcript::evidenceTable(weighed)) {
    std::string line;
    for (const Text& cell : std::span(row).subspan(1)) {
      const std::string number = rendered(cell);
      line += std::string(kWidth - std::min(number.size(), kWidth - 1), ' ') + number;
    }
    tell(verbatim(concat(line, "  ", rendered(row.front()))));
  }
  for (const Text& line : transcript::fatesInWords(weighed)) tell(line);
}

std::string asFlags(const Settings& settings) {
  std::vector<std::string> flags;
  for (const auto& [name, value] : settings) flags.push_back(concat("--", name, " ", value));
  return join(flags, " ");
}

std::optional<Count> numberOf(const auto& step) { return step ? std::optional<Count>(step->number) : std::nullopt; }

std::string asText(const Result& result) {
  constexpr std::size_t kLongestHint = 200;
  if (!result.verdict) return rendered(result.error) + "\n";
  const Verdict& verdict = *result.verdict;
  Texts lines = verdictInWords(verdict);
  if (verdict.neighbour) {
    const std::string flags = asFlags(verdict.neighbour->settings);
    if (!flags.empty() && flags.size() < kLongestHint)
      lines.push_back(tr("To check it against that puzzle: {flags}", flags));
  }
  if (verdict.suggestion) lines.push_back(tr("To read it the other way: --reading {value}", verdict.suggestion->value));
  for (const Interpretation& other : verdict.otherLists) {
    lines.push_back(tr("To judge {list}: --reading {value}", other.words, other.value));
  }
  if (!verdict.pattern.empty()) lines.push_back(tr("Pattern: {pattern}", withoutControls(verdict.pattern)));
  if (!result.link.empty()) lines.push_back(verbatim(result.link));
  std::string text;
  for (const Text& line : lines) text += rendered(line) + "\n";
  return text;
}

std::string asJson(const Result& result) {
  JsonObject object;
  object.add("file", result.file);
  if (result.verdict) {
    addVerdict(object, *result.verdict, catalogue());
  } else {
    addUnreadable(object, result.error, catalogue());
  }
  if (!result.link.empty()) object.add("link", result.link);
  return object.text();
}

constexpr std::string_view kCsvHeads =
    "file,solved,length,optimum,firstIllegal,firstWasted,shortest,reading,verdict,link\n";

std::string asCsv(const Result& result) {
  const auto oneLine = [](std::string text) {
    std::ranges::replace(text, '\n', ' ');
    return textCell(text);
  };
  if (!result.verdict) return concat(oneLine(result.file), ",false,,,,,,,", oneLine(rendered(result.error)), ",\n");
  const Verdict& verdict = *result.verdict;
  const auto cell = [](const std::optional<Count>& count) { return count ? count->toString() : ""; };
  return csvLine(std::array{oneLine(result.file), concat(verdict.solved ? "true" : "false"), concat(verdict.length),
                            cell(verdict.optimum), cell(numberOf(verdict.firstIllegal)),
                            cell(numberOf(verdict.firstWasted)), concat(nameOf(verdict.shortest)),
                            oneLine(rendered(verdict.reading.words)),
                            oneLine(rendered(sentences(verdictInWords(verdict)))), oneLine(result.link)});
}

class Checker {
 public:
  Checker(const Request& request, bool wantsLinks)
      : settings_(gatherSettings(request)),
        reading_(request.options.raw(kReading.name)),
        pattern_(request.options.raw(kPattern.name)),
        explains_(request.options.boolean(kExplain)) {
    transcript::checkOverrides(reading_, pattern_);
    settings_.erase(setting::kPlan.name);
    const auto puzzle = openPuzzle(settings_);
    stepNoun_ = puzzle->stepNoun();
    for (const Text& sentence : ignoredSettings(*puzzle, settings_)) tell(sentence);
    if (wantsLinks || settings_.has(setting::kBase.name)) base_ = baseFor(settings_);
  }

  Result check(const std::string& file) {
    Result result{.file = file};
    try {
      Verdict verdict = judge(readInput(file));
      if (explains_) explain(verdict);
      if (verdict.outcome() == Outcome::unreadable) throw InputError(askForReading(verdict));
      if (base_) result.link = linkTo(verdict);
      result.verdict = std::move(verdict);
    } catch (const InputError& error) {
      result.error = error.text();
    }
    return result;
  }

 private:
  Verdict judge(std::string_view bytes) {
    ProgressLine line(stepNoun_);
    const auto onProgress = [&line](const Solution& best, const Progress& /*progress*/) { line.show(best); };
    Budget budget = readBudget(settings_);
    budget.threads = readThreads(settings_, os::cores());
    return checkMoves(bytes, settings_, reading_, budget, &cache_, onProgress, pattern_);
  }

  /// Empty for a list too long for a link.
  [[nodiscard]] std::string linkTo(const Verdict& verdict) const {
    if (verdict.replayed.plan->size() > kLongestLink) return {};
    Settings settings = settingsOf(verdict);
    addChosenSize(settings, *verdict.puzzle, settings_);
    if (verdict.inferred) settings.set(setting::kInferred.name, hanoi::kDiscs.name);
    const std::size_t room = kLongestLink - std::min(kLongestLink, 3 * base_->size() + 1);
    return writeFragment(settings).size() > room ? "" : writeLink(*base_, settings);
  }

  Settings settings_;
  std::string reading_;
  std::string pattern_;
  bool explains_;
  Noun stepNoun_;
  std::optional<std::string> base_;
  SolutionCache cache_;
};

Exit check(const Request& request) {
  const std::vector<std::string>& files = request.moveFiles;
  if (files.empty()) reject("The command check needs --moves and the files to check, or - for standard input.");
  const bool several = files.size() > 1;
  const std::string format = request.options.has(kFormat.name) ? request.options.text(kFormat)
                             : several                         ? "csv"
                                                               : "text";
  os::recycleMemory();
  Checker checker(request, format == "csv");

  Exit worst = Exit::success;
  if (format == "csv") print(kCsvHeads);
  for (const std::string& file : files) {
    const Result result = checker.check(file);
    worst = std::max(worst, result.exit());
    if (!result.verdict) tell(several ? tr("{label}: {value}", file, result.error) : result.error);
    if (format == "csv") {
      print(asCsv(result));
    } else if (several && format == "json") {
      print(concat(&file == &files.front() ? "[\n" : "", asJson(result), &file == &files.back() ? "\n]\n" : ",\n"));
    } else if (several) {
      print(concat(file, ":\n", asText(result), "\n"));
    } else if (format == "json") {
      print(asJson(result) + "\n");
    } else if (result.verdict) {
      print(asText(result));
    }
    // A long run shows each verdict as it comes.
    os::flush();
  }
  return worst;
}

}  // namespace

constinit const Command kCheck{
    .name = "check",
    .summary = phrase("Replay lists of moves, such as a program's output, and say where they go wrong."),
    .options = kOptions,
    .takesMoves = true,
    .batch = &kCheckBatch,
    .run = check};

}  // namespace stackyard::cli
