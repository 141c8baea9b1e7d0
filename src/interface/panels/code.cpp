#include <algorithm>

#include "core/text.hpp"
#include "interface/call_view.hpp"
#include "interface/panels/panel.hpp"

namespace stackyard {
namespace {

/// The editor and its buttons are HTML, from web/src/code. The canvas only keeps their place.
void describeEditor(Blocks& blocks, bool alone) {
  const auto keepPlace = [alone](Canvas& canvas, const Controls&) {
    const double room = canvas.area().height;
    canvas.sense("editor", canvas.row(std::max(alone ? room - 32 : room * 0.44, 170.0), 10), Gesture::point);
  };
  blocks.figure({keepPlace}, {}, [&blocks] { blocks.add({.kind = Block::Kind::editor}); });
}

class CodePanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "code",
            .title = phrasec("tab", "Code"),
            .group = TabGroup::yourWork,
            .order = 100,
            .wide = true,
            .reveals = true};
  }

  void describe(const Context& context, Blocks& blocks) override {
    if (!context.host.runsPrograms()) {
      blocks.muted(tr("Programs run only in the page. Here, paste what yours printed."));
      return blocks.row(
          {{.id = "paste", .label = tr("Paste or choose a file…"), .run = context.askingFor(Reading::moves)}});
    }
    Checker& checker = context.player.checker();
    const GivenList* list = context.player.list();
    describeEditor(blocks, checker.verdictOnRun().empty());
    if (checker.verdictOnRun().empty()) return;

    const Texts findings = checker.findings();
    // Sentences on the calls come second, and belong with the offer to show them.
    const std::size_t leading = std::min<std::size_t>(findings.size(), checker.tone() == Tone::good ? 1 : 2);
    blocks.finding({checker.tone(), findings.front()});
    blocks.paragraphs(std::span(findings).subspan(1, leading - 1));
    if (Controls offers = offersOf(checker); !offers.empty()) blocks.row(std::move(offers));
    if (list != nullptr && list->calls) {
      calls_.follow(context.player, list->calls);
      calls_.describeSteps(context, blocks);
      // No item should recede for the program as a whole, nor at the end, where an illegal step points to its own.
      const CallState& state = calls_.state();
      if (state.stack.size() <= 1 || state.index + 1 == list->calls->size()) blocks.light({});
      calls_.describeStack(context, blocks, {});
      calls_.describeTree(context, blocks);
    }
    for (const Text& finding : std::span(findings).subspan(leading)) blocks.muted(finding);
  }

 private:
  CallView calls_;
};

}  // namespace

std::unique_ptr<Panel> makeCodePanel() { return std::make_unique<CodePanel>(); }

}  // namespace stackyard
