#include "interface/mirror.hpp"

#include "core/common_settings.hpp"
#include "stage/comparison_view.hpp"
#include "stage/narration.hpp"

namespace stackyard {
namespace {

template <class Items, class Convert>
Message listOf(const Items& items, const Convert& convert) {
  Message list(Message::Kind::list);
  for (const auto& item : items) list.push(convert(item));
  return list;
}

std::string_view nameOf(Tone tone) { return std::array{"plain", "good", "warning", "bad"}[std::to_underlying(tone)]; }

/// Writes the parts of a page in one language.
class MirrorWriter {
 public:
  explicit MirrorWriter(const Catalogue& catalogue) : catalogue_(catalogue) {}

  Message operator()(const Text& text) const { return Message(catalogue_.render(text)); }
  template <class Item>
  Message operator()(const std::vector<Item>& items) const {
    return listOf(items, *this);
  }

  Message operator()(const Notice& notice) const {
    return Message().set("text", (*this)(notice.text)).set("tone", nameOf(notice.tone));
  }

  Message operator()(const Option& option) const {
    return Message().set("value", option.value).set("label", (*this)(option.label)).set("group", (*this)(option.group));
  }

  Message operator()(const Control& control) const {
    constexpr std::array kKinds{"button", "card", "segments", "menu", "menu", "field", "stepper"};
    return Message()
        .set("id", control.id)
        .set("kind", kKinds[std::to_underlying(control.kind)])
        .set("label", (*this)(control.label))
        .set("tip", (*this)(control.tip))
        .set("value", control.value)
        .set("placeholder", (*this)(control.placeholder))
        .set("options", (*this)(control.options))
        .flag("primary", control.emphasis == Emphasis::primary)
        .flag("trailing", control.trailing)
        .flag("enabled", control.enabled);
  }

  Message operator()(const Block& block) const {
    constexpr std::array kKinds{"headline", "heading",  "text", "muted",  "finding",
                                "table",    "labelled", "row",  "figure", "editor"};
    Message message = (*this)(Notice{block.tone, block.text});
    message.set("kind", kKinds[std::to_underlying(block.kind)]).set("controls", (*this)(block.controls));
    if (block.currentRow) message.set("currentRow", *block.currentRow);
    return message.flag("code", block.code).flag("announced", block.announced).set("table", (*this)(block.table));
  }

 private:
  const Catalogue& catalogue_;
};

Message positionMessage(const MirrorWriter& write, const Scene& scene, const Puzzle& puzzle, const Position& position) {
  constexpr std::size_t kMostBlocksEachWay = 12;
  const bool small = position.size() <= kMostBlocksEachWay && std::ranges::all_of(position, [](const Stack& items) {
                       return items.size() <= kMostBlocksEachWay;
                     });
  Message stacks(Message::Kind::list);
  for (int stack = 0; stack < std::ssize(position); ++stack) {
    // One text for a stack, since each costs a call into JavaScript.
    std::string contents;
    Message blocks(Message::Kind::list);
    for (const Item item : position[stack]) {
      const Message text = write(withCommas({itemInWords(puzzle, item), scene.detailsOf(item)}));
      contents.append(contents.empty() ? "" : ", ").append(text.text());
      if (small) blocks.push(Message().set("text", text).set("sortKey", puzzle.itemName(item)));
    }
    Message described = Message().set("name", write(stackInWords(puzzle, stack))).set("contents", contents);
    if (small) described.set("blocks", std::move(blocks));
    stacks.push(std::move(described));
  }
  return stacks;
}

/// The canvas's opening words are about dragging.
Notice stepInWords(Stage& stage) {
  const Player& player = stage.player();
  if (player.comparison() != nullptr) {
    const PlanSummary first = summaryOf(player, 0, stage.scene());
    const PlanSummary second = summaryOf(player, 1, stage.secondScene());
    return {.text = withSemicolons({withCommas({first.name, first.now}), withCommas({second.name, second.now})})};
  }
  const Attempt* attempt = player.attempt();
  const Notice step = narrateStep(stage);
  const bool opening = attempt != nullptr && player.timeline().step() == 0 && attempt->composing().empty();
  return opening && step.tone == Tone::plain ? Notice{.text = tr("Choose what to take and where to put it")} : step;
}

/// The canvas shows whoever plays the goal, even where `panels` leaves out the Rules tab.
Texts rulesAndGoal(Stage& stage) {
  const Player& player = stage.player();
  if (player.attempt() == nullptr || player.experiment() != nullptr) return {};
  Texts rules = stage.scene().rulesInWords();
  const Settings settings = player.task().effectiveSettings();
  if (const std::string_view goal = settings.raw(setting::kGoal.name); !goal.empty()) {
    rules.push_back(tr("The goal, with each stack from bottom to top and a slash between stacks: {goal}", goal));
  }
  return rules;
}

Text verdictInBrief(Player& player) {
  const Checker& checker = player.checker();
  if (!player.helpAllowed()) return {};
  if (!checker.failure().empty()) return checker.failure();
  const Texts findings = checker.findings();
  return findings.empty() || checker.busy() ? Text() : findings.front();
}

}  // namespace

Message describeMirror(Interface& interface) {
  Stage& stage = interface.stage();
  Player& player = stage.player();
  const Page page = interface.describe(Medium::text);
  const MirrorWriter write(player.catalogue());
  Message mirror;
  mirror.set("title", write(narrateTitle(player))).set("theme", player.page().text(setting::kTheme));
  mirror.set("header", write(page.header)).set("status", write(page.status));
  mirror.set("task", write(page.task)).set("why", write(page.why));
  mirror.set("dismiss", write(page.dismiss)).set("moveForm", write(page.moveForm));
  mirror.set("bar", write(page.bar)).set("tabs", write(page.tabs));
  mirror.set("panel", write(page.panel)).set("sheet", write(page.sheet));
  mirror.set("headline", write(page.headline)).set("verdict", write(verdictInBrief(player)));
  mirror.set("standing", write(page.standing)).set("notice", write(page.notice));
  mirror.set("step", write(stepInWords(stage))).set("progress", write(narrateProgress(stage)));
  const Position& shown = player.showsSearch() ? player.moment().after : player.firstTimeline().position();
  mirror.set("stacks", positionMessage(write, stage.scene(), player.puzzle(), shown));
  mirror.set("itemNoun", stage.scene().itemNoun().key).set("legend", write(stage.scene().legend()));
  mirror.set("rules", write(rulesAndGoal(stage)));
  return mirror.flag("searching", page.searching).flag("playing", player.transport().playing());
}

}  // namespace stackyard
