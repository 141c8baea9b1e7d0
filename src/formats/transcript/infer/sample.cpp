#include <algorithm>
#include <bitset>

#include "core/ranges.hpp"
#include "core/strings.hpp"
#include "formats/name_table.hpp"
#include "formats/transcript/infer/infer.hpp"

namespace stackyard::transcript {
namespace {

/// Each digit is a peg or disc in "13 12 32" or "113 212 132", but not in "01 03". Zero fractions are dropped only
/// where most numbers have one, for "1.0 2" may be a counter and two pegs.
void chooseCutOfNumbers(const Tokens& tokens, TokenOptions& options) {
  int values = 0;
  int pairs = 0;
  int fractions = 0;
  bool padded = true;
  for (int token = 0; token < tokens.size(); ++token) {
    values += tokens[token].isValue() ? 1 : 0;
    if (!tokens[token].isNumber()) continue;
    fractions += tokens.isSign(token + 1, ".") && tokens[token + 2].id == 0 && tokens[token + 2].glued ? 3 : -1;
    const int number = tokens[token].id;
    const std::size_t digits = tokens.spelling(token).size();
    if (number == 0 || digits < 2 || digits > 3 || std::max(number / 10 % 10, number % 10) > options.stacks) continue;
    ++pairs;
    padded = padded && number < 10;
  }
  options.everyDigit = options.stacks < 10 && !padded && pairs > 2 && pairs * 4 >= values * 3;
  options.zeroFractions = fractions > 0;
}

/// Finds words that pair each with each as pegs do, always with the same text between them.
class NameLearner {
 public:
  NameLearner(const Tokens& tokens, std::size_t stacks) : tokens_(tokens), stacks_(stacks) {}

  std::vector<std::string> learn() {
    for (const bool mutual : {true, false}) {
      std::vector<Pair> all = cutIntoChunks(mutual) ? findLinks() : std::vector<Pair>();
      for (const std::span links : groupsOf(all)) {
        const auto differs = [&](const Pair& link) { return endsOf(link) != endsOf(links[0]); };
        if (links.size() > most_ && std::ranges::any_of(links, differs) && !takeNamesOf(links))
          takeNamesOf(withoutWording(links));
      }
    }
    return std::move(names_);
  }

 private:
  static constexpr int kEnoughTokens = 800;

  /// Tokens that belong together, as "New York" and "S1" do.
  struct Chunk {
    int first = 0;
    /// In `spellings_`.
    int id = 0;
  };

  /// A word joins the one before if it recurs and never follows another; with `mutual`, only if that never leads to
  /// another either. Says whether that changed the chunks.
  bool cutIntoChunks(bool mutual) {
    std::map<std::pair<int, int>, bool> known;
    const auto joins = [&](int token) {
      if (tokens_[token].isNumber()) return tokens_[token - 1].isWord() && tokens_[token].glued;
      if (!tokens_[token].isLongWord() || !tokens_[token - 1].isLongWord()) return false;
      const std::pair ids(tokens_[token - 1].id, tokens_[token].id);
      const auto [verdict, fresh] = known.try_emplace(ids);
      for (int other = 0; fresh && other < count_; ++other) {
        const std::pair alike(tokens_[other - 1].id == ids.first, tokens_[other].id == ids.second);
        if (alike.first != alike.second && (alike.second || mutual)) return verdict->second = false;
        verdict->second = verdict->second || (alike.second && other != token);
      }
      return verdict->second;
    };
    const std::size_t before = chunks_.size();
    chunks_.clear();
    for (int first = 0, last = 0; first < count_; first = ++last) {
      while (last + 1 < count_ && joins(last + 1)) ++last;
      chunks_.push_back({first, spellings_.intern(tokens_[first].isNumber() ? "0" : tokens_.spelling(first, last))});
    }
    uses_.assign(spellings_.size(), 0);
    for (const Chunk& chunk : chunks_) uses_[chunk.id] += tokens_[chunk.first].isWord() ? 1 : 0;
    return chunks_.size() != before;
  }

  /// Pairs of recurring words on a line, by their chunks.
  [[nodiscard]] std::vector<Pair> findLinks() const {
    constexpr int kReach = 8;
    std::vector<Pair> links;
    for (int first = 0; first < std::ssize(chunks_); ++first) {
      std::uint64_t between = 0;
      for (int span = 1; uses_[chunks_[first].id] > 1 && span < kReach && first + span < std::ssize(chunks_); ++span) {
        const Chunk& second = chunks_[first + span];
        if (tokens_.endsLine(second.first)) break;
        if (uses_[second.id] > 1) links.push_back({between, first, span});
        between = mixed(between, second.id);
      }
    }
    return links;
  }

