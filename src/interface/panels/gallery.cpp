#include <algorithm>
#include <iterator>

#include "core/text.hpp"
#include "interface/panels/panel.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

class GalleryPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "gallery",
            .title = phrasec("tab", "Gallery"),
            .group = TabGroup::page,
            .order = 200,
            .offeredWith = "settings",
            .reveals = true};
  }

  void describe(const Context& context, Blocks& blocks) override {
    Player& player = context.player;
    // The loaded puzzle's examples come first, unless it was opened from here: the list mustn't jump under a finger.
    if (player.loads() != loadsSeen_) first_ = &player.puzzle().family();
    loadsSeen_ = player.loads();
    std::vector<const Family*> order{first_};
    std::ranges::remove_copy(families(), std::back_inserter(order), first_);
    for (const Family* family : order) {
      blocks.heading(family->title);
      Controls cards;
      for (const Example& example : family->examples) {
        const auto open = [this, &player, &example](const auto&) {
          player.openExample(example);
          loadsSeen_ = player.loads();
        };
        cards.push_back({.id = concat("example:", family->name, ":", cards.size()),
                         .kind = Control::Kind::card,
                         .label = example.title,
                         .tip = example.why,
                         .run = open});
      }
      blocks.row(std::move(cards));
    }
  }

 private:
  const Family* first_ = nullptr;
  int loadsSeen_ = -1;
};

}  // namespace

std::unique_ptr<Panel> makeGalleryPanel() { return std::make_unique<GalleryPanel>(); }

}  // namespace stackyard
