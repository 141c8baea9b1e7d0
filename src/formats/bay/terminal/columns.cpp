// Which column of an export holds what: by its cells, by its head, or because the layout says so.
#include <algorithm>
#include <set>

#include "core/characters.hpp"
#include "core/ranges.hpp"
#include "formats/bay/sheets/label.hpp"
#include "formats/bay/terminal/slot_code.hpp"
#include "formats/bay/terminal/table.hpp"
#include "formats/letter_case.hpp"

namespace stackyard::bay::terminal {
namespace {

using sheets::rankAs;
using sheets::Topic;

enum class Kind : std::uint8_t { unknown, other, size, vessel, port, slot, tier, bay, block, row, priority, date, id };

struct KindWords {
  Kind kind;
  /// As for a sheet's labels: the surest first, and a star for any beginning or ending.
  std::string_view words;
};

constexpr std::string_view kLeavingWords =
    "appointment appt departure depart* etd pickup pick collect* due out outgate gateout cutoff cut deliver* load* "
    "leav* salida cita retiro entrega abhol* abfahrt termin ausgang départ 预约 提箱 离港 出场 装船";
constexpr std::string_view kArrivingWords =
    "arriv* in ingate gatein discharged received entry since created updated modified last llegada entrada ingreso "
    "ankunft eingang arrivée 进场 进港 到达 入场";
constexpr std::string_view kDateWords = "date time day fecha hora datum *zeit heure 日期 时间";
constexpr std::string_view kSureOrderWords =
    "priorit* *priority prio seq* prioridad* secuencia reihenfolge 优先 優先 顺序";

/// Of a head's kinds, the first here wins.
constexpr std::array kKindWords{
    KindWords{
        Kind::other,
        "*weight vgm kg inbound pol origin status owner operator booking seal max* peso *gewicht poids 重 装货港"},
    KindWords{Kind::size, "size length len feet ft iso sztp type tamaño tamano tipo größe länge taille 尺寸 尺码 箱型"},
    KindWords{Kind::vessel, "vessel ship vsl buque barco nave schiff* navire 船"},
    KindWords{Kind::port, "pod discharge destination dest port puerto destino *hafen 卸货港 港"},
    KindWords{Kind::slot,
              "slot position pos location loc ubicaci* posici* *platz emplacement cell 箱位 场位 位置 堆位"},
    KindWords{Kind::bay, "bay bahía bahia baia baie bucht travée 贝 貝 倍位 ベイ 베이"},
    KindWords{Kind::block, "block blk bloc bloque bloco area zone 箱区 街区 堆区 区块 ブロック 블록"},
};
constexpr std::string_view kIdWords = "container* cntr ctr unit equipment box id contenedor conteneur 箱号 集装箱";

struct Column {
  Kind kind = Kind::unknown;
  /// Among columns of its kind, the lowest is the surest.
  int rank = 0;
  /// Its cells are whole slot codes.
  bool coded = false;
};

Column columnHeaded(std::string_view head) {
  for (const auto& [kind, words] : kKindWords) {
    if (const auto rank = sheets::rankAmong(head, words)) return {kind, *rank};
  }
  if (const auto rank = rankAs(head, Topic::tier)) return {Kind::tier, *rank};
  if (rankAs(head, Topic::stack) || rankAs(head, Topic::place)) return {Kind::row};
  if (const auto rank = rankAs(head, Topic::priority)) return {Kind::priority, *rank};
  if (headsDates(head)) return {Kind::date};
  if (const auto rank = sheets::rankAmong(head, kIdWords)) return {Kind::id, *rank};
  return {};
}

/// Stricter than reading one, since no head says that it is a slot.
bool looksLikeSlot(const std::string& text) {
  constexpr int kHighestTier = 9;
  const auto code = readSlotCode(text);
  return code && isWholeNumber(code->bay) && placeNumber(code->row) && placeNumber(code->tier) <= kHighestTier &&
         !readAmount(text) && !isContainerNumber(text) && !isDate(text) && (text.size() != 4 || !readLength(text));
}

Column classify(const Table& table, int index) {
  const Column headed = table.heads != nullptr ? columnHeaded((*table.heads)[index].text) : Column();
  const std::vector<std::string> cells = table.sample(index);
  const auto isCode = [](const std::string& text) { return readSlotCode(text); };
  if (headed.kind == Kind::slot) return {Kind::slot, headed.rank, mostly(cells, isCode)};
  if (mostly(cells, isDate)) return {Kind::date};
  if (mostly(cells, isContainerNumber)) return {Kind::id, -1};
  if (headed.kind == Kind::size) return mostly(cells, readLength) ? headed : Column{Kind::other};
  if (headed.kind != Kind::id && headed.kind != Kind::other && mostly(cells, looksLikeSlot))
    return {Kind::slot, INT16_MAX, true};
  return cells.empty() && headed.kind != Kind::tier ? Column{Kind::other} : headed;
}

class Guesser {
 public:
  explicit Guesser(Table& table) : table_(table) {
    for (int index = 0; index < table.width(); ++index) columns_.push_back(classify(table, index));
  }

