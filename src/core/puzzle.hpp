#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/family.hpp"
#include "core/position.hpp"
#include "core/settings.hpp"
#include "core/solution.hpp"

namespace stackyard {

/// Why a step may not be taken.
struct Refusal {
  /// A short fixed name for the broken rule, such as "not-on-top", so that a picture can use its own wording.
  std::string_view rule;
  /// A whole sentence that names the rule.
  Text sentence;
  /// The move at fault, with its item where that is known.
  Move move;
  /// The item in its way, if any.
  Item obstacle = kUnstated;
};

enum class Side : std::uint8_t { start, goal };

/// A drag in the editor: `move.item` was dropped on stack `move.to`, and there on the item `onto`, if any.
struct Edit {
  Side side = Side::start;
  Move move;
  Item onto = kUnstated;
};

/// What an edit makes of a task.
struct Revision {
  Settings settings;
  /// A sentence for each part besides the edited one that couldn't stay as it was.
  Texts remarks;
  /// The task was a random one, and this is another of the new size.
  bool redrawn = false;
};

/// The two small numbers, neither negative, that tell a move from the others in its position.
using MoveCode = std::array<int, 2>;

/// Rules over positions, with a start and a goal. A puzzle never changes, and is always owned by a shared_ptr.
///
/// Each kind also has `static const Family kFamily` and `search(Job&)`, which returns the `Driver` of the rest of its
/// search, if any. That isn't virtual, so that a program that never searches doesn't carry the solvers.
class Puzzle : public std::enable_shared_from_this<Puzzle> {
 public:
  virtual ~Puzzle() = default;

  // The task

  [[nodiscard]] virtual const Family& family() const = 0;
  /// The fewest settings that open this puzzle again, in their standard spelling, without `puzzle`.
  [[nodiscard]] virtual Settings settings() const = 0;
  /// The value of `start`, `goal` and each of the family's settings that applies, implied ones included.
  [[nodiscard]] virtual Settings effectiveSettings() const = 0;
  [[nodiscard]] virtual const Position& start() const = 0;
  /// The start as the user gave it, before anything that happens for free.
  [[nodiscard]] virtual Position givenStart() const { return start(); }
  /// A position to show as the goal; nothing where only a rule says what counts. Others may pass `isGoal` too.
  [[nodiscard]] virtual std::optional<Position> goal() const { return std::nullopt; }
  [[nodiscard]] virtual bool isGoal(const Position& position) const = 0;
  /// The same rules, goal and item numbers from a position on the way. Its `settings` needn't reopen it.
  [[nodiscard]] virtual std::shared_ptr<const Puzzle> startingAt(const Position& position) const = 0;
  /// The puzzle whose rules the solution's plan follows: this one, with any open resource fixed at what that needs.
  [[nodiscard]] virtual std::shared_ptr<const Puzzle> rulesFor(const Solution& /*solution*/) const {
    return shared_from_this();
  }
  /// How much of the open resource the plan needs; nothing if the task leaves none open.
  [[nodiscard]] virtual std::optional<int> resourceFor(const Plan& /*plan*/) const { return std::nullopt; }
  /// What is known at once, without search: a plan by formula, a bound, or nothing.
  [[nodiscard]] virtual Solution construct() const = 0;

  // Crane time

  /// Nothing unless a crane times the plans.
  [[nodiscard]] virtual std::optional<CraneState> craneAtStart() const { return std::nullopt; }
  /// Whether the best plan is the quickest rather than the shortest.
  [[nodiscard]] virtual bool countsTime() const { return false; }
  /// Where the time is limited, a plan may end in any position, and this is what it leaves undone there.
  [[nodiscard]] virtual std::optional<int> leftUndone(const Position& /*position*/) const { return std::nullopt; }
  /// Like `startingAt`, with the crane as it got there. The times of the result's plans include what has elapsed.
  [[nodiscard]] virtual std::shared_ptr<const Puzzle> resumedAt(const Position& position, CraneState /*crane*/) const {
    return startingAt(position);
  }

  // The rules

  /// Whether a step may hold several moves.
  [[nodiscard]] virtual bool isParallel() const { return false; }
  /// Every legal step, in a fixed order, up to `most` of them.
  [[nodiscard]] virtual std::vector<Step> legalSteps(const Position& position, std::size_t most) const = 0;

