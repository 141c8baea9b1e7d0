#include "formats/bay/sheets/layout.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/ranges.hpp"

namespace stackyard::bay::sheets {
namespace {

struct LayoutWord {
  std::string_view word;
  Phrase meaning;
};

/// By choice, for "no" and for "yes".
constexpr std::array<std::array<LayoutWord, 2>, kChoices> kLayoutWords{{
    {{{"cells", phrase("every number is a cell")}, {"counted", phrase("each line begins with its stack's height")}}},
    {{{"grid", phrase("a grid of priorities")}, {"list", phrase("a row for each container")}}},
    {{{"columns", phrase("a column for each stack")}, {"rows", phrase("a row for each stack")}}},
    {{{"ground-last", phrase("the ground comes last")}, {"ground-first", phrase("the ground comes first")}}},
    {{{"zero-priority", phrase("0 is a priority")}, {"zero-empty", phrase("0 is an empty slot")}}},
    {{{"no-heads", phrase("that row holds containers")}, {"heads", phrase("that row numbers the columns")}}},
    {{{"no-labels", phrase("that column holds containers")}, {"labels", phrase("that column numbers the rows")}}},
    {{{"no-totals", phrase("those numbers are containers")}, {"totals", phrase("those numbers are no containers")}}},
    {{{"no-height", phrase("that line is a title")}, {"height", phrase("that line gives the height limit")}}},
}};

[[noreturn]] void rejectLayoutWord(std::string_view word) {
  Texts known;
  for (const auto& answers : kLayoutWords) {
    for (const LayoutWord& answer : answers) known.push_back(verbatim(answer.word));
  }
  for (const std::string_view name : kFieldNames) known.push_back(verbatim(name));
  reject("A layout is made of the words {words}, not {given}.", allOf(std::move(known)), inQuotes(word));
}

void addLayoutWord(const std::string& word, Layout& layout) {
  if (const auto name = std::ranges::find(kFieldNames, word); name != kFieldNames.end()) {
    return layout.fields.push_back(static_cast<Field>(name - kFieldNames.begin()));
  }
  for (std::size_t choice = 0; choice < kChoices; ++choice) {
    if (!contains(kLayoutWords[choice], word, &LayoutWord::word)) continue;
    layout.choices[choice] = word == kLayoutWords[choice][1].word;
    return;
  }
  rejectLayoutWord(word);
}

Texts namesOf(const std::vector<Field>& fields) {
  Texts names;
  for (const Field field : fields) names.push_back(verbatim(kFieldNames[std::to_underlying(field)]));
  return names;
}

}  // namespace

Layout Layout::parse(std::string_view text) {
  Layout layout;
  for (const std::string_view word : split(text, ',')) {
    if (!trim(word).empty()) addLayoutWord(lowercase(trim(word)), layout);
  }
  const auto times = [&layout](Field field) { return std::ranges::count(layout.fields, field); };
  const bool complete = times(Field::stack) == 1 && times(Field::tier) == 1 && times(Field::priority) == 1;
  if (!layout.fields.empty() && (!complete || times(Field::id) > 1)) {
    reject("The layout of a list names stack, tier and priority once each, in the order of the columns.");
  }
  return layout;
}

Layout Layout::with(Choice choice, std::optional<bool> answer) const {
  Layout changed = *this;
  changed.choices[std::to_underlying(choice)] = answer;
  return changed;
}

Layout Layout::with(std::vector<Field> columns) const { return {.choices = choices, .fields = std::move(columns)}; }

std::string Layout::text() const {
  std::vector<std::string> words;
  words.reserve(fields.size() + kChoices);
  for (const Field field : fields) words.emplace_back(kFieldNames[std::to_underlying(field)]);
  for (std::size_t choice = 0; choice < kChoices; ++choice) {
    if (const auto answer = choices[choice]) words.emplace_back(kLayoutWords[choice][*answer ? 1 : 0].word);
  }
  return join(words, ",");
}

Text Layout::beyond(const Layout& earlier) const {
  Texts clauses;
  if (fields != earlier.fields) clauses.push_back(tr("a list with the columns {columns}", withCommas(namesOf(fields))));
  for (std::size_t choice = 0; choice < kChoices; ++choice) {
    const auto answer = choices[choice];
    if (answer && answer != earlier.choices[choice])
      clauses.emplace_back(kLayoutWords[choice][*answer ? 1 : 0].meaning);
  }
  return withSemicolons(std::move(clauses));
}

}  // namespace stackyard::bay::sheets
