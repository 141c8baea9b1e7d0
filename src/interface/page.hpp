#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "interface/blocks.hpp"

namespace stackyard {

/// What lies between the two ends of the bar under the stage.
enum class Gauge : std::uint8_t { none, scrubber, meter };

/// The whole interface at one moment, as data. Both renderers draw all of it, and add nothing that acts.
struct Page {
  /// Empty where the `panels` setting leaves it out.
  Controls header;
  /// When presenting, it stands in the header in place of our name.
  Text title;

  /// Above the picture: the goal and the rule in one sentence.
  Text task;
  /// In an exercise whose Rules tab is out of sight, the further rules and the keys.
  Text furtherRules;
  Text keys;
  /// Below the picture, until something has moved.
  Text invitation;

  /// Above the picture: the plan's standing and why, and the controls beside it.
  Notice standing;
  Text standingTip;
  /// Makes the standing a button, where a tab gives its proof.
  Controls why;
  bool searching = false;
  Controls status;
  /// The player's notice, and the button that takes it away.
  Notice notice;
  Controls dismiss;

  /// The mirror's menus for what a drag does on the canvas.
  Controls moveForm;
  /// The transport, or when playing Undo, Hint and the like.
  Controls bar;
  Gauge gauge = Gauge::none;
  /// A bare figure's canvas leaves the bar out. Its keys still work, and the mirror still has it.
  bool bare = false;
  /// What only a key does.
  Controls keysOnly;

  /// The side panel's tabs as one control, whose value is the open one; empty while the panel is closed.
  Controls tabs;
  /// On the canvas, a choice of the group whose tabs are shown; empty where there are few enough to show them all.
  Controls tabGroups;
  /// The open tab, or the rules during one of the experiment's tasks.
  std::vector<Block> panel;
  /// It holds a figure, and so deserves more of the window.
  bool widePanel = false;
  /// The items that the open tab lights on the stage. With none, nothing recedes.
  std::vector<Item> lit;

  /// The experiment's task, while the bar names one.
  Text headline;
  /// A page of text or pictures that takes the place of all but the header.
  std::vector<Block> sheet;

  /// Every list of controls, in the order in which they get a key.
  std::vector<Controls*> controlLists();
  /// The first enabled control that has this key, or null.
  const Control* controlFor(Key key);
};

}  // namespace stackyard
