#include "formats/transcript/infer/sample.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/position.hpp"
#include "core/ranges.hpp"
#include "core/strings.hpp"
#include "formats/name_table.hpp"

namespace stackyard::transcript {
namespace {

/// As in "13 12 32" or "113 212 132", where each digit is a peg or disc, but not in "01 03".
bool isMostlyDigitPairs(const Tokens& tokens, int stacks) {
  int values = 0;
  int pairs = 0;
  bool padded = true;
  for (int token = 0; token < tokens.size(); ++token) {
    values += tokens[token].isValue() ? 1 : 0;
    const int number = tokens[token].number;
    const std::size_t digits = tokens.spelling(token).size();
    if (number == 0 || digits < 2 || digits > 3 || number / 10 % 10 > stacks || number % 10 > stacks) continue;
    ++pairs;
    padded = padded && number < 10;
  }
  return stacks < 10 && !padded && pairs > 2 && pairs * 4 >= values * 3;
}

/// Only where most numbers end so, for "1.0 2" may be a counter and two pegs.
bool hasZeroFractions(const Tokens& tokens) {
  int majority = 0;
  for (int token = 0; token < tokens.size(); ++token) {
    if (!tokens[token].isNumber()) continue;
    const bool zero = tokens.isSign(token + 1, ".") && tokens[token + 2].isNumber() && tokens[token + 2].number == 0 &&
                      tokens.blanksBefore(token + 2).empty();
    majority += zero ? 3 : -1;
  }
  return majority > 0;
}

/// Tokens that belong together, as "New York" and "S1" do.
struct Chunk {
  int first = 0;
  int last = 0;
  int id = 0;
};

/// A word joins the one before if it never follows another; with `mutual`, only if that never leads to another either.
std::vector<Chunk> chunksOf(const Tokens& tokens, int count, bool mutual, NameTable& spellings) {
  constexpr int kSeveral = -1;
  struct Neighbours {
    int uses = 0;
    int before = 0;
    int after = 0;
  };
  std::vector<Neighbours> neighbours(count);
  for (int token = 0; token < count; ++token) {
    if (!tokens[token].isWord()) continue;
    Neighbours& known = neighbours[tokens[token].id];
    const bool fresh = known.uses++ == 0;
    known.before = fresh || known.before == tokens[token - 1].id ? tokens[token - 1].id : kSeveral;
    known.after = fresh || known.after == tokens[token + 1].id ? tokens[token + 1].id : kSeveral;
  }
  const auto isLong = [&](int token) { return tokens.wordsIn(token, token + 1) == 1; };
  const auto joins = [&](int token) {
    if (tokens[token].isNumber()) return tokens[token - 1].isWord() && tokens.blanksBefore(token).empty();
    if (!isLong(token) || !isLong(token - 1)) return false;
    const Neighbours& own = neighbours[tokens[token].id];
    return own.uses > 1 && own.before != kSeveral && (!mutual || neighbours[tokens[token - 1].id].after != kSeveral);
  };
  std::vector<Chunk> chunks;
  for (int first = 0, last = 0; first < count; first = ++last) {
    while (last + 1 < count && joins(last + 1)) ++last;
    chunks.push_back({first, last, spellings.intern(tokens[first].isNumber() ? "0" : tokens.spelling(first, last))});
  }
  return chunks;
}

/// Two chunks, by their places, and a hash of what stands between them.
struct Link {
  std::uint64_t between = 0;
  int first = 0;
  int second = 0;

  auto operator<=>(const Link&) const = default;
};

/// Finds words that pair each with each as pegs do, always with the same text between them.
class NameLearner {
 public:
  NameLearner(const Tokens& tokens, int stacks, bool mutual)
      : tokens_(tokens),
        stacks_(stacks),
        chunks_(chunksOf(tokens, std::min(tokens.size(), kEnoughTokens), mutual, spellings_)),
        lines_(spellings_.size()) {
    for (const Chunk& chunk : chunks_) {
      if (tokens[chunk.first].isWord()) lines_[chunk.id].push_back(tokens[chunk.first].line);
    }
  }

  /// Replaces the names if it finds some that pair more often than `most`.
  void improve(std::vector<std::string>& names, std::size_t& most) const {
    const std::vector<Link> links = findLinks();
    for (auto first = links.begin(), end = first; first != links.end(); first = end) {
      end = std::find_if(first, links.end(), [first](const Link& link) { return link.between != first->between; });
      if (std::cmp_less_equal(end - first, most)) continue;
      std::vector<Link> kept(first, end);
      std::vector<int> found = namesAmong(kept);
      if (found.empty() && dropWording(kept) && kept.size() > most) found = namesAmong(kept);
      if (found.empty()) continue;
      most = kept.size();
      names.clear();
      for (const int name : found) names.emplace_back(spellings_[name]);
    }
  }

 private:
  static constexpr int kEnoughTokens = 800;