  bool guess() {
    for (const auto& [use, kind] : {std::pair(Use::id, Kind::id), std::pair(Use::size, Kind::size),
                                    std::pair(Use::vessel, Kind::vessel), std::pair(Use::port, Kind::port)}) {
      add(use, surest(kind));
    }
    pickSlot();
    pickOrder();
    const bool detailed = has(Kind::size) || has(Kind::vessel) || has(Kind::port);
    const bool dated = has(Kind::date) && !has(Kind::priority);
    if (!has(Kind::tier)) {
      const auto slot = surest(Kind::slot);
      return slot && (detailed || dated || (columns_[*slot].coded && (has(Kind::id) || has(Kind::priority))));
    }
    // Any other list of stacks and tiers is that of one bay.
    if (table_[Use::slot].size() < 2) return has(Kind::slot) && !table_[Use::slot].empty();
    return dated || (has(Kind::bay) && (detailed || varies(Kind::bay) || varies(Kind::block)));
  }

 private:
  [[nodiscard]] std::optional<int> surest(Kind kind) const {
    std::optional<int> best;
    for (int index = 0; index < std::ssize(columns_); ++index) {
      if (columns_[index].kind == kind && (!best || columns_[index].rank < columns_[*best].rank)) best = index;
    }
    return best;
  }
  [[nodiscard]] bool has(Kind kind) const { return surest(kind).has_value(); }

  void add(Use use, std::optional<int> column) {
    if (column) table_[use].push_back({*column});
  }

  [[nodiscard]] bool varies(Kind kind) const {
    if (!has(kind)) return false;
    std::set<std::string> bays;
    const int column = *surest(kind);
    for (const Row* row : table_.rows) {
      const std::string& text = (*row)[column].text;
      const auto number = wholeNumber(text);
      if (isWholeNumber((*row)[*surest(Kind::tier)].text)) bays.insert(number ? concat(*number) : lowercase(text));
    }
    bays.erase("");
    return bays.size() > 1;
  }

  void pickSlot() {
    const auto slot = surest(Kind::slot);
    const auto block = surest(Kind::block);
    const bool coded = slot && columns_[*slot].coded;
    const bool lacksBlock = !coded || mostly(table_.sample(*slot), [](const std::string& text) {
      return readSlotCode(text).value_or(SlotCode()).block.empty();
    });
    if (slot && (!has(Kind::tier) || (coded && has(Kind::row) && has(Kind::bay)))) {
      if (lacksBlock) add(Use::slot, block);
      return add(Use::slot, slot);
    }
    if (!has(Kind::tier) || !(slot || has(Kind::row))) return;
    if (!coded) add(Use::slot, block);
    add(Use::slot, surest(Kind::bay));
    // Some terminals have rows of stacks in place of bays of rows.
    const std::size_t most = table_[Use::slot].size() + (has(Kind::bay) ? 1 : 2);
    for (int index = 0; index < std::ssize(columns_) && table_[Use::slot].size() < most; ++index) {
      if (columns_[index].kind == Kind::row || (index == slot && !(has(Kind::bay) && has(Kind::row))))
        add(Use::slot, index);
    }
    add(Use::slot, surest(Kind::tier));
  }

