#include <algorithm>
#include <array>
#include <utility>

#include "core/ranges.hpp"
#include "core/strings.hpp"
#include "formats/transcript/fields.hpp"
#include "formats/transcript/given_roles.hpp"
#include "formats/transcript/hypotheses.hpp"
#include "formats/transcript/lexicon.hpp"
#include "formats/transcript/parallel_steps.hpp"
#include "formats/transcript/readers.hpp"
#include "formats/transcript/selection.hpp"

namespace stackyard::transcript {
namespace {

/// One complete interpretation of the text.
struct Hypothesis {
  Form form = Form::pegs;
  std::vector<Row> rows;
  std::vector<Field> fields;
  Naming naming;
  Numbering numbering = Numbering::fromOne;
};

class TemplateReader {
 public:
  TemplateReader(const Scan& scan, Replayer& replayer, const Reading& request)
      : scan_(scan), replayer_(replayer), request_(request) {}

  std::optional<Transcript> read(const RatedHypothesis& rated) {
    Hypothesis found{.form = rated.hypothesis.form,
                     .rows = selectRows(scan_, replayer_, rated.hypothesis, scan_.size())};
    if (found.rows.empty()) return std::nullopt;
    if (opensWithCount(found.rows)) found.rows.erase(found.rows.begin());
    found.fields = findFields(scan_, replayer_, found.form, found.rows);
    if (!request_.fields.empty()) found.form = assignRoles(scan_, request_.fields, found.fields, found.rows);
    const std::vector<Naming> namings = name(found);
    Transcript transcript = realize(found);

    if (namings.size() > 1 && !(isPairsFormat(found.naming) && solves(transcript))) {
      found.naming = namings[1];
      transcript.alternatives = {transcript.reading, realize(found).reading};
    } else if (found.form == Form::pegs) {
      considerOthers(rated, found, transcript);
    }
    return transcript;
  }

 private:
  static bool solves(const Transcript& transcript) { return replay(*transcript.puzzle, transcript.list).solves(); }

  static bool failsAtOnce(const Transcript& transcript) {
    const MoveList first{.moves = {transcript.list.moves.front()}, .names = transcript.list.names};
    return replay(*transcript.puzzle, first).illegal.has_value();
  }

  /// A first line such as "3 7" gives the discs and the moves, if that many follow and no peg has such a number.
  [[nodiscard]] bool opensWithCount(std::span<const Row> rows) const {
    const TokenValue count = scan_[rows.front().last()].label;
    return rows.front().first() == 0 && count > replayer_.stacks() && count + 1 == std::ssize(rows) &&
           wordsIn(scan_.between(0, 1)).empty();
  }

  /// Our own `pairs`, which number from 0 by definition.
  [[nodiscard]] bool isPairsFormat(const Naming& naming) const {
    return scan_.text().find_first_not_of("0123456789 ;\n") == std::string_view::npos && naming.request.front() == "0";
  }

  std::vector<Naming> name(Hypothesis& hypothesis) {
    const RowReader reader(scan_, replayer_, hypothesis.form);
    std::vector<Naming> namings = reader.namings(hypothesis.rows, request_);
    hypothesis.naming = namings.front();
    hypothesis.numbering = request_.discs.value_or(reader.numberingOf(hypothesis.rows));
    return namings;
  }

  /// A list that fails at once may have its fields or its discs the other way round. That is for the user to say:
  /// words that we don't know leave it open, and otherwise the list is wrong as it stands.
  void considerOthers(const RatedHypothesis& rated, const Hypothesis& found, Transcript& transcript) {
    if (!failsAtOnce(transcript)) return;
    Hypothesis other = found;
    if (!request_.discs && contains(found.fields, Role::item, &Field::role)) {
      other.numbering = Numbering::reversed;
      if (const Transcript reversed = realize(other); solves(reversed)) transcript.suggestion = reversed.reading;
    }
    if (!request_.fields.empty() || transcript.suggestion) return;
    for (Row& row : other.rows) std::swap(row.from, row.to);
    const auto field = [&other](Role role) -> Role& {
      return std::ranges::find(other.fields, role, &Field::role)->role;
    };
    std::swap(field(Role::from), field(Role::to));
    name(other);
    const Transcript swapped = realize(other);
    if (!solves(swapped)) return;
    const TokenPair pair = rated.hypothesis.pair;
    if (rated.orientation == Orientation::unknown && !wordsIn(scan_.between(pair.first, pair.second)).empty()) {
      transcript.alternatives = {transcript.reading, swapped.reading};
    } else {
      transcript.suggestion = swapped.reading;
    }
  }

  [[nodiscard]] Text inWords(const Hypothesis& hypothesis) const {
    const Family& family = replayer_.puzzle().family();
    std::vector<std::string> names;
    names.reserve(hypothesis.fields.size());
    for (const Field& field : hypothesis.fields) names.push_back(nameOf(field.role, family));
    const std::array numberings{Text(), tr("discs from 0"), tr("disc 1 is the largest")};
    const Text& pegs = hypothesis.naming.words;
    return withSemicolons({tr("fields: {fields}", join(names, ", ")),
                           family.stackNoun.key == "peg" ? tr("pegs {names}", pegs) : tr("stacks {names}", pegs),
                           numberings[std::to_underlying(hypothesis.numbering)]});
  }

  /// If all moves are equally separated, each is a step of its own, unless they form one legal step on one line.
  void joinParallelMoves(std::span<const Row> rows, Transcript& transcript) const {
    std::vector<ListedMove>& moves = transcript.list.moves;
    const std::vector<bool> joined = findParallelMoves(scan_, rows);
    if (!contains(joined, true) && moves.front().line == moves.back().line) {
      for (ListedMove& move : std::span(moves).subspan(1)) move.joined = true;
      if (!replay(*transcript.puzzle, transcript.list).illegal) return;
    }
    for (std::size_t index = 0; index < moves.size(); ++index) moves[index].joined = joined[index];
  }

  Transcript realize(const Hypothesis& hypothesis) {
    const std::span rows = hypothesis.rows;
    const auto moves =
        RowReader(scan_, replayer_, hypothesis.form).moves(rows, hypothesis.naming.labels, hypothesis.numbering);
    std::vector<Extent> extents;
    extents.reserve(rows.size());
    for (const Row& row : rows) {
      int first = row.first();
      int last = row.last();
      for (const int token : {row.item, row.step}) {
        if (token == kUnstated) continue;
        first = std::min(first, token);
        last = std::max(last, token);
      }
      extents.push_back({scan_[first].begin, scan_[last].end});
    }
    Transcript transcript = transcriptOf(scan_.text(), replayer_, moves, extents, inWords(hypothesis));
    if (transcript.puzzle->isParallel()) joinParallelMoves(rows, transcript);

    Reading reading{.pegs = hypothesis.naming.request};
    for (const Field& field : hypothesis.fields) reading.fields.push_back(field.role);
    if (hypothesis.numbering != Numbering::fromOne) reading.discs = hypothesis.numbering;
    transcript.reading.value = writeReading(reading, transcript.puzzle->family());
    return transcript;
  }

  const Scan& scan_;
  Replayer& replayer_;
  const Reading& request_;
};

}  // namespace

std::optional<Transcript> readTemplates(const Scan& scan, Replayer& replayer, const Reading& request) {
  return findHypothesis(scan, replayer).and_then([&](const RatedHypothesis& hypothesis) {
    return TemplateReader(scan, replayer, request).read(hypothesis);
  });
}

}  // namespace stackyard::transcript