  [[nodiscard]] std::vector<Link> findLinks() const {
    constexpr int kReach = 8;
    std::vector<Link> links;
    const auto recurs = [this](int chunk) { return lines_[chunks_[chunk].id].size() > 1; };
    for (int first = 0; first < std::ssize(chunks_); ++first) {
      std::uint64_t between = 0;
      for (int second = first + 1;
           recurs(first) && second < std::min<std::ptrdiff_t>(first + kReach, std::ssize(chunks_)); ++second) {
        if (tokens_.endsLine(chunks_[second].first)) break;
        if (recurs(second)) links.push_back({between, first, second});
        between = mixed(between, chunks_[second].id);
      }
    }
    std::ranges::sort(links);
    return links;
  }

  /// As in "from -> to", where the names are words that would otherwise stand between them.
  [[nodiscard]] bool linksCues(const Link& link) const {
    const auto isCue = [this](int chunk) {
      const Sense sense = tokens_[chunks_[chunk].first].sense;
      return tokens_.wordsIn(chunks_[chunk].first, chunks_[chunk].last + 1) == 1 &&
             (sense.has(Cue::from) || sense.has(Cue::via) || sense.has(Cue::to));
    };
    return isCue(link.first) && isCue(link.second) && arrowOf(tokens_.spelling(chunks_[link.second].first - 1)) != 0;
  }

  /// A word that is on every one of the links' lines is part of the wording. Says whether there was one.
  bool dropWording(std::vector<Link>& links) const {
    std::vector<int> lines;
    for (const Link& link : links) {
      const int line = tokens_[chunks_[link.first].first].line;
      if (lines.empty() || lines.back() != line) lines.push_back(line);
    }
    if (lines.size() < 3) return false;
    std::map<int, bool> everywhere;
    const auto isEverywhere = [&](int chunk) {
      const auto [entry, fresh] = everywhere.try_emplace(chunks_[chunk].id);
      const auto holdsIt = [&](int line) { return std::ranges::binary_search(lines_[chunks_[chunk].id], line); };
      if (fresh) entry->second = std::ranges::count_if(lines, holdsIt) * 10 > std::ssize(lines) * 9;
      return entry->second;
    };
    return std::erase_if(links,
                         [&](const Link& link) { return isEverywhere(link.first) || isEverywhere(link.second); }) > 0;
  }

  [[nodiscard]] std::vector<int> namesAmong(std::span<const Link> links) const {
    std::map<int, int> uses;
    std::size_t overlaps = 0;
    for (const Link& link : links) {
      ++uses[chunks_[link.first].id];
      ++uses[chunks_[link.second].id];
      overlaps += &link != links.data() && (&link)[-1].second == link.first ? 1 : 0;
    }
    std::vector<int> names;
    for (const auto& [name, count] : uses) {
      if (count > 1) names.push_back(name);
    }
    std::ranges::stable_sort(names, std::greater(), [&uses](int name) { return uses[name]; });
    names.resize(std::min<std::size_t>(names.size(), stacks_));
    std::set<std::pair<int, int>> pairs;
    std::size_t covered = 0;
    for (const Link& link : links) {
      const std::pair pair(chunks_[link.first].id, chunks_[link.second].id);
      if (pair.first == pair.second || !contains(names, pair.first) || !contains(names, pair.second)) continue;
      ++covered;
      pairs.insert(pair);
    }
    const bool branches =
        std::ranges::adjacent_find(pairs, {}, &std::pair<int, int>::first) != pairs.end() && pairs.size() > 2;
    const bool arePegs =
        (branches || linksCues(links.front())) && covered * 3 >= links.size() * 2 && overlaps * 4 < links.size();
    // Lone letters pair only with each other, or with words such as "II".
    const auto isLetter = [this](int name) { return spellings_[name].size() == 1; };
    const auto fitsLetters = [&](int name) { return isLetter(name) || senseOf(folded(spellings_[name])).meaning; };
    const auto isCue = [this](int name) {
      const Sense sense = senseOf(folded(spellings_[name]));
      return spellings_[name].size() > 1 && !sense.meaning && (sense.has(Cue::from) || sense.has(Cue::to));
    };
    if (std::ranges::count_if(names, isCue) == 1 && !linksCues(links.front())) return {};
    return arePegs && (std::ranges::none_of(names, isLetter) || std::ranges::all_of(names, fitsLetters))
               ? names
               : std::vector<int>();
  }

