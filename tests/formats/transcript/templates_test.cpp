// Prints right and wrong plans as students' programs do, and expects the same steps back.
#include <algorithm>
#include <array>

#include "core/random.hpp"
#include "core/text.hpp"
#include "formats/transcript/transcript.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

/// What a line of output tells of.
enum class Event : std::uint8_t { move, call, leave };

struct Printed {
  int disc = 0;
  int from = 0;
  int to = 0;
  Event event = Event::move;
  /// What its counter shows, if that isn't its place in the list.
  int number = 0;
};

using Program = std::vector<Printed>;

enum class Flaw : std::uint8_t {
  none,
  detour,
  unfinished,
  wrongGoal,
  repeatedLine,
  missingFirstLine,
  wrongPeg,
  wrongDisc,
  discsOffByOne,
  silentBaseCase,
  wrongFirstCall,
  wrongSecondCall,
};

void recurse(int discs, int from, int to, Flaw flaw, Program& lines) {
  if (discs == (flaw == Flaw::silentBaseCase ? 1 : 0)) return;
  const int via = 3 - from - to;
  lines.push_back({discs, from, to, Event::call});
  recurse(discs - 1, from, flaw == Flaw::wrongFirstCall ? to : via, flaw, lines);
  lines.push_back({discs + (flaw == Flaw::discsOffByOne ? 1 : 0), from, to});
  recurse(discs - 1, flaw == Flaw::wrongSecondCall ? from : via, to, flaw, lines);
  lines.push_back({discs, from, to, Event::leave});
}

Program programWith(Flaw flaw, int discs, Random& random) {
  Program lines;
  recurse(discs, 0, flaw == Flaw::wrongGoal ? 1 : 2, flaw, lines);
  std::vector<Program::iterator> smallest;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (line->event == Event::move && line->disc == 1) smallest.push_back(line);
  }
  if (smallest.size() < 2) return lines;
  const auto at = smallest[random.between(1, static_cast<int>(smallest.size()) - 1)];
  const Printed move = *at;
  const int via = 3 - move.from - move.to;
  if (flaw == Flaw::detour) lines.insert(at, {1, move.from, via})[1].from = via;
  if (flaw == Flaw::unfinished) lines.erase(smallest.back());
  if (flaw == Flaw::missingFirstLine) lines.erase(smallest.front());
  if (flaw == Flaw::repeatedLine) lines.insert(at, move);
  if (flaw == Flaw::wrongPeg) at->to = via;
  if (flaw == Flaw::wrongDisc) at->disc = 2;
  return lines;
}

Program movesOf(Program lines) {
  std::erase_if(lines, [](const Printed& line) { return line.event != Event::move; });
  return lines;
}

std::string filled(std::string text, const Settings& values) {
  for (const auto& [name, value] : values) {
    for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + value.size())) {
      text.replace(at, name.size(), value);
    }
  }
  return text;
}

std::string listed(const Stack& stack, std::string_view separator) {
  std::vector<std::string> discs;
  for (const int disc : stack) discs.push_back(concat(disc));
  return join(discs, separator);
}

Settings dumpsOf(const Position& pegs) {
  Settings dumps{{"{lists}", concat("[[", listed(pegs[0], ", "), "], [", listed(pegs[1], ", "), "], [",
                                    listed(pegs[2], ", "), "]]")}};
  std::string art;
  for (int peg = 0; peg < 3; ++peg) {
    dumps.set(concat("{", peg, "}"), concat("[", listed(pegs[peg], ", "), "]"));
    dumps.set(concat("{bare", peg, "}"), listed(pegs[peg], " "));
  }
  for (int height = 3; height >= 0; --height, art += '\n') {
    for (const Stack& peg : pegs) art += height < std::ssize(peg) ? concat(" =", peg[height], "=  ") : "  |   ";
  }
  dumps.set("{art}", art);
  return dumps;
}

/// A form may word the smallest disc's moves in one way, before "||", and the others' in another.
std::string lineFor(int disc, const std::string& line) {
  const std::size_t bar = line.find("||");
  return bar == std::string::npos ? line : disc == 1 ? line.substr(0, bar) : line.substr(bar + 2);
}

