#include "formats/bay/sheets/label.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/characters.hpp"
#include "core/ranges.hpp"
#include "core/strings.hpp"
#include "formats/bay/draft.hpp"
#include "formats/decode.hpp"
#include "formats/letter_case.hpp"

namespace stackyard::bay::sheets {
namespace {

struct TopicWords {
  Topic topic;
  /// The surest first. A star stands for any beginning or ending, and ideographs are found anywhere in a word.
  std::string_view words;
};

/// Of a label's topics, the first here wins.
constexpr std::array kTopicWords{
    TopicWords{Topic::total,
               "total* subtotal sum sums free used occupied remaining count average avg mean min minimum summe gesamt* "
               "anzahl suma cantidad recuento "
               "promedio somme moyenne soma somma totaal aantal итого всего сумма 合计 总计 小计 "
               "总数 总和 数量 箱数 "
               "平均 合計 총계 합계"},
    TopicWords{Topic::limit,
               "max* máx* limit* límite capacity capacidad kapazität höchst* макс* 最大 最高 最多 上限 限制 容量 최대"},
    TopicWords{Topic::stackCount, "stacks lanes width breite pilas piles pilhas 栈数 列数 排数"},
    TopicWords{Topic::tierCount, "*tiers levels layers ebenen lagen niveles niveaux níveis livelli 层数 段数"},
    TopicWords{Topic::height,
               "height* *height high *höhe *hoehe altura hauteur altezza *hoogte высота 高度 限高 层高 堆高 高さ 높이"},
    TopicWords{Topic::ground,
               "ground bottom floor base lower lowest boden unten suelo abajo inferior fondo sol bas 地面 底 下"},
    TopicWords{Topic::top, "top upper highest oben arriba superior cima haut 顶 上"},
    TopicWords{Topic::tier,
               "tier level layer lvl ebene lage etage étage schicht nivel piso capa niveau couche nível camada andar "
               "livello piano laag poziom warstwa ярус уровень 层 層 段 단 층"},
    TopicWords{Topic::stack,
               "stack stapel* pila pile pilha stos lane carril calle gasse штабель стек стопка 栈 "
               "棧 堆 垛 スタック 스택"},
    TopicWords{Topic::place,
               "column col row slot spalte reihe columna fila colonne rangée coluna colonna kolom rij ряд 列 排 열"},
    TopicWords{Topic::priority,
               "priorit* *priority prio group order sequence seq departure due rank prioridad* priorytet reihenfolge "
               "gruppe rang orden grupo secuencia salida ordre groupe ordem ordine volgorde приоритет "
               "очередь 优先 優先 "
               "顺序 順序 次序 順番 우선* 순서"},
    TopicWords{Topic::bay,
               "bay bays *bay block* *block blk section area bloc bloque bloco blocco blok bahía bahia baia baie "
               "travée bucht блок "
               "секция 贝 貝 倍位 "
               "箱区 街区 堆区 区块 ベイ ブロック 베이 블록"},
    TopicWords{Topic::note,
               "note* remark* comment* weight date time day week shift vessel ship voyage terminal yard instance "
               "example version page seed rows columns bemerkung* notiz* gewicht datum nota* comentario* observaci* "
               "peso fecha poids 备注 重量 日期"},
    TopicWords{Topic::id,
               "id container* name label unit box cntr contenedor conteneur contêiner nombre контейнер 箱号 集装箱 "
               "コンテナ 컨테이너"},
};

constexpr std::string_view kFillers =
    "number index num no nr n of de del the per in all grand slots id nummer número numero 号 第";

bool matches(std::string_view word, std::string_view pattern) {
  if (pattern.ends_with('*')) return word.starts_with(pattern.substr(0, pattern.size() - 1));
  if (pattern.starts_with('*')) return word.ends_with(pattern.substr(1));
  const bool ideographic = static_cast<unsigned char>(pattern.front()) >= 0xE3;
  return ideographic ? word.contains(pattern) : word == pattern;
}

/// "StackNo" may have been written "stackno".
std::string_view withoutNumberWord(std::string_view word) {
  for (const std::string_view ending : {"number", "index", "num", "no", "nr", "id"}) {
    if (word.ends_with(ending)) return word.substr(0, word.size() - ending.size());
  }
  return word;
}

using Patterns = std::vector<std::string_view>;

const Patterns& patternsFor(Topic topic) {
  static const auto kPatterns = [] {
    std::map<Topic, Patterns> patterns;
    for (const auto& [key, words] : kTopicWords) patterns[key] = split(words, ' ');
    return patterns;
  }();
  return kPatterns.at(topic);
}

std::optional<int> rankOfParts(const Patterns& patterns, std::span<const std::string> parts) {
  auto best = patterns.end();
  for (const std::string& part : parts) {
    const std::string_view shorter = withoutNumberWord(part);
    best = std::find_if(patterns.begin(), best,
                        [&](std::string_view pattern) { return shorter == pattern || matches(part, pattern); });
  }
  return best == patterns.end() ? std::nullopt : std::optional(static_cast<int>(best - patterns.begin()));
}

Topic topicAmong(std::span<const std::string> parts) {
  std::vector<Topic> topics;
  for (const TopicWords& entry : kTopicWords) {
    if (rankOfParts(patternsFor(entry.topic), parts)) topics.push_back(entry.topic);
  }
  if (topics.empty()) return Topic::unknown;
  const auto has = [&topics](Topic topic) { return contains(topics, topic); };
  if (topics.front() == Topic::limit && !has(Topic::tierCount) && !has(Topic::height) && !has(Topic::tier) &&
      !has(Topic::stack)) {
    if (topics.size() > 1) return topics[1];
    return parts.size() == 1 && parts.front().starts_with("max") ? Topic::total : Topic::unknown;
  }
  // A corner such as "Stack \ Tier" first names what stands below it.
  if (topics.front() == Topic::tier && has(Topic::stack) && parts.size() > 1 &&
      topicAmong(parts.first(1)) == Topic::stack) {
    return Topic::stack;
  }
  return topics.front();
}

/// "第三层" counts as "第3层".
std::string withChineseDigits(std::string text) {
  constexpr std::array<std::string_view, 9> kNumerals{"一", "二", "三", "四", "五", "六", "七", "八", "九"};
  if (text.contains("十")) return text;
  for (std::size_t index = 0; index < kNumerals.size(); ++index) {
    const std::size_t at = text.find(kNumerals[index]);
    if (at != kNotFound) text.replace(at, kNumerals[index].size(), concat(index + 1));
  }
  return text;
}

std::vector<std::string> partsAsWritten(std::string_view cell) {
  constexpr std::size_t kLongestLabel = 120;
  const std::string text = withChineseDigits(narrowed(firstOf(cell, kLongestLabel)));
  std::vector<std::string> parts;
  char previous = ' ';
  for (const char byte : text) {
    const bool letter = isSmallLetter(byte) || isCapitalLetter(byte) || static_cast<unsigned char>(byte) > 0x7F;
    if (letter || isDigit(byte)) {
      const bool begins =
          previous == ' ' || isDigit(byte) != isDigit(previous) || (isCapitalLetter(byte) && isSmallLetter(previous));
      if (begins) parts.emplace_back();
      parts.back() += byte;
    }
    previous = letter || isDigit(byte) ? byte : ' ';
  }
  return parts;
}

/// A, c, AB or III.
bool isLettering(std::string_view part) {
  if (part.size() == 1) return !isDigit(part.front());
  const bool capitals =
      part.size() == 2 && std::ranges::all_of(part, isCapitalLetter) && part != "ID" && part != "NO" && part != "NR";
  return capitals || part.find_first_not_of("IVX") == kNotFound;
}

}  // namespace

Label::Label(std::string_view text) : number(wholeNumber(text)) {
  if (number) return;
  // What follows in brackets explains, as in "Tier (1 = ground)".
  text = text.substr(0, text.find_first_of("([", 1));
  std::vector<std::string> parts = partsOf(text);
  const auto digits = std::find_if(parts.rbegin(), parts.rend(), [](const auto& part) { return isDigit(part[0]); });
  if (digits != parts.rend()) {
    number = parseInteger(*digits);
    const auto next = parts.erase(std::prev(digits.base()));
    if (next != parts.end() && contains(std::array{"st", "nd", "rd", "th"}, *next)) parts.erase(next);
  } else if (!parts.empty() && isLettering(partsAsWritten(text).back())) {
    lettered = true;
    parts.pop_back();
  }
  stem = join(parts, " ");
  topic = topicAmong(parts);
  exact = std::ranges::all_of(parts, [](const std::string& part) {
    return topicAmong({&part, 1}) != Topic::unknown || contains(split(kFillers, ' '), part);
  });
}

std::vector<std::string> partsOf(std::string_view text) {
  std::vector<std::string> parts = partsAsWritten(text);
  for (std::string& part : parts) part = folded(part);
  return parts;
}

std::optional<int> rankAs(std::string_view text, Topic topic) { return rankOfParts(patternsFor(topic), partsOf(text)); }

std::optional<int> rankAmong(std::string_view text, std::string_view words) {
  return rankOfParts(split(words, ' '), partsOf(text));
}

bool hintsAtLimit(std::string_view text) { return rankAs(text, Topic::limit) || rankAs(text, Topic::height); }

bool isVacant(std::string_view cell) {
  constexpr std::array kMarks{"", "-", "--", "_", ".", "–", "—", "·", "empty", "leer", "vacío", "vacio", "vide", "空"};
  return cell.size() < 8 && contains(kMarks, folded(cell));
}

bool isErrorValue(std::string_view cell) {
  const bool hashes = cell.size() > 2 && cell.find_first_not_of('#') == kNotFound;
  return hashes || (cell.starts_with('#') && !cell.contains(' ') &&
                    (cell.contains('/') || cell.ends_with('!') || cell.ends_with('?') || cell == "#NV"));
}

}  // namespace stackyard::bay::sheets
