#include <algorithm>
#include <iterator>
#include <map>

#include "core/text.hpp"
#include "formats/link.hpp"
#include "interface/panels/panel.hpp"
#include "puzzles/catalog.hpp"
#include "scenes/thumbnail.hpp"

namespace stackyard {
namespace {

Controls lessonButton(const Context& context) {
  const std::string page = context.host.lessonAddress();
  if (page.empty()) return {};
  const auto open = [context, address = concat(page, "?lang=", context.player.language())](const auto&) {
    if (context.host.openPage(address)) return;
    context.player.notify(Tone::bad, tr("This page may not open another. The lesson is at {address}", address));
  };
  return {{.id = "lesson", .label = tr("Read the example lesson"), .emphasis = Emphasis::primary, .run = open}};
}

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
    blocks.add({.kind = Block::Kind::headline, .text = tr("Choose a puzzle")});
    blocks.row(lessonButton(context));
    for (const Family* family : order) {
      blocks.heading(family->title);
      Controls cards;
      for (const Example& example : family->examples) {
        const auto open = [this, &player, &example](const auto&) {
          player.openExample(example);
          loadsSeen_ = player.loads();
        };
        cards.push_back(
            {.id = concat("example:", family->name, ":", cards.size()),
             .kind = Control::Kind::card,
             .label = example.title,
             .tip = example.why,
             .picture = [this, &example](Canvas& canvas, const Rect& box) { drawExample(canvas, box, example); },
             .run = open});
      }
      blocks.row(std::move(cards));
    }
  }

 private:
  void drawExample(Canvas& canvas, const Rect& box, const Example& example) {
    if (!thumbnails_.contains(&example)) thumbnails_.emplace(&example, readLink(example.link));
    Picture picture(canvas.colours(), canvas.catalogue());
    thumbnails_.at(&example).draw(picture, box.inset(6));
    canvas.paint(picture, box);
  }

  /// Each is made when it first scrolls into view.
  std::map<const Example*, Thumbnail> thumbnails_;
  const Family* first_ = nullptr;
  int loadsSeen_ = -1;
};

}  // namespace

std::unique_ptr<Panel> makeGalleryPanel() { return std::make_unique<GalleryPanel>(); }

}  // namespace stackyard
