#include "formats/bay/work_order.hpp"

#include <array>
#include <map>
#include <ranges>
#include <vector>

#include "core/error.hpp"
#include "formats/bay/lifts.hpp"
#include "formats/csv.hpp"
#include "formats/decode.hpp"
#include "formats/markup.hpp"
#include "formats/move_table.hpp"
#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/lifts.hpp"
#include "puzzles/bay/slots.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard::bay {
namespace {

constexpr std::string_view kLane = "lane";
constexpr int kSecondsADay = 24 * 60 * 60;

constexpr std::string_view kWorkOrderStyle = R"(
@page { margin: 14mm }
body { max-width: 190mm; margin: 0 auto; background: #fff; color: #000; font: 10pt/1.35 Inter, Arial, Helvetica, sans-serif }
h1 { margin: 0 0 2mm; font-size: 17pt }
p { margin: 1.5mm 0 }
.fields { display: flex; gap: 6mm; margin: 4mm 0 }
.fields span { flex: 1; padding-top: 3mm; border-bottom: .5pt solid #000 }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 1.3mm 1.6mm; border-bottom: .5pt solid #aaa; text-align: left }
th { border-bottom: 1pt solid #000; font-size: 8.5pt }
tr { break-inside: avoid }
.time, .container, .from, .to { white-space: nowrap }
.container, .from, .to { font-weight: bold }
.bay td { border-top: 1pt solid #000 }
td:last-child::after { display: block; width: 3.2mm; height: 3.2mm; border: .6pt solid #000; content: "" }
@media screen { body { padding: 6mm } }
)";

struct OrderColumn {
  /// Its head in CSV.
  std::string_view key;
  Phrase title;
  /// It holds the user's words, which a spreadsheet mustn't interpret.
  bool usersText = false;
};

constexpr std::array kOrderColumns{OrderColumn{"lift", phrasec("work order", "Lift")},
                                   OrderColumn{"day", phrasec("work order", "Day")},
                                   OrderColumn{"time", phrasec("work order", "Time")},
                                   OrderColumn{"container", phrasec("work order", "Container"), true},
                                   OrderColumn{"from", phrasec("work order", "From"), true},
                                   OrderColumn{"to", phrasec("work order", "To"), true},
                                   OrderColumn{"size", phrasec("work order", "Feet")},
                                   OrderColumn{"vessel", phrasec("work order", "Vessel"), true},
                                   OrderColumn{"port", phrasec("work order", "Port"), true},
                                   OrderColumn{"seconds", phrasec("work order", "Seconds")}};

std::string clockTime(std::int64_t seconds) {
  const auto twoDigits = [](std::int64_t number) { return concat(number / 10, number % 10); };
  return concat(twoDigits(seconds % kSecondsADay / 3600), ":", twoDigits(seconds / 60 % 60), ":",
                twoDigits(seconds % 60));
}

/// Only the columns that have something in them.
class WorkOrder {
 public:
  WorkOrder(const Puzzle& puzzle, const Solution& solution, int shift, const std::string& lane)
      : bay(static_cast<const BayPuzzle&>(puzzle)), shift_(shift) {
    if (solution.plan) lifts = liftsOf(bay, *solution.plan);
    const bool timed = bay.crane() != nullptr;
    const bool overnight = !lifts.empty() && clockAt(lifts.back().begins) >= kSecondsADay;
    for (const Lift& lift : lifts) {
      rows.push_back(
          {concat(rows.size() + 1), overnight ? concat(clockAt(lift.begins) / kSecondsADay + 1) : "",
           timed ? clockTime(clockAt(lift.begins)) : "", bay.itemIdOrName(lift.item),
           slotCode(bay, lift.from, lift.fromTier), lift.to == kUnstated ? lane : slotCode(bay, lift.to, lift.toTier),
           bay.size(lift.item) > 0 ? concat(bay.size(lift.item)) : "",
           std::string(bay.detail(Detail::vessel, lift.item)), std::string(bay.detail(Detail::port, lift.item)),
           timed ? decimal(toSeconds(lift.time.total()), 1) : ""});
    }
    for (std::size_t column = 0; column < kOrderColumns.size(); ++column) {
      const std::string_view key = kOrderColumns[column].key;
      const bool always = key == "lift" || key == "container" || key == "from" || key == "to";
      if (always || std::ranges::any_of(rows, [column](const auto& row) { return !row[column].empty(); }))
        columns.push_back(column);
    }
  }

  [[nodiscard]] std::int64_t clockAt(Nanoseconds time) const { return shift_ + (time + kSecond / 2) / kSecond; }

  const BayPuzzle& bay;
  std::vector<Lift> lifts;
  std::vector<std::array<std::string, kOrderColumns.size()>> rows;
  std::vector<std::size_t> columns;

 private:
  int shift_;
};

Text summaryOf(const WorkOrder& order, const Solution& solution) {
  const Text lifts = trn("{count} lift", "{count} lifts", order.lifts.size());
  const Text plan = asSentence(standing(solution, order.bay.stepNoun()));
  if (order.bay.crane() == nullptr || order.lifts.empty())
    return sentences({asSentence(lifts), plan, whyUntimed(order.bay)});
  const Nanoseconds end = order.lifts.back().ends();
  return sentences({tr("{lifts} in {time}, from {start} to {end}.", lifts, timeInWords(end),
                       clockTime(order.clockAt(0)), clockTime(order.clockAt(end))),
                    plan, tr("Each time is when the crane sets off for the container, if it never waits.")});
}

}  // namespace

bool isBay(const Puzzle& puzzle) { return puzzle.family().hasSetting(kTiers.name); }

int readShift(std::string_view text) {
  const auto parts = split(trim(text), ':');
  const std::int64_t hours = parseInteger(parts.front()).value_or(-1);
  const std::int64_t minutes = parseInteger(parts.back()).value_or(-1);
  if (parts.size() != 2 || hours < 0 || hours > 23 || minutes < 0 || minutes > 59) rejectValue(kShift, text);
  return static_cast<int>((hours * 60 + minutes) * 60);
}

Text whyUntimed(const Puzzle& puzzle) {
  return puzzle.craneAtStart() ? Text() : tr("For clock times, choose a crane: the setting crane (Crane, in Setup).");
}

void writeWorkOrderCsv(const Puzzle& puzzle, const Solution& solution, const TextSink& sink,
                       const ExportOptions& options) {
  const WorkOrder order(puzzle, solution, options.shift, std::string(kLane));
  std::vector<std::string> cells;
  cells.reserve(order.columns.size());
  for (const std::size_t column : order.columns) cells.emplace_back(kOrderColumns[column].key);
  sink(csvLine(cells));
  for (const auto& row : order.rows) {
    cells.clear();
    for (const std::size_t column : order.columns)
      cells.push_back(kOrderColumns[column].usersText ? textCell(row[column]) : row[column]);
    sink(csvLine(cells));
  }
}

void writeWorkOrderHtml(const Puzzle& puzzle, const Solution& solution, const TextSink& sink,
                        const ExportOptions& options) {
  const Catalogue& catalogue = *options.catalogue;
  const WorkOrder order(puzzle, solution, options.shift, catalogue.render(trc("work order", "Lorry lane")));
  std::string html =
      concat("<!doctype html>\n<html lang=\"", catalogue.language().code, "\">\n<meta charset=\"utf-8\">\n",
             R"(<meta name="viewport" content="width=device-width, initial-scale=1">)", "\n");
  const auto add = [&](std::string_view tag, const Text& text, std::string_view kind = "") {
    html += kind.empty() ? concat("<", tag, ">") : concat("<", tag, " class=\"", kind, "\">");
    writeEscaped(html, catalogue.render(text));
    html += concat("</", tag, ">");
  };
  const Text title = tr("Work order: {puzzle}", puzzle.family().title);
  add("title", title);
  html += concat("\n<style>", kWorkOrderStyle, "</style>\n");
  add("h1", title);
  add("p", summaryOf(order, solution));
  html += "\n<p class=\"fields\">";
  add("span", trc("on a worksheet", "Date"));
  add("span", trc("work order", "Crane"));
  add("span", trc("work order", "Driver"));
  html += "</p>\n<table>\n<thead><tr>";
  for (const std::size_t column : order.columns) add("th", kOrderColumns[column].title);
  add("th", trc("work order", "Done"));
  html += "</tr></thead>\n";
  for (std::size_t index = 0; index < order.rows.size(); ++index) {
    const bool otherBay =
        index > 0 && order.bay.bayOf(order.lifts[index].from) != order.bay.bayOf(order.lifts[index - 1].from);
    html += otherBay ? "<tr class=\"bay\">" : "<tr>";
    for (const std::size_t column : order.columns)
      add("td", verbatim(order.rows[index][column]), kOrderColumns[column].key);
    html += "<td></td></tr>\n";
  }
  sink(html + "</table>\n</html>\n");
}

std::optional<std::string> workOrderAsListing(std::string_view bytes, const Settings& settings) {
  if (!bytes.substr(0, 10).contains("lift") || !settings.has(puzzleSetting().name)) return std::nullopt;
  const std::string text = decodeText(bytes, {});
  const std::vector<CsvRow> heads = readCsv(text.substr(0, text.find('\n')));
  if (heads.empty() || heads[0].cell(0) != "lift") return std::nullopt;
  const auto columnOf = [&](std::string_view key) {
    return static_cast<std::size_t>(std::ranges::find(heads[0].cells, key) - heads[0].cells.begin());
  };
  if (std::max({columnOf("container"), columnOf("from"), columnOf("to")}) == heads[0].cells.size()) return std::nullopt;
  const auto puzzle = openPuzzle(settings);
  if (!isBay(*puzzle)) return std::nullopt;

  const auto& bay = static_cast<const BayPuzzle&>(*puzzle);
  Position position = bay.givenStart();
  std::multimap<std::string, std::pair<int, int>, std::less<>> slots;
  for (int stack = 0; stack < bay.stackCount(); ++stack) {
    for (int tier = 1; tier <= bay.tiers() + 1; ++tier)
      slots.emplace(slotCode(bay, stack, tier), std::pair(stack, tier));
  }
  const auto stackAt = [&](const CsvRow& row, std::string_view key, int above) {
    const std::string_view code = row.cell(columnOf(key));
    for (auto [slot, end] = slots.equal_range(code); slot != end; ++slot) {
      const auto [stack, tier] = slot->second;
      if (tier == std::ssize(position[stack]) + above) return stack;
    }
    reject("Line {line} names the slot {slot}, which is not at the top of any stack by then.", row.line,
           inQuotes(code));
  };

  const MoveTable table(bay, false);
  std::string listing = table.heads();
  int lines = 1;
  for (const CsvRow& row : readCsv(text) | std::views::drop(1)) {
    Move move{.from = stackAt(row, "from", 0)};
    move.item = position[move.from].back();
    if (row.cell(columnOf("to")) != kLane) move.to = stackAt(row, "to", 1);
    const std::string name = bay.itemIdOrName(move.item);
    if (row.cell(columnOf("container")) != name) {
      reject("Line {line} names the container {named}, but {found} is in that slot.", row.line,
             inQuotes(row.cell(columnOf("container"))), inQuotes(name));
    }
    position[move.from].pop_back();
    if (move.to != kUnstated) position[move.to].push_back(move.item);
    for (; lines + 1 < row.line; ++lines) listing += '\n';
    listing += table.row(concat(lines++), move, kShip);
  }
  return listing;
}

}  // namespace stackyard::bay
