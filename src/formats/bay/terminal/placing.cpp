// From the containers' slots to the bays, rows and stacks of a block.
#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>

#include "core/ranges.hpp"
#include "formats/bay/sheets/table.hpp"
#include "formats/bay/terminal/slot_code.hpp"
#include "formats/bay/terminal/table.hpp"
#include "puzzles/bay/bay_settings.hpp"

namespace stackyard::bay::terminal {
namespace {

using sheets::isVacant;
using sheets::rejectAt;
using sheets::Role;

struct Placed {
  Row* row = nullptr;
  /// The last of the slot's cells.
  sheets::Cell* cell = nullptr;
  SlotCode code;
  std::string text;
};

/// A row without a slot is a footer, or a container that isn't in the yard.
std::vector<Placed> readCodes(Table& table) {
  constexpr std::size_t kParts = 4;
  const Picks& picks = table[Use::slot];
  if (picks.empty() || picks.size() > kParts) {
    reject(
        "Where do the containers stand? Pick a column of slot codes, or those of block, bay, row and tier (slot= "
        "in the layout).");
  }
  std::vector<Placed> placed;
  std::vector<std::string> texts;
  std::vector<std::vector<std::string>> parts;
  std::vector<int> slotless;
  for (Row* row : table.rows) {
    std::vector<std::string> cells;
    for (const Pick& pick : picks) cells.push_back((*row)[pick.column].text);
    const auto filled = std::ranges::count_if(*row, [](const sheets::Cell& cell) { return !cell.text.empty(); });
    const bool total = sheets::Label(row->front().text).topic == sheets::Topic::total && filled <= 2;
    if (std::ranges::all_of(cells, isVacant) || total || (filled == 1 && !readSlotCode(cells.back()))) {
      slotless.push_back(row->front().line);
      continue;
    }
    placed.push_back({.row = row, .cell = &(*row)[picks.back().column], .text = join(cells, "-")});
    texts.push_back(placed.back().text);
    parts.push_back(std::move(cells));
  }
  if (placed.empty()) reject("The table has its heads, but no containers.");
  if (!slotless.empty()) {
    table.draft.remarks.push_back(trn("{count} row has no slot, on line {line}, and was passed over.",
                                      "{count} rows have no slot, as on line {line}, and were passed over.",
                                      slotless.size(), slotless.front()));
  }

  // Two cells are a row and a tier, unless one of them holds several parts, as "A-12-03" and "12-03-1" do.
  const auto isCode = [](const std::string& text) { return readSlotCode(text); };
  const bool coded = picks.size() == 1 || (picks.size() == 2 && mostly(texts, isCode));
  const std::size_t tierDigits = tierDigitsIn(texts);
  for (std::size_t index = 0; index < placed.size(); ++index) {
    Placed& entry = placed[index];
    const auto code = coded ? readSlotCode(entry.text, tierDigits) : slotOfCells(parts[index]);
    if (!code || !placeNumber(code->tier) || contains(parts[index], "")) {
      rejectAt(*entry.cell,
               tr("Line {line} has {found} where a slot should be: block, bay, row and tier, as in A-12-03-1.",
                  entry.cell->line, inQuotes(entry.text)));
    }
    entry.code = *code;
  }
  return placed;
}

/// One crane serves one block.
void keepOneBlock(std::vector<Placed>& placed, Table& table) {
  constexpr std::size_t kMostOffered = 40;
  std::map<std::string, std::pair<std::string, int>> blocks;
  for (const Placed& entry : placed) {
    auto& [name, count] = blocks[lowercase(entry.code.blockName())];
    name = entry.code.blockName();
    ++count;
  }
  const bool missing = table.block && !blocks.contains(lowercase(*table.block));
  if (missing || (!table.block && blocks.size() > 1)) {
    std::vector<sheets::Answer> answers;
    for (const auto& [name, count] : blocks | std::views::values | std::views::take(kMostOffered)) {
      answers.push_back({concat("block=", name),
                         tr("block {name}, with {containers}", inQuotes(name), message(kSoManyContainers, count, {}))});
    }
    table.ask(missing ? tr("The table has no block {name}.", inQuotes(*table.block))
                      : tr("The table holds {number} blocks, and a crane serves one. Which is it?", blocks.size()),
              std::move(answers));
  }
  if (blocks.size() == 1) return;
  std::erase_if(placed,
                [&](const Placed& entry) { return lowercase(entry.code.blockName()) != lowercase(*table.block); });
  table.draft.remarks.push_back(tr("Only block {name} was read.", inQuotes(*table.block)));
}

/// The bays of a block, or the rows of its bays, in order. Numbers and letters leave room for those that they skip.
class Axis {
 public:
  /// Rows count from the lane. Bays begin at the first one named, and may be numbered in twos or fours.
  Axis(const std::vector<Placed>& placed, std::string SlotCode::* part, std::int64_t most) {
    std::map<Key, std::string> found;
    for (const Placed& entry : placed) found.emplace(keyOf(entry.code.*part), entry.code.*part);
    const std::string model = found.begin()->second;
    const std::int64_t lowest = found.begin()->first.first;
    const bool isRow = part == &SlotCode::row;
    constexpr int kFarOn = 10;
    const std::int64_t first = isRow && lowest < kFarOn ? std::min<std::int64_t>(lowest, 1) : lowest;
    std::int64_t step = isRow ? 1 : 4;
    bool counts = true;
    for (const auto& [key, name] : found) {
      step = std::gcd(step, key.first - first);
      counts = counts && key.second.empty() && placeNumber(name) && isWholeNumber(name) == isWholeNumber(model);
    }
    const std::int64_t last = found.rbegin()->first.first;
    if (counts && (last - first) / step < most) {
      for (std::int64_t number = first; number <= last; number += step)
        skipped += found.emplace(Key(number, ""), writePlace(number, model)).second ? 1 : 0;
    }
    for (const auto& [key, name] : found) {
      indices_.emplace(key, static_cast<int>(names.size()));
      names.push_back(name);
    }
  }