  // Words

  /// "move", or "step" where that is more than one move.
  [[nodiscard]] virtual const Noun& stepNoun() const { return isParallel() ? kStepNoun : kMoveNoun; }
  [[nodiscard]] virtual std::string stackName(int stack) const;
  /// The same for a person, where stacks are known by words rather than by letters.
  [[nodiscard]] virtual Text stackInWords(int stack) const { return verbatim(stackName(stack)); }
  /// The user's own name for the stack, such as its label in a spreadsheet, if it has one.
  [[nodiscard]] virtual std::string stackLabel(int /*stack*/) const { return {}; }
  /// The item's name in stack notation.
  [[nodiscard]] virtual std::string itemName(Item item) const;
  /// The user's own name for the item, such as a container's id, where that differs from `itemName`.
  [[nodiscard]] virtual std::string itemId(Item /*item*/) const { return {}; }
  [[nodiscard]] std::string itemIdOrName(Item item) const;
  /// "disc 3 from A to C"
  [[nodiscard]] virtual Text describe(const Move& move) const;
  /// The rules and the goal, a sentence each.
  [[nodiscard]] virtual Texts rulesInWords() const = 0;
  /// The goal and the rule in one sentence, and then whatever else a player has to know.
  [[nodiscard]] virtual Texts briefing() const { return rulesInWords(); }
  /// What the present value of one of the family's settings means; empty where its label says it all.
  [[nodiscard]] virtual Text explainSetting(const Setting& /*row*/) const { return {}; }
  /// What there is to say about a position, such as how its lower bound comes about.
  [[nodiscard]] virtual std::vector<Note> explain(const Position& /*position*/) const { return {}; }

  // Moves in links and in the `pairs` format; by default, the two stacks' numbers

  [[nodiscard]] virtual MoveCode encode(const Move& move) const { return {move.from, move.to}; }
  [[nodiscard]] virtual Move decode(MoveCode code) const { return {.from = code[0], .to = code[1]}; }
  /// Depends on the move's code alone.
  [[nodiscard]] virtual std::string writePair(const Move& move) const;
  [[nodiscard]] virtual std::optional<Move> readPair(std::string_view text) const;

  // Editing. Each keeps all that wasn't edited, or remarks on it. It may throw an InputError, and so may opening its
  // result: parts that contradict each other are never made to fit by guessing.

  /// Changes these settings at once. An empty value leaves its setting to the puzzle, and a `seed` draws a new task.
  [[nodiscard]] virtual Revision withSettings(const Settings& changes) const;
  /// The position that the editor shows for a side, if that side can be edited.
  [[nodiscard]] std::optional<Position> editable(Side side) const {
    return side == Side::start ? givenStart() : goal();
  }
  [[nodiscard]] virtual Revision withEdit(const Edit& edit) const;

 private:
  friend std::optional<Refusal> takeStep(const Puzzle& puzzle, Position& position, std::span<Move> step,
                                         CraneState* crane);

  /// Applies a step and fills in what its moves left unstated, or refuses and leaves the position as it was.
  /// The simulator has checked the number of moves, and that every stated stack exists.
  virtual std::optional<Refusal> apply(Position& position, std::span<Move> step) const = 0;
  /// The same, and moves the crane on.
  virtual std::optional<Refusal> applyTimed(Position& position, std::span<Move> step, CraneState& /*crane*/) const {
    return apply(position, step);
  }
};

/// What `Puzzle::describe` says by default. Its `{item}` is the item's noun with its name.
inline constexpr Phrase kMoveInWords = phrase("{item} from {from} to {to}");
inline constexpr Phrase kTopItemInWords = phrase("the top {noun}");

/// "disc 1 from A to B; disc 2 from C to D"
Text describeStep(const Puzzle& puzzle, std::span<const Move> step);
/// A plan that reaches the goal but came from elsewhere than a solver, with nothing proven about it.
Solution givenSolution(const Puzzle& puzzle, std::shared_ptr<const Plan> plan);
/// The task that is left after some of a plan's steps.
std::shared_ptr<const Puzzle> puzzleAfter(const Puzzle& puzzle, const Plan& plan, const Count& steps);
/// The position in stack notation.
std::string writePosition(const Puzzle& puzzle, const Position& position);

}  // namespace stackyard