/// `mark` stands before each move.
std::string print(const testing::Row& form, int discs, const Program& program, std::string_view mark = "") {
  const std::string names = filled(form.at("pegs"), {{"?", ""}});
  const auto pegNames = split(names, '/');
  Position pegs(3);
  for (int disc = discs; disc > 0; --disc) pegs[0].push_back(disc);
  const Settings constants{{"{n}", concat(discs)},
                           {"{length}", concat(movesOf(program).size())},
                           {"{start}", dumpsOf(pegs).raw("{0}")},
                           {"{startLists}", dumpsOf(pegs).raw("{lists}")},
                           {"{time}", "2031-03-02 10:01:02,003"},
                           {"\\\\", "\x01"},
                           {"\\n", "\n"},
                           {"\\t", "\t"},
                           {"\\e", "\x1B"},
                           {"\x01", "\\"}};
  const auto top = [&](int peg) {
    return pegs[peg].empty() ? std::string(pegNames[peg]) : concat("d", pegs[peg].back());
  };

  std::vector<std::string> lines;
  std::size_t number = 0;
  for (const auto& [disc, from, to, event, shown] : program) {
    const std::string& line = form.at(std::array{"line", "call", "leave"}[std::to_underlying(event)]);
    if (line.empty()) continue;
    number = shown > 0 ? shown : number + (event == Event::move ? 1 : 0);
    const bool clockwise = to == (from + 1) % 3;
    for (Stack& peg : pegs) std::erase(peg, disc);
    Settings values{{"{d}", concat(disc)},
                    {"{d0}", concat(disc - 1)},
                    {"{f}", pegNames[from]},
                    {"{t}", pegNames[to]},
                    {"{v}", pegNames[(6 - from - to) % 3]},
                    {"{i}", concat(number)},
                    {"{i0}", concat(number - 1)},
                    {"{nth}", concat(number, std::array{"th", "st", "nd", "rd"}[number % 10 < 4 ? number % 10 : 0])},
                    {"{indent}", std::string(2 * (discs + 1 - disc), ' ')},
                    {"{depth}", concat(discs - disc)},
                    {"{colour}", std::array{"red", "tan", "blue", "pink"}[disc % 4]},
                    {"{turn}", clockwise ? "clockwise" : "anticlockwise"},
                    {"{side}", clockwise ? "right" : "left"},
                    {"{sign}", clockwise ? "+" : "-"},
                    {"{arrow}", clockwise ? "->" : "<-"},
                    {"{under}", top(from)},
                    {"{onto}", top(to)}};
    pegs[to].push_back(disc);
    values.merge(dumpsOf(pegs));
    lines.push_back(filled(lineFor(disc, line), values));
    if (event == Event::move) lines.back().insert(0, mark);
  }
  const std::string& joint = form.at("joint");
  return filled(
      concat(form.at("head"), join(lines, joint.empty() ? "\n" : joint), joint.empty() ? "\n" : "", form.at("tail")),
      constants);
}

/// Whether the form shows enough of a move for the flaw to be in the text.
bool shows(const testing::Row& form, Flaw flaw) {
  const std::string& line = form.at("line");
  if (flaw == Flaw::wrongDisc || flaw == Flaw::discsOffByOne) {
    // Discs that count from 0 and are off by one count from 1.
    const bool named = line.contains("{d}") || (line.contains("{d0}") && flaw == Flaw::wrongDisc);
    return named && line.contains("{f}") && !line.contains("||");
  }
  return line.contains("{f}") || flaw <= Flaw::wrongGoal;
}

/// Whether the flaw leaves too little to tell the moves by, so that all one can ask is that the list doesn't pass.
bool garbles(const testing::Row& form, Flaw flaw) {
  const std::string& line = form.at("line");
  const bool numbers = form.at("pegs").find_first_not_of("0123456789/") == std::string::npos;
  // In a flat run of numbers, only a replay that mostly succeeds tells where the moves begin.
  const bool flat = line == "{f}\\n{t}" || (form.at("joint") == " " && line.ends_with("{f} {t}"));
  if (numbers && flat && flaw >= Flaw::wrongGoal) return true;
  // Unknown words become pegs by pairing each with each, which they don't if the recursion is wrong.
  const bool unknown = form.at("pegs").starts_with('?') || form.at("pegs").starts_with("FROM");
  if (unknown && flaw >= Flaw::wrongFirstCall) return true;
  return flaw == Flaw::missingFirstLine || (numbers && (flaw == Flaw::silentBaseCase || flaw == Flaw::wrongFirstCall));
}