  [[nodiscard]] std::array<int, 2> endsOf(const Pair& link) const {
    return {chunks_[link.first].id, chunks_[link.first + link.span].id};
  }

  /// A word that is on nearly all of the links' lines is part of the wording.
  [[nodiscard]] std::span<Pair> withoutWording(std::span<Pair> links) const {
    std::bitset<kEnoughTokens> lines;
    std::vector<std::bitset<kEnoughTokens>> linesOf(spellings_.size());
    for (const Pair& link : links) lines.set(tokens_[chunks_[link.first].first].line);
    for (const Chunk& chunk : chunks_) linesOf[chunk.id].set(tokens_[chunk.first].line);
    const auto isWording = [&](int word) { return (linesOf[word] & lines).count() * 10 > lines.count() * 9; };
    const auto hasWording = [&](const Pair& link) { return std::ranges::any_of(endsOf(link), isWording); };
    return {links.begin(), std::ranges::remove_if(links, hasWording).begin()};
  }

  /// Takes the words that make up most of the links, if those are the most so far and don't chain as a sentence does.
  bool takeNamesOf(std::span<const Pair> links) {
    std::vector<int> ends;
    std::size_t chained = 0;
    for (const Pair& link : links) {
      for (const int word : endsOf(link)) ends.push_back(word);
      chained += &link != links.data() && (&link)[-1].first + link.span == link.first ? 1 : 0;
    }
    const std::vector<int> names = commonest(ends, stacks_);
    std::vector<std::array<int, 2>> pairs;
    for (const Pair& link : links) {
      const auto [from, to] = endsOf(link);
      if (from != to && contains(names, from) && contains(names, to)) pairs.push_back({from, to});
    }
    if (links.size() <= most_ || pairs.size() * 3 < links.size() * 2 || chained * 4 >= links.size()) return false;
    std::ranges::sort(pairs);
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    const bool forks = std::ranges::adjacent_find(pairs, {}, [](auto pair) { return pair[0]; }) != pairs.end();
    if (!areNames(names, links.front(), forks && pairs.size() > 2)) return false;
    most_ = links.size();
    names_.clear();
    for (const int name : names) names_.emplace_back(spellings_[name]);
    return true;
  }

  [[nodiscard]] bool areNames(std::span<const int> names, const Pair& link, bool branches) const {
    const auto isLetter = [this](int name) { return spellings_[name].size() == 1; };
    const auto hasOrder = [&](int name) { return isLetter(name) || senseOf(spellings_[name]).series != Series::none; };
    const auto isCue = [&](int name) {
      const Sense sense = senseOf(spellings_[name]);
      return !isLetter(name) && (sense.has(Cue::from) || sense.has(Cue::via) || sense.has(Cue::to));
    };
    // In "from -> to" the names are words that would otherwise stand between them.
    const bool arrow = tokens_[chunks_[link.first + link.span].first - 1].arrow != 0;
    const auto cues = std::ranges::count_if(names, [&](int name) { return isCue(name) && !hasOrder(name); });
    if (!(arrow && std::ranges::all_of(endsOf(link), isCue)) && (!branches || cues == 1)) return false;
    // Lone letters pair only with each other, or with words such as "II".
    return std::ranges::none_of(names, isLetter) || std::ranges::all_of(names, hasOrder);
  }

