#include "core/text.hpp"
#include "interface/panels/panel.hpp"

namespace stackyard {
namespace {

void describeFindings(const Checker& checker, Blocks& blocks) {
  const Texts findings = checker.findings();
  blocks.finding({Tone::bad, checker.failure()});
  if (checker.busy()) {
    blocks.finding({Tone::plain, tr("Checking…")});
  } else if (findings.empty()) {
    blocks.heading(tr("Check my solution"));
    blocks.muted(
        tr("Paste what your program printed, unedited, or drop its file here. The moves are replayed, and you see the "
           "first one that is illegal or wasted."));
  } else {
    blocks.finding({checker.tone(), findings.front()});
    blocks.paragraphs(std::span(findings).subspan(1));
  }
}

void describeOffers(const Context& context, Blocks& blocks) {
  Checker& checker = context.player.checker();
  Controls controls;
  for (const Checker::Offer& offer : checker.offers()) {
    controls.push_back({.id = concat("check:", offer.id),
                        .kind = offer.detail.empty() ? Control::Kind::button : Control::Kind::card,
                        .label = offer.label,
                        .tip = offer.detail,
                        .run = [&checker, id = offer.id](const auto&) { checker.accept(id); }});
  }
  const bool first = checker.findings().empty();
  if (!checker.busy()) {
    controls.push_back({.id = "paste",
                        .label = first ? tr("Paste or choose a file…") : tr("Check another…"),
                        .emphasis = first ? Emphasis::primary : Emphasis::normal,
                        .run = context.askingFor(Reading::moves)});
  }
  blocks.row(std::move(controls));
}

class CheckPanel final : public Panel {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.name = "check", .title = phrasec("tab", "Check"), .order = 90, .reveals = true};
  }

  void describe(const Context& context, Blocks& blocks) override {
    Checker& checker = context.player.checker();
    describeFindings(checker, blocks);
    describeOffers(context, blocks);
    const std::optional<std::string> reading = checker.reading();
    if (!reading || checker.busy()) return;
    blocks.labelled({.id = "reading",
                     .kind = Control::Kind::field,
                     .label = tr("Read it differently"),
                     .value = *reading,
                     .run = [&checker](const std::string& typed) { checker.reread(typed); }});
    blocks.muted(kReadingHelp);
  }
};

}  // namespace

std::unique_ptr<Panel> makeCheckPanel() { return std::make_unique<CheckPanel>(); }

}  // namespace stackyard
