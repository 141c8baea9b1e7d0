#include <algorithm>
#include <array>
#include <unordered_map>

#include "core/strings.hpp"
#include "formats/decode.hpp"
#include "formats/letter_case.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

// The few words whose meaning matters. Most texts can be read without them; they keep pegs whose names have an order
// from being relabelled, "to C from A" from being read backwards, and a heading from being taken for a move.
// A star stands for any ending.

/// By `Series` after `none`, with a slash between its places.
constexpr std::array<std::string_view, 6> kSeries{
    "left leftmost west link* gauche izq* esquerd* sinistr* lew* levý levé* vasen vasem* vänst* venstre sol soldan "
    "sola bal stâng* kiri trái лев* слева лів* αριστερ* 左 左边 左侧 左側 왼쪽* 좌측* يسار اليسار שמאל* बाएं बाएँ / "
    "middle mid center centre central* centro mitt* midd* midt* milieu medio meio mezzo środ* střed* prostřed* "
    "kesk* orta* közép* mijloc* tengah giữa средн* середн* центр* посередине μεσαί* μέση 中 中间 中間 中央 真ん中 "
    "가운데* 중간* 중앙* وسط الوسط אמצע* बीच / right rightmost east recht* droit* derech* direit* destr* praw* "
    "pravý pravé* oike* höger högra høyre højre sağ* jobb* dreapt* kanan phải прав* справа δεξι* 右 右边 右侧 右側 "
    "오른쪽* 우측* يمين اليمين ימין दाएं दाएँ",
    "source src start* begin beg init initial* inicio inicial iniziale orig* quell* anfang* départ depart fonte "
    "fuente partenza sorgente bron źródł* kaynak* asal awal исходн* начальн* источник* 源 起始 起点 初始 開始 出発 "
    "시작* 출발* / spare aux auxi* temp tmp tempor* help* buffer inter interm* extra other work storage scratch "
    "hilf* zwischen* ablage ausili* appoggio hulp* pomocn* yardımcı* bantu вспомогат* промежуточн* 辅助 輔助 中转 "
    "过渡 临时 補助 作業 보조* 경유* / target dest dst destin* goal end ende finish final finale fin tgt ziel* "
    "arrivée arrivee arrivo doel* docel* hedef* tujuan akhir целев* конечн* приёмник* 目标 目標 目的 终点 목표* "
    "도착* 목적*",
    "one first eins erste* premi* primer* primo prima uno перв* 甲 一 أ א alpha / two second ii zwei* deux* segund* "
    "secondo seconda dos втор* 乙 二 ب ב beta / three third iii drei dritte* trois* tercer* terceir* terz* tres "
    "трет* 丙 三 ج ג gamma / four fourth iv vier* quatr* cuart* quart* четв* 丁 四 د ד delta / five fifth fünf* "
    "cinq* quint* пят* 戊 五",
    "small smallest little klein* petit* pequeñ* piccol* / medium moyen* median* / large largest big biggest groß* "
    "grand grande",
    "anticlockwise counterclockwise ccw acw backward* 逆时针 / / clockwise cw forward* 顺时针",
    "none null nil undefined nan",
};

/// By `Cue`.
constexpr std::array<std::string_view, 15> kCues{
    "from off frm was pop src source origin* von vom de du des desde del da dal dalla depuis van fra från frá z ze od "
    "din dari từ с со из от з із від από من از 从 從 由 quelle",
    "から より 에서 부터 से থেকে இலிருந்து pop",
    "to onto on into dst dest destin* target rarr rightarrow nach auf zu zum zur vers sur à au a al alla hacia hasta "
    "para ao su naar till til na pe ke sang đến на в к ко до στο στον στη إلى الى به אל 到 至 向 ziel ไป",
    "via using through with aux* spare temp helper über usando utilisant через 借助 经",
    "disc disk discul ring plate piece block slice d disco disque scheibe schijf skiva skive krążek kotouč kiekko levy "
    "korong cakram piringan đĩa anneau plateau anel aro container box диск* кольц* δίσκ* قرص القرص دیسک דיסק* डिस्क "
    "盘 盤 碟 ディスク 원반* 원판* 디스크*",
    "discs disks rings plates blocks discos disques dischi scheiben schijven anneaux krążki krążków диска дисков "
    "кольца колец 个 個 枚 개*",
    "step round time turn tick schritt étape paso passo шаг 步",
    "no nr num number numero número numéro nummer n nº size of id номер",
    "tower stack pile subtower substack all everything torre turm tour башню",
    "goal task problem puzzle objective solve solving hanoi hanói hanoï example format 汉诺塔",
    "enter input type many number numero número nombre anzahl ingrese introduzca digite введите 输入 入力 입력",
    "answer solution moves boxed result respuesta resposta solución solução antwort lösung réponse risposta ответ "
    "решение 答案 解答 答え",
    "final correct* actually revised instead redo again mistake wrong",
    "verif* check checking explan* explain* trace recap why",
    "continu* part remaining rest phase",
};

