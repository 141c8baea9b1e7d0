#include <array>

#include "scenes/hanoi/reversed.hpp"
#include "scenes/hanoi/towers.hpp"
#include "scenes/list.hpp"

namespace stackyard {
namespace hanoi {
namespace {

/// The three representations in step: side by side, or one above the other where that makes them larger.
class AllScene final : public Scene {
 public:
  explicit AllScene(const Hanoi& puzzle)
      : Scene(puzzle), puzzle_(puzzle), circles_(puzzle), cups_(puzzle), towers_(puzzle) {}

  [[nodiscard]] Text whyUnfit() const override { return circles_.whyUnfit(); }
  [[nodiscard]] bool wantsGoalInset() const override { return towers_.wantsGoalInset(); }

 private:
  struct Part {
    const Scene* scene;
    Phrase title;
    Phrase carries;
  };

  void paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const override {
    if (marks.miniature) {
      towers_.draw(picture, area, moment, marks);
      return;
    }
    const std::array parts{Part{&circles_, phrase("Circles"), phrase("shows neither rule")},
                           Part{&cups_, phrase("Cups"), phrase("shows both rules")},
                           Part{&towers_, phrase("Towers"), phrase("shows one rule")}};
    Marks each = marks;
    each.grounded = true;
    if (area.width > 1.3 * area.height) {
      Rect row = Rect::around(area.centre(), area.width, std::min(area.height, area.width * 0.19 + 90));
      for (const Part& part : parts) {
        Rect box = row.cutLeft(area.width / 3).inset(6, 2);
        drawHeading(picture, box.cutBottom(44), part);
        part.scene->draw(picture, box, moment, each);
      }
      return;
    }
    // One row of letters, at the bottom, serves all three.
    Rect column = area;
    const double height = std::max(area.height - legendHeight(puzzle_, marks), 0.0) / 3;
    for (const Part& part : parts) {
      each.miniature = &part != &parts.back();
      Rect box = (each.miniature ? column.cutTop(height) : column).inset(0, 2);
      drawHeading(picture, Rect::around({box.cutLeft(100).centre().x, box.top + height * 0.65}, 96, 40), part);
      part.scene->draw(picture, box, moment, each);
    }
  }

  static void drawHeading(Picture& picture, const Rect& box, const Part& part) {
    const Palette& colours = picture.colours();
    picture.add(Label{.at = box.at(0.5, 0.3), .text = part.title, .colour = colours.ink, .size = 15, .bold = true});
    picture.add(Label{
        .at = box.at(0.5, 0.72), .text = part.carries, .colour = colours.mutedInk, .size = 12, .mostWidth = box.width});
  }

  [[nodiscard]] bool drawsOwnMarks() const override { return true; }

  const Hanoi& puzzle_;
  CirclesScene circles_;
  CupsScene cups_;
  TowersScene towers_;
};

}  // namespace
}  // namespace hanoi

std::unique_ptr<Scene> sceneFor(const hanoi::Hanoi& puzzle, std::string_view view) {
  if (view == "circles") return std::make_unique<hanoi::CirclesScene>(puzzle);
  if (view == "cups") return std::make_unique<hanoi::CupsScene>(puzzle);
  if (view == "all") return std::make_unique<hanoi::AllScene>(puzzle);
  return std::make_unique<hanoi::TowersScene>(puzzle);
}

}  // namespace stackyard