/// What is amiss with the moves read from the form, or nothing.
std::string misreading(const testing::Row& form, Flaw flaw, int discs, bool sizeGiven, Random& random) {
  const Program program = programWith(flaw, discs, random);
  const Program moves = movesOf(program);
  const std::string text = print(form, discs, program);
  const auto complaint = [&](std::string_view what) { return concat(what, " in\n", text.substr(0, 500)); };
  transcript::Transcript read;
  const Settings settings = sizeGiven || flaw == Flaw::silentBaseCase ? Settings{{"discs", concat(discs)}} : Settings();
  const std::string error = testing::errorOf([&] { read = transcript::readTranscript(text, settings, ""); });
  const bool isRead = error.empty() && read.question.empty();
  const bool solves = isRead && replay(*read.puzzle, read.list).solves();
  if (garbles(form, flaw)) return solves ? complaint("a pass; " + read.pattern) : "";
  if (!isRead) return complaint("no reading: " + error + read.question.english());
  if (read.list.moves.size() != moves.size())
    return complaint(concat(read.list.moves.size(), " moves; ", read.pattern));
  const bool relabelled = form.at("pegs").starts_with('?') && flaw > Flaw::detour;
  for (std::size_t index = 0; index < moves.size() && !relabelled; ++index) {
    const Move& move = read.list.moves[index].move;
    const bool sameSource = move.from == moves[index].from || !form.at("line").contains("{f}");
    if (!sameSource || move.to != moves[index].to) return complaint(concat("move ", index + 1, "; ", read.pattern));
  }
  if (solves != (flaw <= Flaw::detour) && (!relabelled || (flaw != Flaw::wrongPeg && flaw != Flaw::wrongGoal)))
    return complaint("verdict; " + read.pattern);
  return {};
}

std::string firstMisreading(const testing::Row& form, std::span<const int> sizes, Random& random) {
  for (const int discs : sizes) {
    for (int number = 0; number <= std::to_underlying(Flaw::wrongSecondCall); ++number) {
      const auto flaw = static_cast<Flaw>(number);
      if (!shows(form, flaw)) continue;
      const std::string fault = misreading(form, flaw, discs, random.below(2) == 0, random);
      if (!fault.empty()) return concat("flaw ", number, ", ", discs, " discs: ", fault);
    }
  }
  return {};
}

TEST_CASE("realistic programs in many languages are read right, whether or not they are right") {
  Random random(1);
  for (const testing::Row& form : testing::readTable("tests/data/templates.tsv")) {
    CHECK(firstMisreading(form, std::array{3, 4}, random) == "");
    CHECK(misreading(form, Flaw::none, 2, true, random) == "");
    // Unknown names are learnt from the first lines alone.
    if (form.at("pegs").starts_with('?')) CHECK(misreading(form, Flaw::none, 7, false, random) == "");
  }
}

/// The number of the first illegal move, 0 if the moves solve the puzzle, and −1 if they only fall short.
int firstFault(const Program& moves, int discs, const std::string& line) {
  std::vector<int> pegOf(discs + 1);
  const auto topOf = [&](int peg) { return std::find(pegOf.begin() + 1, pegOf.end(), peg) - pegOf.begin(); };
  for (const Printed& move : moves) {
    const std::string used = lineFor(move.disc, line);
    const bool named = used.contains("{d}") || used.contains("{d0}") || used.contains("disk 1");
    const int from = line.contains("{f}") ? move.from : pegOf[move.disc];
    const auto disc = topOf(from);
    if (disc > discs || from == move.to || (named && disc != move.disc) || topOf(move.to) < disc)
      return static_cast<int>(&move - moves.data()) + 1;
    pegOf[disc] = move.to;
  }
  return std::ranges::count(pegOf, 2) == discs ? 0 : -1;
}

/// The right program with one move doubled, dropped, or swapped with the next, in every way.
std::vector<Program> spoiltPrograms(int discs) {
  Program right;
  recurse(discs, 0, 2, Flaw::none, right);
  std::vector<std::ptrdiff_t> places;
  for (Printed& line : right) {
    if (line.event != Event::move) continue;
    places.push_back(&line - right.data());
    line.number = static_cast<int>(places.size());
  }
  std::vector<Program> programs;
  for (std::size_t move = 0; move < places.size(); ++move) {
    Program& doubled = programs.emplace_back(right);
    doubled.insert(doubled.begin() + places[move], right[places[move]]);
    Program& dropped = programs.emplace_back(right);
    dropped.erase(dropped.begin() + places[move]);
    if (move == 0) continue;
    Program& swapped = programs.emplace_back(right);
    std::swap(swapped[places[move - 1]], swapped[places[move]]);
  }
  return programs;
}