/// Moves the text's first character into the hash, in lower case.
std::uint64_t mixCharacter(std::uint64_t hash, std::string_view& text) {
  const char byte = text.front();
  if (isWide(byte)) return mixed(hash, lowered(takeCharacter(text)));
  text.remove_prefix(1);
  return mixed(hash, isCapitalLetter(byte) ? byte | ' ' : byte);
}

/// By the words' hashes, so that each beginning of a word can be looked up on the way through it.
using Lexicon = std::unordered_map<std::uint64_t, Sense>;

Lexicon makeLexicon() {
  Lexicon lexicon;
  for (std::size_t series = 0; series < kSeries.size(); ++series) {
    std::uint8_t index = 0;
    for (const std::string_view word : split(kSeries[series], ' ')) {
      if (word == "/") ++index;
      if (word != "/") lexicon[hashOfWord(word)] = {static_cast<Series>(series + 1), index};
    }
  }
  for (std::size_t cue = 0; cue < kCues.size(); ++cue) {
    for (const std::string_view word : split(kCues[cue], ' ')) lexicon[hashOfWord(word)].cues |= 1U << cue;
  }
  return lexicon;
}

/// Adds what the lexicon has under the hash, and says whether that is anything.
bool lookUp(std::uint64_t hash, Sense& sense) {
  static const Lexicon kLexicon = makeLexicon();
  const auto found = kLexicon.find(hash);
  if (found == kLexicon.end()) return false;
  const Sense& known = found->second.series == Series::none ? sense : found->second;
  sense = {known.series, known.index, static_cast<std::uint16_t>(sense.cues | found->second.cues)};
  return true;
}

}  // namespace

Character firstWideCharacter(std::string_view text) {
  std::string_view rest = text;
  const char32_t character = takeCharacter(rest);
  const std::size_t size = text.size() - rest.size();
  const auto within = [character](char32_t first, char32_t last) { return character >= first && character <= last; };
  if (character == U'×' || character == U'÷') return {Script::none, size};
  if (within(0xC0, 0x1FFF)) return {within(0x530, 0x1DFF) ? Script::otherWords : Script::european, size};
  const bool unspaced = within(0x3040, 0x9FFF) || within(0xAC00, 0xD7AF) || within(0x1F300, 0x1FAFF);
  return {unspaced ? Script::unspaced : Script::none, size};
}

char32_t letterOf(std::string_view name) {
  const Character first = firstCharacter(name);
  return first.size == name.size() && first.script == Script::european ? lowered(takeCharacter(name)) : 0;
}

std::uint64_t hashOfWord(std::string_view word) {
  std::uint64_t hash = 0;
  while (!word.empty()) hash = mixCharacter(hash, word);
  return hash;
}

bool isSameWord(std::string_view one, std::string_view other) {
  const auto [left, right] = std::ranges::mismatch(one, other);
  if (left == one.end() || right == other.end()) return one.size() == other.size();
  return (isWide(*left) || (*left ^ *right) == ' ') && hashOfWord(one) == hashOfWord(other);
}

Sense senseOf(std::string_view word) {
  Sense sense;
  std::uint64_t hash = 0;
  while (!word.empty()) {
    hash = mixCharacter(hash, word);
    lookUp(mixed(hash, '*'), sense);
  }
  lookUp(hash, sense);
  return sense;
}

std::size_t knownWordAt(std::string_view text) {
  constexpr std::size_t kLongest = 12;
  Sense sense;
  std::uint64_t hash = 0;
  std::size_t known = 0;
  for (std::string_view rest = text; !rest.empty() && text.size() - rest.size() < kLongest;) {
    hash = mixCharacter(hash, rest);
    if (lookUp(hash, sense) || lookUp(mixed(hash, '*'), sense)) known = text.size() - rest.size();
  }
  return known;
}

int directionOf(std::string_view word) {
  if (word == "+" || word == "r" || word == "R") return 1;
  if (word == "-" || word == "−" || word == "l" || word == "L" || word == "<") return -1;
  const Sense sense = senseOf(word);
  return sense.series == Series::side || sense.series == Series::turn ? sense.index - 1 : arrowOf(word);
}

int arrowOf(std::string_view sign) {
  if (sign.size() < 2) return sign == ">" ? 1 : 0;
  if (sign.starts_with("<-") || sign.starts_with("<=")) return -1;
  if (sign.ends_with("->") || sign.ends_with("=>") || sign.ends_with("—>") || sign == ">>") return 1;
  const char32_t character = takeCharacter(sign);
  if (std::u32string_view(U"←⟵⇐⬅◄◀").contains(character)) return -1;
  return std::u32string_view(U"→⟶⇒⟹➡➔➜➝➞➤►▶⮕↦⇨").contains(character) ? 1 : 0;
}

}  // namespace stackyard::transcript
