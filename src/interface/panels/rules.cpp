#include "interface/panels/panel.hpp"

namespace stackyard {
namespace {

class RulesPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "rules",
            .title = phrasec("tab", "Rules"),
            .group = TabGroup::task,
            .order = 10,
            .offeredWith = "settings"};
  }

  void describe(const Context& context, Blocks& blocks) override {
    const Player& player = context.player;
    blocks.heading(tr("The rules"));
    blocks.paragraphs(context.stage.scene().rulesInWords());
    if (!player.solution().remark.empty()) {
      blocks.heading(tr("About this plan")).reveals = true;
      blocks.muted(player.solution().remark).reveals = true;
    }
    // The rest is about the canvas.
    if (context.medium == Medium::text) return;
    if (player.attempt() == nullptr) {
      blocks.heading(tr("Keys"));
      blocks.muted(tr("Space plays and pauses, the arrows step, and Home and End go to either end."));
      blocks.muted(tr("When presenting, a clicker's PageUp and PageDown step too."));
      return;
    }
    blocks.heading(tr("How to move"));
    blocks.muted(tr("Drag, or tap the source and then the target."));
    blocks.muted(
        tr("By keyboard, press the source's letter and then the target's, or choose each with the arrows and Enter. "
           "Escape lets go, and Backspace undoes."));
    if (player.puzzle().isParallel()) {
      blocks.muted(tr("Moves wait in the air until you make the step, with its button or with Space."));
    }
  }
};

}  // namespace

std::unique_ptr<Panel> makeRulesPanel() { return std::make_unique<RulesPanel>(); }

}  // namespace stackyard