/// How the verdict differs from that of the plain replay above, or nothing.
std::string misjudging(const testing::Row& form, int discs, const Program& program) {
  constexpr char kMark = '\x02';
  std::string text;
  std::vector<int> lines;
  for (const char byte : print(form, discs, program, {&kMark, 1})) {
    if (byte == kMark) lines.push_back(static_cast<int>(std::ranges::count(text, '\n')) + 1);
    if (byte != kMark) text += byte;
  }
  transcript::Transcript read;
  const std::string error =
      testing::errorOf([&] { read = transcript::readTranscript(text, {{"discs", concat(discs)}}, ""); });
  if (!error.empty() || !read.question.empty())
    return concat("no verdict: ", error, read.question.english(), " in\n", text);
  const ListReplay replayed = replay(*read.puzzle, read.list);
  const int found = replayed.illegal ? static_cast<int>(replayed.plan->size()) + 1 : replayed.solves() ? 0 : -1;
  const int fault = firstFault(movesOf(program), discs, form.at("line"));
  // Names without an order may be given one in which the list gets further.
  if (form.at("pegs").starts_with('?')) return (found == 0) == (fault == 0) ? "" : concat("a pass in\n", text);
  const auto spans = std::ssize(split(filled(form.at("line"), {{"\\n", "\n"}}), '\n'));
  const int offset = found > 0 && found == fault ? replayed.illegal->line - lines[fault - 1] : 0;
  return found == fault && offset >= 0 && offset < spans
             ? ""
             : concat("move ", found, " for ", fault, ", ", offset, " lines off; ", read.pattern, " in\n", text);
}

TEST_CASE("doubling, dropping or swapping any one move gives the verdict and line of a plain replay") {
  const std::vector<Program> programs = spoiltPrograms(3);
  for (const testing::Row& form : testing::readTable("tests/data/templates.tsv")) {
    // The other forms are printed from the pegs' state, so a spoilt move isn't the move that they show.
    if (!form.at("line").contains("{t}")) continue;
    std::string fault;
    for (const Program& program : programs) fault = fault.empty() ? misjudging(form, 3, program) : fault;
    CHECK(fault == "");
  }
}

TEST_CASE("the pattern that was inferred reads the same moves when it is given") {
  Program right;
  recurse(3, 0, 2, Flaw::none, right);
  for (const testing::Row& form : testing::readTable("tests/data/templates.tsv")) {
    const std::string text = print(form, 3, right);
    const transcript::Transcript inferred = transcript::readTranscript(text, {}, "");
    CAPTURE(inferred.pattern);
    const transcript::Transcript given = transcript::readTranscript(text, {}, "", inferred.pattern);
    CHECK(given.reading.words == inferred.reading.words);
    CHECK(given.linesRead == inferred.linesRead);
    CHECK(replay(*given.puzzle, given.list).solves());
    CHECK(transcript::readTranscript(text, {}, inferred.reading.value).linesRead == inferred.linesRead);
  }
}

testing::Row randomForm(Random& random) {
  const auto pick = [&random](std::string_view choices) {
    const auto all = split(choices, '~');
    return std::string(all[random.below(static_cast<int>(all.size()))]);
  };
  // Only within braces does every compiler draw from left to right.
  const auto inOrder = [](const std::vector<std::string>& parts) { return join(parts, ""); };
  const auto word = [&] { return inOrder({pick("blo~zu~kra~мя~ñe~tsi"), pick("rp~nk~vx~жщ"), pick("~o~ish")}); };
  const auto gap = [&] { return random.below(3) == 0 ? pick(" ~, ~: ~ | ~;~ - ~\\t") : concat(" ", word(), " "); };
  const std::string counter = pick("~~{i}. ~[{i}] ~#{i0} ~{nth} ~({time}) ");
  const std::string disc = inOrder({word(), " ", pick("{d}~{d0}")});
  const std::string noun = pick(concat("~~", word(), " "));
  const std::string pegs = concat(noun, "{f}", random.below(3) == 0 ? pick("->~ => ~→") : gap(), noun, "{t}");
  const std::string move =
      pick(inOrder({pegs, "~", word(), " ", pegs, "~", disc, gap(), pegs, "~", pegs, gap(), disc}));
  return {{"pegs", pick("A/B/C~a/b/c~1/2/3~0/1/2~X/Y/Z~left/middle/right~?ant/bee/cow")},
          {"line", concat(counter, move, pick("~~.~!~\\n{lists}"))},
          {"head", pick(inOrder({"~{length}\\n~", word(), " {n} ", word(), ":\\n\\n"}))},
          {"tail", pick(concat("~", word(), " = {length}\\n"))},
          {"joint", ""},
          {"call", ""},
          {"leave", ""}};
}

TEST_CASE("random templates in no known language give their steps back") {
  Random random(2);
  for (int round = 0; round < 150; ++round) {
    const testing::Row form = randomForm(random);
    CHECK(firstMisreading(form, std::array{random.between(3, 5)}, random) == "");
  }
}

}  // namespace
}  // namespace stackyard
