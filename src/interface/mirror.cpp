#include "interface/mirror.hpp"

#include "core/common_settings.hpp"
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

Message noticeMessage(const Notice& notice) {
  return Message().set("text", notice.text).set("tone", nameOf(notice.tone));
}

Message controlMessage(const Control& control) {
  constexpr std::array kKinds{"button", "card", "segments", "menu", "menu", "field", "stepper"};
  const auto option = [](const Option& each) { return Message().set("value", each.value).set("label", each.label); };
  return Message()
      .set("id", control.id)
      .set("kind", kKinds[std::to_underlying(control.kind)])
      .set("label", control.label)
      .set("tip", control.tip)
      .set("value", control.value)
      .set("placeholder", control.placeholder)
      .set("options", listOf(control.options, option))
      .flag("primary", control.emphasis == Emphasis::primary)
      .flag("trailing", control.trailing)
      .flag("enabled", control.enabled);
}

Message controlsMessage(const Controls& controls) { return listOf(controls, controlMessage); }

Message blockMessage(const Block& block) {
  constexpr std::array kKinds{"headline", "heading", "text", "muted", "finding", "table", "labelled", "row", "figure"};
  Message message = noticeMessage({block.tone, block.text});
  message.set("kind", kKinds[std::to_underlying(block.kind)]).set("controls", controlsMessage(block.controls));
  if (block.currentRow) message.set("currentRow", *block.currentRow);
  return message.set("table", listOf(block.table, [](const auto& cells) { return Message(cells); }));
}

Message positionMessage(const Puzzle& puzzle, const Position& position) {
  Message stacks(Message::Kind::list);
  for (int stack = 0; stack < std::ssize(position); ++stack) {
    Message items = listOf(position[stack], [&puzzle](Item item) { return Message(itemInWords(puzzle, item)); });
    stacks.push(Message().set("name", stackInWords(puzzle, stack)).set("items", std::move(items)));
  }
  return stacks;
}

/// The canvas's opening words are about dragging.
Notice stepInWords(Stage& stage) {
  const Player& player = stage.player();
  const Attempt* attempt = player.attempt();
  const Notice step = narrateStep(stage);
  const bool opening = attempt != nullptr && player.timeline().step() == 0 && attempt->composing().empty();
  return opening && step.tone == Tone::plain ? Notice{.text = "Choose what to take and where to put it"} : step;
}

/// The canvas shows whoever plays the goal, even where `panels` leaves out the Rules tab.
std::vector<std::string> rulesAndGoal(Stage& stage) {
  const Player& player = stage.player();
  if (player.attempt() == nullptr || player.experiment() != nullptr) return {};
  std::vector<std::string> sentences = stage.scene().rulesInWords();
  const Settings settings = player.task().effectiveSettings();
  if (const std::string_view goal = settings.raw(setting::kGoal.name); !goal.empty()) {
    sentences.push_back(concat("The goal, with each stack from bottom to top and a slash between stacks: ", goal));
  }
  return sentences;
}

std::string verdictInBrief(Player& player) {
  const Checker& checker = player.checker();
  if (!player.helpAllowed()) return {};
  if (!checker.failure().empty()) return checker.failure();
  const std::vector<std::string> findings = checker.findings();
  return findings.empty() || checker.busy() ? "" : findings.front();
}

}  // namespace

Message describeMirror(Interface& interface) {
  Stage& stage = interface.stage();
  Player& player = stage.player();
  const Page page = interface.describe(Medium::text);
  Message mirror;
  mirror.set("title", narrateTitle(player)).set("theme", player.page().text(setting::kTheme));
  mirror.set("header", controlsMessage(page.header)).set("status", controlsMessage(page.status));
  mirror.set("dismiss", controlsMessage(page.dismiss)).set("moveForm", controlsMessage(page.moveForm));
  mirror.set("bar", controlsMessage(page.bar)).set("tabs", controlsMessage(page.tabs));
  mirror.set("panel", listOf(page.panel, blockMessage)).set("sheet", listOf(page.sheet, blockMessage));
  mirror.set("headline", page.headline).set("verdict", verdictInBrief(player));
  mirror.set("standing", noticeMessage(page.standing)).set("notice", noticeMessage(page.notice));
  mirror.set("step", noticeMessage(stepInWords(stage))).set("progress", noticeMessage(narrateProgress(stage)));
  mirror.set("stacks", positionMessage(player.puzzle(), player.timeline().position()));
  mirror.set("itemNoun", stage.scene().itemNoun()).set("legend", stage.scene().legend());
  mirror.set("rules", Message(rulesAndGoal(stage)));
  return mirror.flag("searching", page.searching).flag("playing", player.timeline().playing());
}

}  // namespace stackyard
