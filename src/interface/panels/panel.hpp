#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "interface/context.hpp"

namespace stackyard {

/// The tabs stand in these groups, in this order, whatever the puzzle. A `page` has no tab, and fills the window.
enum class TabGroup : std::uint8_t { task, solution, explore, yourWork, page };

/// One tab of the side panel. It keeps only the state of its own view, such as a scroll position.
class Panel {
 public:
  struct Traits {
    /// That of its file, which is its value in the settings `tab` and `panels`.
    std::string_view name;
    Phrase title;
    TabGroup group = TabGroup::solution;
    /// Tabs stand in this order, which keeps each group together.
    int order = 0;
    /// Another word in the `panels` setting that puts it on offer, if there is one.
    std::string_view offeredWith;
    /// It holds a figure, and so deserves more of the window.
    bool wide = false;
    /// It would give the solution away, so an exercise hides it.
    bool reveals = false;
  };

  virtual ~Panel() = default;

  [[nodiscard]] virtual Traits traits() const = 0;
  /// Whether it has anything to say about what is loaded.
  [[nodiscard]] virtual bool applies(const Player& /*player*/) const { return true; }
  virtual void describe(const Context& context, Blocks& blocks) = 0;
};

/// One for each file of this folder. The build lists them: `moves.cpp` has to define `makeMovesPanel`.
std::vector<std::unique_ptr<Panel>> makePanels();

/// Whether the `tab` or `panels` setting asks for this panel by name.
bool isAskedFor(const Player& player, std::string_view name);
/// A button or a card for each thing that the checker offers.
Controls offersOf(Checker& checker);

}  // namespace stackyard