  [[nodiscard]] bool heads(int column, std::string_view words) const {
    return table_.heads != nullptr && sheets::rankAmong((*table_.heads)[column].text, words);
  }

  [[nodiscard]] bool holdsTimes(int column) const {
    const auto isTime = [](const std::string& text) { return readDate(text, {}).value_or(INT64_MAX) <= 24 * 60 * 60; };
    return column < table_.width() && mostly(table_.sample(column), isTime);
  }

  void pickOrder() {
    const auto priority = surest(Kind::priority);
    if (priority && heads(*priority, kSureOrderWords)) return add(Use::order, priority);
    std::vector<int> likely;
    std::vector<int> leaving;
    for (int index = 0; index < std::ssize(columns_); ++index) {
      const bool followsDate = index > 0 && columns_[index - 1].kind == Kind::date && holdsTimes(index);
      if ((columns_[index].kind != Kind::date && index != priority) || followsDate) continue;
      table_.orderCandidates.push_back(index);
      if (heads(index, kArrivingWords)) continue;
      likely.push_back(index);
      if (heads(index, kLeavingWords) || index == priority) leaving.push_back(index);
    }
    if (!leaving.empty()) likely = leaving;
    if (likely.size() != 1) return;
    add(Use::order, likely[0]);
    if (columns_[likely[0]].kind == Kind::date && holdsTimes(likely[0] + 1) && !holdsTimes(likely[0]))
      add(Use::order, likely[0] + 1);
  }

