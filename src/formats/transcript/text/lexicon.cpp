#include "formats/transcript/text/lexicon.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/characters.hpp"
#include "core/strings.hpp"
#include "formats/decode.hpp"
#include "formats/name_table.hpp"

namespace stackyard::transcript {
namespace {

// In these lists a star stands for any ending.

struct Entry {
  Meaning meaning;
  std::string_view words;
};

constexpr std::array kEntries{
    Entry{
        {Series::side, 0},
        "left leftmost west link* gauche izq* esquerd* sinistr* lew* levý levé* vasen vasem* vänst* venstre sol soldan "
        "sola bal stâng* kiri trái лев* слева лів* αριστερ* 左 左边 左侧 左側 왼쪽* 좌측* يسار اليسار שמאל* बाएं बाएँ"},
    Entry{
        {Series::side, 1},
        "middle mid center centre central* centro mitt* midd* midt* milieu medio meio mezzo środ* střed* prostřed* "
        "kesk* orta* közép* mijloc* tengah giữa средн* середн* центр* посередине μεσαί* μέση 中 中间 中間 中央 真ん中 "
        "가운데* 중간* 중앙* وسط الوسط אמצע* बीच"},
    Entry{{Series::side, 2},
          "right rightmost east recht* droit* derech* direit* destr* praw* pravý pravé* oike* höger högra høyre "
          "højre sağ* jobb* dreapt* kanan phải прав* справа δεξι* 右 右边 右侧 右側 오른쪽* 우측* يمين اليمين ימין दाएं "
          "दाएँ"},
    Entry{
        {Series::role, 0},
        "source src start* begin beg init initial* inicio inicial iniziale orig* quell* anfang* départ depart fonte "
        "fuente partenza sorgente bron źródł* kaynak* asal awal исходн* начальн* источник* 源 起始 起点 初始 開始 出発 "
        "시작* 출발*"},
    Entry{
        {Series::role, 1},
        "spare aux auxi* temp tmp tempor* help* buffer inter interm* extra other work storage scratch hilf* zwischen* "
        "ablage ausili* appoggio hulp* pomocn* yardımcı* bantu вспомогат* промежуточн* 辅助 輔助 中转 过渡 临时 補助 "
        "作業 "
        "보조* 경유*"},
    Entry{{Series::role, 2},
          "target dest dst destin* goal end ende finish final finale fin tgt ziel* arrivée arrivee arrivo doel* docel* "
          "hedef* tujuan akhir целев* конечн* приёмник* 目标 目標 目的 终点 목표* 도착* 목적*"},
    Entry{{Series::ordinal, 0}, "one first eins erste* premi* primer* primo prima uno перв* 甲 一 أ א alpha"},
    Entry{{Series::ordinal, 1}, "two second ii zwei* deux* segund* secondo seconda dos втор* 乙 二 ب ב beta"},
    Entry{{Series::ordinal, 2},
          "three third iii drei dritte* trois* tercer* terceir* terz* tres трет* 丙 三 ج ג gamma"},
    Entry{{Series::ordinal, 3}, "four fourth iv vier* quatr* cuart* quart* четв* 丁 四 د ד delta"},
    Entry{{Series::ordinal, 4}, "five fifth fünf* cinq* quint* пят* 戊 五"},
    Entry{{Series::size, 0}, "small smallest little klein* petit* pequeñ* piccol*"},
    Entry{{Series::size, 1}, "medium moyen* median*"},
    Entry{{Series::size, 2}, "large largest big biggest groß* grand grande"},
    Entry{{Series::turn, 0}, "anticlockwise counterclockwise ccw acw backward* 逆时针"},
    Entry{{Series::turn, 2}, "clockwise cw forward* 顺时针"},
    Entry{{Series::nothing, 0}, "none null nil undefined nan"},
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
    "кольца "
    "колец 个 個 枚 개*",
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

/// Words and stems, since a text may ask about a million different words.
class Index {
 public:
  Index() {
    for (const Entry& entry : kEntries) {
      for (const std::string_view word : split(entry.words, ' ')) at(word).meaning = entry.meaning;
    }
    for (std::size_t cue = 0; cue < kCues.size(); ++cue) {
      for (const std::string_view word : split(kCues[cue], ' ')) at(word).cues |= 1U << cue;
    }
  }

  [[nodiscard]] const Sense* find(std::string_view word, bool stem) const {
    const int number = words_[stem ? 1 : 0].find(word);
    return number == NameTable::kAbsent ? nullptr : &senses_[stem ? 1 : 0][number];
  }

 private:
  Sense& at(std::string_view word) {
    const std::size_t table = word.ends_with('*') ? 1 : 0;
    const int number = words_[table].intern(word.substr(0, word.size() - table));
    senses_[table].resize(words_[table].size());
    return senses_[table][number];
  }

  std::array<NameTable, 2> words_;
  std::array<std::vector<Sense>, 2> senses_;
};

const Index& lexicon() {
  static const Index kIndex;
  return kIndex;
}

/// In bytes, of stems and of unspaced words.
constexpr std::size_t kShortestStem = 3;
constexpr std::size_t kLongestStem = 20;

}  // namespace

Script scriptOf(char32_t character) {
  const auto within = [character](char32_t first, char32_t last) { return character >= first && character <= last; };
  if (character < 0xC0) return within('a', 'z') || within('A', 'Z') ? Script::european : Script::none;
  if (character <= 0x52F) return character == U'×' || character == U'÷' ? Script::none : Script::european;
  if (character <= 0x1FFF) return character < 0x1E00 ? Script::otherWords : Script::european;
  return within(0x3040, 0x9FFF) || within(0xAC00, 0xD7AF) || within(0x1F300, 0x1FAFF) ? Script::unspaced : Script::none;
}

Sense senseOf(std::string_view word) {
  const Sense* whole = lexicon().find(word, false);
  Sense sense = whole == nullptr ? Sense() : *whole;
  for (std::size_t length = std::min(word.size(), kLongestStem); length >= kShortestStem; --length) {
    if (const Sense* stem = lexicon().find(word.substr(0, length), true)) {
      sense.cues |= stem->cues;
      if (!sense.meaning) sense.meaning = stem->meaning;
    }
  }
  return sense;
}

std::size_t knownWordAt(std::string_view text) {
  for (std::size_t length = std::min(text.size(), kLongestStem); length >= kShortestStem; --length) {
    const std::string_view word = text.substr(0, length);
    if (lexicon().find(word, false) != nullptr || lexicon().find(word, true) != nullptr) return length;
  }
  return 0;
}

int directionOf(std::string_view word) {
  if (const int arrow = arrowOf(word)) return arrow;
  const std::string plain = folded(word);
  if (plain == "+" || plain == "r") return 1;
  if (plain == "-" || plain == "−" || plain == "l" || plain == "<") return -1;
  const Sense sense = senseOf(plain);
  return sense.is(Series::side) || sense.is(Series::turn) ? sense.meaning->index - 1 : 0;
}

int arrowOf(std::string_view sign) {
  if (sign.empty()) return 0;
  if (sign.starts_with("<-") || sign.starts_with("<=")) return -1;
  if (sign.ends_with("->") || sign.ends_with("=>") || sign.ends_with("—>") || sign == ">" || sign == ">>") return 1;
  const char32_t character = takeCharacter(sign);
  if (std::u32string_view(U"←⟵⇐⬅◄◀").contains(character)) return -1;
  return std::u32string_view(U"→⟶⇒⟹➡➔➜➝➞➤►▶⮕↦⇨").contains(character) ? 1 : 0;
}

}  // namespace stackyard::transcript
