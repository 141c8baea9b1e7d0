#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "interface/page.hpp"
#include "interface/panels/panel.hpp"

namespace stackyard {

/// Decides which panel is open, and describes it with the controls that lead to the others.
class SidePanel {
 public:
  void describe(const Context& context, Page& page);

 private:
  [[nodiscard]] std::vector<Panel*> panelsOnOffer(const Player& player) const;
  /// A panel that fills the window, and its button in the header.
  void describeSheet(const Context& context, Page& page, Panel& panel);
  void describeTabs(const Context& context, Page& page, std::span<Panel* const> tabs, const Panel& open);

  std::vector<std::unique_ptr<Panel>> panels_ = makePanels();
  /// The tab that each group last had open, which it opens on again.
  std::array<const Panel*, std::to_underlying(TabGroup::page) + 1> lastOpen_{};
  /// The `tab` setting to which closing a sheet returns.
  std::string tabUnderSheet_;
};

}  // namespace stackyard