  const Tokens& tokens_;
  std::size_t stacks_;
  int count_ = std::min(tokens_.size(), kEnoughTokens);
  NameTable spellings_;
  std::vector<Chunk> chunks_;
  /// By id; 0 for what is no word.
  std::vector<int> uses_;
  std::vector<std::string> names_;
  /// How many links they have.
  std::size_t most_ = 2;
};

/// Lone letters, known words, and "T1", "T2" and "T3" are values without being learnt.
bool needLearning(std::span<const std::string> names) {
  // The bars of a picture, such as "xx" and "xxx", are no names.
  const auto isBar = [](const std::string& name) { return name.find_first_not_of(name[0]) == kNotFound; };
  if (std::ranges::all_of(names, isBar)) return false;
  NameTable shapes;
  for (const std::string& name : names) {
    const Tokens tokens(name);
    const Token& last = tokens[tokens.size() - 1];
    if (tokens[0].sense.has(Cue::item) && last.isNumber()) return false;
    if (!last.isValue() || (tokens.size() > 1 && !last.isNumber())) return true;
    shapes.intern(concat(name.substr(0, last.begin), last.shape()));
  }
  return shapes.size() > 1;
}

/// The tokens that begin a line's cells, and then its end. Without a separator, each value or word is a cell.
std::vector<int> cellsOf(const Tokens& tokens, int first, int separator) {
  std::vector<int> cells{first};
  const int end = tokens.lineEnd(first);
  for (int at = first + 1; at <= end; ++at) {
    if (separator == 0 ? at < end && !tokens[at].glued : tokens[at - 1].id == separator) cells.push_back(at);
  }
  cells.push_back(end);
  return cells;
}

struct Heads {
  /// A token's id, or 0.
  int separator = 0;
  std::vector<Sense> cells;
};

/// A table's heads have "from" and "to" in short cells of their own, and no values beside them.
Heads headsOn(const Tokens& tokens, int first) {
  constexpr int kMostWords = 3;
  const int end = tokens.lineEnd(first);
  if (const Sense line = tokens.cuesIn(first, end); !line.has(Cue::from) || !line.has(Cue::to)) return {};
  Heads heads;
  for (int at = end; at-- > first;) heads.separator = tokens.isSign(at, ",;|│&") ? tokens[at].id : heads.separator;
  const std::vector<int> begins = cellsOf(tokens, first, heads.separator);
  const auto isPeg = [](const Token& one) { return one.isValue() && (!one.isLongWord() || one.sense.cues == 0); };
  int ends = 0;
  for (auto cell = begins.begin(); cell + 1 != begins.end(); ++cell) {
    Sense& sense = heads.cells.emplace_back(tokens.cuesIn(cell[0], cell[1]));
    // The column "peg0" holds a stack, and nothing of a move.
    if (sense.cues == 0 && tokens[cell[0] + 1].isNumber()) sense.series = Series::nothing;
    if (sense.has(Cue::from) == sense.has(Cue::to)) continue;
    const std::span words = tokens.between(cell[0], cell[1]);
    ends += std::ranges::any_of(words, isPeg) || tokens.wordsIn(cell[0], cell[1]) > kMostWords ? 3 : 1;
  }
  return ends == 2 ? heads : Heads();
}

/// Heads hold for each later line with as many cells, and without a separator also with an index in front.
void markHeads(Tokens& tokens) {
  Heads heads;
  for (int first = 0; first < tokens.size(); first = tokens.lineEnd(first) + 1) {
    const std::span row = tokens.all().subspan(first, tokens.lineEnd(first) - first);
    if (Heads own = headsOn(tokens, first); !own.cells.empty()) {
      heads = std::move(own);
      // "peg0,peg1" is no move.
      for (Token& token : row) token.kind = token.isNumber() && heads.separator != 0 ? Token::Kind::word : token.kind;
      continue;
    }
    if (heads.cells.empty() || (heads.separator == 0 && contains(row, Token::Kind::word, &Token::kind))) continue;
    const std::vector<int> begins = cellsOf(tokens, first, heads.separator);
    const std::size_t extra = begins.size() - 1 - heads.cells.size();
    for (std::size_t cell = extra; extra <= std::size_t{heads.separator == 0} && cell + 1 < begins.size(); ++cell) {
      for (Token& token : row.subspan(begins[cell] - first, begins[cell + 1] - begins[cell])) {
        token.head = heads.cells[cell - extra];
        if (token.isNumber() && token.head.series == Series::nothing) token.kind = Token::Kind::word;
      }
    }
  }
}

}  // namespace

Tokens tokensOfSample(std::string_view text, int stacks, std::span<const std::string> names) {
  TokenOptions options{.stacks = stacks};
  Tokens tokens(text, options);
  chooseCutOfNumbers(tokens, options);
  options.names = NameLearner(tokens, stacks).learn();
  if (!needLearning(options.names)) options.names.clear();
  if (names.size() > 1 && needLearning(names)) options.names.insert(options.names.end(), names.begin(), names.end());
  if (text.contains("II")) options.names.emplace_back("I");
  if (options.everyDigit || options.zeroFractions || !options.names.empty()) tokens = Tokens(text, options);
  markHeads(tokens);
  return tokens;
}

}  // namespace stackyard::transcript
