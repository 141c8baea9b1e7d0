#include "formats/transcript/lexicon.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/strings.hpp"
#include "formats/decode.hpp"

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
        "sola bal stâng* kiri trái лев* слева лів* αριστερ* 左 왼쪽* 좌측* يسار اليسار שמאל* बाएं बाएँ"},
    Entry{
        {Series::side, 1},
        "middle mid center centre central* centro mitt* midd* midt* milieu medio meio mezzo środ* střed* prostřed* "
        "kesk* orta* közép* mijloc* tengah giữa средн* середн* центр* посередине μεσαί* μέση 中 中间 中間 中央 真ん中 "
        "가운데* 중간* 중앙* وسط الوسط אמצע* बीच"},
    Entry{{Series::side, 2},
          "right rightmost east recht* droit* derech* direit* destr* praw* pravý pravé* oike* höger högra høyre "
          "højre sağ* jobb* dreapt* kanan phải прав* справа δεξι* 右 오른쪽* 우측* يمين اليمين ימין दाएं दाएँ"},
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
constexpr std::array<std::string_view, 8> kCues{
    "from off frm was src source origin* von vom de du des desde del da dal dalla depuis van fra från frá z ze od din "
    "dari "
    "từ с со из от з із від από من از 从 從 由 quelle",
    "から より 에서 부터 से থেকে இலிருந்து",
    "to onto on into dst dest destin* target nach auf zu zum zur vers sur à au a al alla hacia hasta para ao su naar "
    "till "
    "til na pe ke sang đến на в к ко до στο στον στη إلى الى به אל 到 至 向 ziel ไป",
    "via using through with aux* spare temp helper über usando utilisant через 借助 经",
    "disc disk discul ring plate piece block slice d disco disque scheibe schijf skiva skive krążek kotouč kiekko levy "
    "korong "
    "cakram piringan đĩa anneau plateau anel aro container box диск* кольц* δίσκ* قرص القرص دیسک דיסק* डिस्क 盘 盤 碟 "
    "ディスク 원반* 원판* 디스크*",
    "discs disks rings plates discos disques dischi scheiben schijven krążki krążków диска дисков кольца колец 个 個 "
    "枚 개*",
    "step round time turn tick schritt étape paso passo шаг 步",
    "no nr num number numero número numéro nummer n nº size of id номер",
};

bool isIdeographic(std::string_view word) {
  return !word.empty() && scriptOf(takeCharacter(word)) == Script::ideographs;
}

template <class Test>
bool anyOf(std::string_view words, const Test& test) {
  for (std::size_t first = 0; first < words.size();) {
    const std::size_t end = std::min(words.find(' ', first), words.size());
    if (test(words.substr(first, end - first))) return true;
    first = end + 1;
  }
  return false;
}

bool matches(std::string_view word, std::string_view entry) {
  return entry.ends_with('*') ? word.starts_with(entry.substr(0, entry.size() - 1)) : word == entry;
}

char32_t lowered(char32_t letter) {
  const auto within = [letter](char32_t first, char32_t last) { return letter >= first && letter <= last; };
  const bool capital =
      within('A', 'Z') || (within(U'À', U'Þ') && letter != U'×') || within(U'Α', U'Ω') || within(U'А', U'Я');
  return capital ? letter + 32 : letter;
}

/// Every entry by its first byte, since a text may ask about a million different words.
const std::array<std::vector<std::pair<std::string_view, Meaning>>, 256>& entriesByInitial() {
  static const auto index = [] {
    std::array<std::vector<std::pair<std::string_view, Meaning>>, 256> table;
    for (const Entry& entry : kEntries) {
      for (const std::string_view word : split(entry.words, ' ')) {
        table[static_cast<unsigned char>(word.front())].emplace_back(word, entry.meaning);
      }
    }
    return table;
  }();
  return index;
}

}  // namespace

Script scriptOf(char32_t character) {
  const auto within = [character](char32_t first, char32_t last) { return character >= first && character <= last; };
  if (within('a', 'z') || within('A', 'Z') || within(0x1E00, 0x1FFF)) return Script::european;
  if (within(0xC0, 0x52F)) return character == U'×' || character == U'÷' ? Script::none : Script::european;
  if (within(0xAC00, 0xD7AF)) return Script::hangul;
  if (within(0x530, 0x1DFF)) return Script::otherWords;
  return within(0x3040, 0x9FFF) || within(0x1F300, 0x1FAFF) ? Script::ideographs : Script::none;
}

std::string folded(std::string_view text) {
  std::string result;
  while (!text.empty()) appendCharacter(result, lowered(takeCharacter(text)));
  return result;
}

std::vector<std::string> wordsIn(std::string_view text) {
  std::vector<std::string> words;
  Script previous = Script::none;
  bool afterSmall = false;
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    const Script script = scriptOf(character);
    const bool capital = lowered(character) != character;
    if (script != Script::none) {
      if (script != previous || (capital && afterSmall)) words.emplace_back();
      appendCharacter(words.back(), lowered(character));
    }
    previous = script;
    afterSmall = !capital;
  }
  return words;
}

std::optional<Meaning> meaningOf(std::string_view word) {
  if (word.empty()) return std::nullopt;
  for (const auto& [entry, meaning] : entriesByInitial()[static_cast<unsigned char>(word.front())]) {
    if (matches(word, entry)) return meaning;
  }
  return std::nullopt;
}

bool isCue(std::string_view word, Cue cue) {
  return anyOf(kCues[std::to_underlying(cue)], [word, run = isIdeographic(word)](std::string_view entry) {
    return run ? word.contains(entry) : matches(word, entry);
  });
}

bool hasCue(std::string_view text, Cue cue) {
  return std::ranges::any_of(wordsIn(text), [cue](const std::string& word) { return isCue(word, cue); });
}

}  // namespace stackyard::transcript
