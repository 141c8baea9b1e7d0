#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/move_list.hpp"
#include "formats/transcript/infer/evidence.hpp"

/// Reading the moves out of whatever a program printed, in the stages that docs/checking.md describes: `infer` finds a
/// pattern, `read` applies it, `lists` tells the lists apart, and `moves` names the pegs. `own` needs none of them.
namespace stackyard {

/// One way to understand a text.
struct Interpretation {
  /// "fields: step, disc, from, to; pegs 1, 2, 3; 2 lines ignored"
  Text words;
  /// The reading override that asks for it, such as "step,disc,from,to,pegs=1".
  std::string value;
};

/// How a text was understood.
struct Understanding {
  /// As decoded; the moves' lines refer to it.
  std::string text;
  /// By line, from 0: it holds a move of the list, or a part of one.
  std::vector<bool> linesRead;
  /// The puzzle that the list is held against; `settingsOf` gives its settings.
  std::shared_ptr<const Puzzle> puzzle;
  /// The number of discs came from the text.
  bool inferred = false;

  Interpretation reading;
  /// Of the list's moves; empty for Stackyard's own formats.
  std::string pattern;
  /// Why the list can't be judged as it is, if it can't.
  Text question;
  /// Readings that would settle the question.
  std::vector<Interpretation> alternatives;
  /// A less natural reading under which the list would solve the puzzle.
  std::optional<Interpretation> suggestion;
  /// The text's other lists, or the last few of them.
  std::vector<Interpretation> otherLists;
  /// Sentences on what else the text holds.
  Texts remarks;
  std::vector<transcript::Weighed> weighed;
};

namespace transcript {

struct Transcript : Understanding {
  MoveList list;
};

/// `reading` and `pattern` are the user's overrides, or empty.
/// Throws an InputError for text without moves, or an override that doesn't fit it.
Transcript readTranscript(std::string_view bytes, const Settings& settings, std::string_view reading,
                          std::string_view pattern = {});

/// Throws an InputError unless both are well formed.
void checkOverrides(std::string_view reading, std::string_view pattern);

}  // namespace transcript
}  // namespace stackyard