  [[nodiscard]] int indexOf(const std::string& name) const { return indices_.at(keyOf(name)); }

  std::vector<std::string> names;
  int skipped = 0;

 private:
  using Key = std::pair<std::int64_t, std::string>;

  /// Other names sort by their length first, so that "S9" comes before "S10".
  static Key keyOf(const std::string& name) {
    const auto number = placeNumber(name);
    return number ? Key(*number, "") : Key(std::ssize(name), lowercase(name));
  }

  std::map<Key, int> indices_;
};

void layOut(const Axis& bays, const Axis& rows, const Placed& model, Draft& draft) {
  const SlotCode& code = model.code;
  draft.bays = static_cast<int>(bays.names.size());
  if (draft.bays > kMostBays) {
    reject("The block has {bays}; the limit is {limit}.", message(kSoManyBays, draft.bays, {}), kMostBays);
  }
  requireAtMost(std::ssize(rows.names) * draft.bays, draft.mostStacks(), kSoManyStacks, model.cell->line);
  for (const std::string& bay : bays.names) {
    for (const std::string& row : rows.names) draft.labels.push_back(concat(code.block, bay, code.beforeRow, row));
  }
  if (!code.bay.empty()) {
    draft.remarks.push_back(tr("The slot {slot} was read as bay {bay}, row {row}, tier {tier}.", inQuotes(model.text),
                               abridged(code.bay), abridged(code.row), abridged(code.tier)));
  }
  if (bays.skipped > 0) {
    draft.remarks.push_back(trn("The slots skip {count} bay, taken to be empty.",
                                "The slots skip {count} bays, taken to be empty.", bays.skipped));
  }
  if (rows.skipped > 0) {
    draft.remarks.push_back(trn("The slots skip {count} row, taken to be empty.",
                                "The slots skip {count} rows, taken to be empty.", rows.skipped));
  }
}

/// An export of all slots has rows for the empty ones too.
bool holdsContainer(const Row& row, Table& table) {
  bool anyPicked = false;
  for (const Use use : {Use::id, Use::order, Use::size}) {
    for (const Pick& pick : table[use]) {
      if (!isVacant(row[pick.column].text)) return true;
      anyPicked = anyPicked || use == Use::id;
    }
  }
  return !anyPicked;
}

}  // namespace

std::vector<std::vector<int>> readSlots(Table& table) {
  std::vector<Placed> placed = readCodes(table);
  keepOneBlock(placed, table);
  const Axis rows(placed, &SlotCode::row, kMostStacks);
  const Axis bays(placed, &SlotCode::bay, std::min<std::int64_t>(kMostBays, kMostBlockStacks / std::ssize(rows.names)));
  layOut(bays, rows, placed.front(), table.draft);

  table.rows.clear();
  std::map<std::pair<int, std::int64_t>, std::pair<int, const Placed*>> occupants;
  std::int64_t ground = 1;
  for (const Placed& entry : placed) {
    for (const Pick& pick : table[Use::slot]) (*entry.row)[pick.column].role = Role::label;
    if (!holdsContainer(*entry.row, table)) continue;
    const int stack = bays.indexOf(entry.code.bay) * static_cast<int>(rows.names.size()) + rows.indexOf(entry.code.row);
    const std::int64_t tier = *placeNumber(entry.code.tier);
    const auto [slot, fresh] = occupants.insert({{stack, tier}, {static_cast<int>(table.rows.size()), &entry}});
    if (!fresh) {
      rejectAt(*entry.cell, tr("Line {line} puts a second container in the slot {slot}, which line {other} has filled.",
                               entry.cell->line, inQuotes(entry.text), slot->second.second->cell->line));
    }
    ground = std::min(ground, tier);
    table.rows.push_back(entry.row);
    requireAtMost(std::ssize(table.rows), table.draft.mostContainers(), kSoManyContainers, entry.cell->line);
  }
  if (table.rows.empty()) reject("The table has its heads, but no containers.");

  std::vector<std::vector<int>> stacks(table.draft.labels.size());
  for (const auto& [place, occupant] : occupants) {
    const auto& [index, entry] = occupant;
    std::vector<int>& stack = stacks[place.first];
    if (place.second != ground + std::ssize(stack)) {
      rejectAt(*entry->cell,
               tr("The container on line {line} is floating: stack {stack} has nothing on tier {tier} below it.",
                  entry->cell->line, inQuotes(table.draft.labels[place.first]), ground + std::ssize(stack)));
    }
    stack.push_back(index);
  }
  const SlotCode& lowest = occupants.begin()->second.second->code;
  table.draft.settings.setUnlessDefault(kTierCode, lowest.beforeTier + writePlace(ground, lowest.tier));
  return stacks;
}

}  // namespace stackyard::bay::terminal