  Table& table_;
  std::vector<Column> columns_;
};

/// The row of heads, if any, and the first row below it.
std::pair<std::optional<std::size_t>, std::size_t> findHeads(std::span<const CsvRow> rows) {
  constexpr std::size_t kMostTitles = 50;
  const auto isFilled = [](const std::string& cell) { return !cell.empty(); };
  const auto isValue = [](const std::string& cell) {
    return isWholeNumber(cell) || isContainerNumber(cell) || isDate(cell) || looksLikeSlot(cell);
  };
  const auto isPlaceHead = [](const std::string& cell) {
    return contains(std::array{Kind::slot, Kind::tier}, columnHeaded(cell).kind);
  };
  const auto mayHead = [&](const CsvRow& row) {
    return std::ranges::count_if(row.cells, isFilled) > 1 && std::ranges::none_of(row.cells, isValue);
  };
  const std::size_t end = std::min(rows.size(), kMostTitles);
  for (std::size_t index = 0; index < end; ++index) {
    if (mayHead(rows[index]) && std::ranges::any_of(rows[index].cells, isPlaceHead)) return {index, index + 1};
  }
  for (std::size_t index = 0; index < end; ++index) {
    if (std::ranges::count_if(rows[index].cells, isValue) < 2) continue;
    return {index > 0 && mayHead(rows[index - 1]) ? std::optional(index - 1) : std::nullopt, index};
  }
  return mayHead(rows.front()) ? std::pair(std::optional<std::size_t>(0), std::size_t{1})
                               : std::pair(std::optional<std::size_t>(), std::size_t{0});
}

int columnNamed(const Table& table, std::string_view name) {
  const auto number = parseInteger(name);
  if (number >= 1 && number <= table.width()) return static_cast<int>(*number) - 1;
  Texts names;
  for (int column = 0; column < table.width(); ++column) {
    if (folded(table.nameOf(column)) == folded(name)) return column;
    names.push_back(inQuotes(table.nameOf(column)));
  }
  reject("The layout names the column {name}, but the table has {columns}.", inQuotes(name), allOf(std::move(names)));
}

}  // namespace

std::string Table::nameOf(int column) const {
  return heads == nullptr || (*heads)[column].text.empty() ? concat(column + 1) : (*heads)[column].text;
}

std::vector<std::string> Table::sample(int column) const {
  constexpr std::size_t kSampled = 40;
  std::vector<std::string> texts;
  for (const Row* row : rows) {
    if (texts.size() == kSampled) break;
    if (!sheets::isVacant((*row)[column].text)) texts.push_back((*row)[column].text);
  }
  return texts;
}

void Table::ask(const Text& question, std::vector<sheets::Answer> answers) {
  for (sheets::Answer& answer : answers) answer.layout.insert(0, layout.empty() ? "" : layout + ",");
  sheet.answers = std::move(answers);
  reject(question);
}

bool headsDates(std::string_view head) {
  return sheets::rankAmong(head, kDateWords) || sheets::rankAmong(head, "appointment appt etd eta cita termin 预约");
}

bool guessColumns(std::span<const CsvRow> rows, Table& table) {
  constexpr std::size_t kMostColumns = 256;
  const auto [heads, first] = findHeads(rows);
  std::size_t width = 0;
  for (const CsvRow& row : rows) width = std::max(width, std::min(row.cells.size(), kMostColumns));
  constexpr std::size_t kMostCells = 1'000'000;
  if (rows.size() * width > kMostCells) reject("The table has more than the limit of 1,000,000 cells.");
  for (const CsvRow& row : rows) {
    Row& cells = table.sheet.cells.emplace_back(width);
    for (std::size_t column = 0; column < width; ++column)
      cells[column] = {.text = std::string(row.cell(column)), .line = row.line, .role = sheets::Role::ignored};
  }
  if (heads) table.heads = &table.sheet.cells[*heads];
  for (std::size_t index = first; index < rows.size(); ++index) {
    // A long export may repeat its heads.
    if (!heads || rows[index].cells != rows[*heads].cells) table.rows.push_back(&table.sheet.cells[index]);
  }
  return Guesser(table).guess();
}

bool isExportLayout(std::string_view layout) {
  return std::ranges::any_of(split(layout, ','), [](std::string_view word) {
    return word.contains('=') || contains(std::array{"export", "day-first", "month-first"}, lowercase(trim(word)));
  });
}

void applyLayout(Table& table) {
  std::array<bool, kUseNames.size()> picked{};
  for (const std::string_view word : split(table.layout, ',')) {
    const std::size_t equals = word.find('=');
    const std::string key = lowercase(trim(word.substr(0, equals)));
    const std::string_view value = equals == kNotFound ? "" : trim(word.substr(equals + 1));
    const auto use = static_cast<std::size_t>(std::ranges::find(kUseNames, key) - kUseNames.begin());
    if (key == "day-first" || key == "month-first") {
      table.dayOrder = key == "day-first" ? DayOrder::dayFirst : DayOrder::monthFirst;
    } else if (key == "block" && equals != kNotFound) {
      table.block = value;
    } else if (use < kUseNames.size() && !value.empty()) {
      const bool several = use <= std::to_underlying(Use::order);
      if (!std::exchange(picked[use], true) || !several) table.picks[use].clear();
      const bool descending = key == "order" && value.starts_with('-');
      if (value != "none")
        table.picks[use].push_back({columnNamed(table, value.substr(descending ? 1 : 0)), descending});
    } else if (!key.empty() && key != "export") {
      reject("For a terminal's export, a layout is made of the words {words}, not {given}.",
             verbatim("slot=, order=, id=, size=, vessel=, port=, block=, day-first, month-first"), inQuotes(word));
    }
  }
}

}  // namespace stackyard::bay::terminal