  const Tokens& tokens_;
  int stacks_;
  NameTable spellings_;
  std::vector<Chunk> chunks_;
  /// By a word's id, the line of each use.
  std::vector<std::vector<int>> lines_;
};

/// Lone letters, known words, and "T1", "T2" and "T3" are values without being learnt.
bool needLearning(std::span<const std::string> names) {
  // The bars of a picture, such as "xx" and "xxx", are no names.
  const auto isBar = [](const std::string& name) {
    return !name.empty() && name.find_first_not_of(name.front()) == kNotFound;
  };
  if (std::ranges::all_of(names, isBar)) return false;
  std::set<std::string> shapes;
  for (const std::string& name : names) {
    const Tokens tokens(name);
    const int last = tokens.size() - 1;
    if (tokens[0].sense.has(Cue::item) && tokens[last].isNumber()) return false;
    if (!tokens[last].isValue() || (last > 0 && !tokens[last].isNumber())) return true;
    shapes.insert(concat(name.substr(0, tokens[last].begin), std::to_underlying(tokens[last].kind)));
  }
  return shapes.size() > 1;
}

/// The tokens that begin a line's cells, and then its end. Without a separator, each value or word is a cell.
std::vector<int> cellsOf(const Tokens& tokens, int first, int separator) {
  std::vector<int> cells;
  const int end = tokens.lineEndFrom(first);
  for (int token = first; token <= end; ++token) {
    const bool spaced = token < end && (token == first || !tokens.blanksBefore(token).empty());
    if (separator == kUnstated ? spaced : token == first || tokens[token - 1].id == separator) cells.push_back(token);
  }
  cells.push_back(end);
  return cells;
}

/// A table's heads have "from" and "to" in cells of their own, and no values beside them.
struct Heads {
  int separator = kUnstated;
  std::vector<Sense> cells;

  Heads() = default;
  Heads(const Tokens& tokens, int first) {
    constexpr int kMostWords = 3;
    const int end = tokens.lineEndFrom(first);
    const Sense line = tokens.cuesIn(first, end);
    if (!line.has(Cue::from) || !line.has(Cue::to)) return;
    for (int token = end; token-- > first;) separator = tokens.isSign(token, ",;|│&") ? tokens[token].id : separator;
    const std::vector<int> begins = cellsOf(tokens, first, separator);
    int ends = 0;
    for (std::size_t cell = 0; cell + 1 < begins.size(); ++cell) {
      const Sense sense = cells.emplace_back(tokens.cuesIn(begins[cell], begins[cell + 1]));
      if (sense.has(Cue::from) == sense.has(Cue::to)) continue;
      ends += tokens.wordsIn(begins[cell], begins[cell + 1]) <= kMostWords ? 1 : 3;
      for (int token = begins[cell]; token < begins[cell + 1]; ++token) {
        ends += tokens[token].isValue() && (tokens[token].kind != Token::Kind::name || tokens[token].sense.cues == 0)
                    ? 3
                    : 0;
      }
    }
    if (ends != 2) cells.clear();
  }
};

/// Heads hold for each later line with as many cells, and without a separator also with an index in front.
void markHeads(Tokens& tokens) {
  Heads heads;
  for (int first = 0; first < tokens.size(); first = tokens.lineEndFrom(first) + 1) {
    if (Heads own(tokens, first); !own.cells.empty()) {
      heads = std::move(own);
      // "peg0,peg1" is no move.
      for (Token& token : tokens.all().subspan(first, tokens.lineEndFrom(first) - first)) {
        if (token.isNumber() && heads.separator != kUnstated) token.kind = Token::Kind::word;
      }
      continue;
    }
    if (heads.cells.empty()) continue;
    const std::vector<int> begins = cellsOf(tokens, first, heads.separator);
    const std::size_t extra = begins.size() - 1 - heads.cells.size();
    const bool spaced = heads.separator == kUnstated;
    const auto row = tokens.all().subspan(first, begins.back() - first);
    if (extra > (spaced ? 1U : 0U) || (spaced && contains(row, Token::Kind::word, &Token::kind))) continue;
    for (std::size_t cell = 0; cell < heads.cells.size(); ++cell) {
      for (int token = begins[cell + extra]; token < begins[cell + extra + 1]; ++token)
        tokens.all()[token].head = heads.cells[cell];
    }
  }
}

}  // namespace

Tokens tokensOfSample(std::string_view text, int stacks, std::span<const std::string> names) {
  TokenOptions options{.stacks = stacks};
  Tokens tokens(text, options);
  options.everyDigit = isMostlyDigitPairs(tokens, stacks);
  options.zeroFractions = hasZeroFractions(tokens);
  std::vector<std::string> learnt;
  std::size_t most = 2;
  for (const bool mutual : {true, false}) NameLearner(tokens, stacks, mutual).improve(learnt, most);
  if (names.size() > 1 && needLearning(names)) {
    std::ranges::copy_if(names, std::back_inserter(options.names),
                         [](const std::string& name) { return !name.empty(); });
  }
  if (needLearning(learnt)) options.names.insert(options.names.end(), learnt.begin(), learnt.end());
  if (text.contains("II")) options.names.emplace_back("I");
  if (options.everyDigit || options.zeroFractions || !options.names.empty()) tokens = Tokens(text, options);
  markHeads(tokens);
  return tokens;
}

}  // namespace stackyard::transcript
