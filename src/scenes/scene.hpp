#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/puzzle.hpp"
#include "player/moment.hpp"
#include "scenes/picture.hpp"

namespace stackyard {

/// What the viewer adds to a moment. A scene draws what comes before `focus`; the rest is drawn for it.
struct Marks {
  /// The item in hand (`item`, from stack `from`). It is still in the moment's positions.
  std::optional<Move> held;
  /// Where the held item is being dragged; without it, the item waits just above its place.
  std::optional<Point> pointer;
  /// The item last pressed, for pictures that tell more about one.
  Item selected = kUnstated;
  /// The moment is then that side's `Puzzle::editable` position, and every item that may be dragged needs a target.
  std::optional<Side> editing;
  /// Drawn as a small inset: leave out whatever isn't the position itself.
  bool miniature = false;
  /// Drawn beside others: stand on the area's lower edge rather than in its middle.
  bool grounded = false;
  /// Drawn for a file or for paper: leave out invitations to touch it.
  bool still = false;
  /// The part of a zoomed area that is in view, at whose edges keys and rulers stay. By default the whole area.
  Rect window;
  /// If there are any, these items stand out and all others recede. In any order.
  std::vector<Item> lit;
  /// A moment at rest shows the step that led to it, with an arrow for each move.
  bool lastMove = false;
  /// The next move is the user's to make.
  bool playable = false;
  /// What the target that was last pressed `opens`, until the next step.
  std::optional<int> section;

  /// The stack that a drop would go to, or the item (of stack `from`) that a press would pick up.
  std::optional<Move> focus;
  Step hinted;
  Step wasted;
  Step refused;

  /// For scenes, which get `lit` sorted.
  [[nodiscard]] bool recedes(Item item) const { return !lit.empty() && !std::ranges::binary_search(lit, item); }
};

/// One way to draw one puzzle. It may keep a layout, but no state: the same arguments give the same picture.
class Scene {
 public:
  explicit Scene(const Puzzle& puzzle) : puzzle_(puzzle.shared_from_this()) {}
  virtual ~Scene() = default;

  /// Adds shapes, labels and targets within `area`, and then the marks.
  void draw(Picture& picture, const Rect& area, const Moment& moment, Marks marks) const;

  /// Why this picture makes no sense for the puzzle's rules; empty if it does.
  [[nodiscard]] virtual Text whyUnfit() const { return {}; }
  /// False for a view of the family that would add nothing for this task.
  [[nodiscard]] virtual bool offersView(std::string_view /*view*/) const { return true; }
  /// Whether the viewer should add an inset of the goal, which it draws with this scene.
  [[nodiscard]] virtual bool wantsGoalInset() const { return false; }
  /// A few words for the status line, such as "3 badly placed".
  [[nodiscard]] virtual Text remarkOn(const Position& /*position*/) const { return {}; }

  // A picture may put the puzzle in its own words.
  [[nodiscard]] virtual Texts rulesInWords() const { return puzzle_->rulesInWords(); }
  [[nodiscard]] virtual Texts briefing() const { return puzzle_->briefing(); }
  [[nodiscard]] virtual Text reworded(Text text) const { return text; }
  [[nodiscard]] virtual Text describe(const Step& step) const { return reworded(describeStep(*puzzle_, step)); }
  /// The same for a narrow list, or empty if it can't be shorter.
  [[nodiscard]] virtual Text describeBriefly(const Step& /*step*/) const { return {}; }
  /// The same for a step from the position after `index` steps of the plan, which may let it say more.
  [[nodiscard]] virtual Text describeAt(const Step& step, const Plan& /*plan*/, const Count& /*index*/) const {
    return describe(step);
  }
  [[nodiscard]] virtual Text explain(const Refusal& refusal) const { return refusal.sentence; }
  [[nodiscard]] virtual const Noun& itemNoun() const { return puzzle_->family().itemNoun; }
  [[nodiscard]] virtual Text howToMove() const { return tr("Drag to move, or tap the source and then the target"); }
  /// What the picture shows about its items that their names don't tell, for whoever can't see it.
  [[nodiscard]] virtual Text legend() const { return {}; }
  /// What a press on the item tells besides its name and place.
  [[nodiscard]] virtual Text detailsOf(Item /*item*/) const { return {}; }

 private:
  /// Gives every stack a `wholeStack` target, and each item that can be picked up either that or one of its own.
  virtual void paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const = 0;
  /// True for a scene made of others, each of which has drawn the marks.
  [[nodiscard]] virtual bool drawsOwnMarks() const { return false; }

  std::shared_ptr<const Puzzle> puzzle_;
};

/// The item's own target if it has one, or else its stack's; null if neither is there.
const Target* findTarget(std::span<const Target> targets, int stack, Item item);

/// `view` is one of the views of the puzzle's family.
std::unique_ptr<Scene> makeScene(const Puzzle& puzzle, std::string_view view);

}  // namespace stackyard
