// What proves a result: a theorem, a count, a search, or nothing. It is told by comparing bounds, never from words.
#include <algorithm>

#include "core/common_settings.hpp"
#include "interface/why/why.hpp"
#include "player/proof.hpp"
#include "puzzles/bay/bay_puzzle.hpp"
#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/pile/conflicts.hpp"
#include "puzzles/pile/pile.hpp"
#include "scenes/hanoi/board.hpp"

namespace stackyard {
namespace {

const pile::Pile* pileIn(const Puzzle& puzzle) { return dynamic_cast<const pile::Pile*>(&puzzle); }

int placesByCount(const pile::Pile& pile) {
  const pile::Conflicts conflicts(pile.task());
  const pile::ElementSet none(pile.task().size());
  const int parkings = conflicts.leastParkings(pile::ElementSet(pile.task().size(), pile.start()[pile::kOnStart]));
  return std::max(conflicts.leastPlaces(none, none).places, std::min(parkings, 1));
}

/// The cost of the steps on the timeline, if they reach the goal. An attempt has to stand there.
std::optional<Cost> costOnTimeline(const Player& player) {
  if (const Attempt* attempt = player.attempt()) {
    if (!attempt->finished()) return std::nullopt;
    if (player.task().countsTime()) {
      return Cost{player.task().leftUndone(player.timeline().position()),
                  toMilliseconds(player.timeline().plan().craneAfter(player.timeline().step()).elapsed)};
    }
    return Cost{player.task().resourceFor(attempt->steps()), player.timeline().step()};
  }
  return player.solution().plan ? std::optional(player.solution().cost()) : std::nullopt;
}

/// How the timeline's steps compare, where they aren't simply the solver's best.
Text verdictOnTimeline(const Player& player, const std::optional<Cost>& cost) {
  const Solution& best = player.search().solution();
  const GivenList* list = player.list();
  const bool someones = player.attempt() != nullptr || (list != nullptr && !list->bySolver);
  if (list != nullptr && !cost) {
    return list->replayed.refusal
               ? tr("Replaying this list shows that it breaks a rule. What follows is about the task.")
               : tr("Replaying this list shows that it stops short of the goal. What follows is about the task.");
  }
  if (!cost) return someones ? tr("What follows is about the whole task, from its start.") : Text();
  if (best.plan && best.cost() < *cost) {
    return tr("The plan on the timeline reaches the goal, but a better one is known. What follows is about that one.");
  }
  return someones ? tr("Replaying these steps shows that they are legal and reach the goal.") : Text();
}

/// Why no search closes the gap.
Text searchInWords(const Player& player) {
  const Search& search = player.search();
  if (player.task().settings().has(setting::kMethod.name)) {
    return search.wasNeeded() ? tr("The setting method pins this plan, so no search replaces it.") : Text();
  }
  if (search.running()) return tr("The search is still running, and may yet settle it.");
  if (search.wasCancelled()) return tr("The search was cancelled before it could settle it.");
  return search.wasNeeded() ? tr("The search stopped before it could settle it.")
                            : tr("The task is too large for a search to settle it.");
}

Text itemsInWords(const Puzzle& puzzle, const std::vector<Item>& items, Medium medium) {
  constexpr std::size_t kMostNamed = 40;
  Text number = counted(items.size(), puzzle.family().itemNoun);
  if (medium == Medium::canvas || items.size() > kMostNamed) return number;
  Texts names;
  names.reserve(items.size());
  for (const Item item : items) names.push_back(verbatim(puzzle.itemIdOrName(item)));
  return tr("{items} ({names})", number, withCommas(names));
}

/// Leaves an attempt or a list for the solver's plan. Undo brings either back.
Control proofButton(Player& player) {
  return {.id = "show proof",
          .label = tr("Step through the proof"),
          .emphasis = Emphasis::primary,
          .tip = tr("Shows it on the shortest plan. Undo change brings back these moves."),
          .run = [&player](const auto&) {
            if (player.attempt() == nullptr) return player.showBestPlan();
            player.checkpoint();
            player.change(setting::kMode.name, setting::kMode.fallback);
          }};
}

}  // namespace

void Grounds::follow(const Player& player) {
  const Puzzle& task = player.task();
  if (std::exchange(loads_, player.loads()) != player.loads()) {
    const hanoi::Hanoi* towers = hanoi::towersIn(task);
    reasoning_.reset();
    if (towers != nullptr && player.search().firstBound() > 0) reasoning_ = hanoi::reasoningFor(towers->task());
    placesByCount_ = pileIn(task) != nullptr ? placesByCount(*pileIn(task)) : 0;
    counted_.reset();
  }
  if (counted_ == player.timeline().position()) return;
  counted_ = player.timeline().position();
  counts_ = task.explain(*counted_);
}

Grounds::Basis Grounds::basisOfSteps(const Search& search) const {
  if (search.solution().lowerBound > search.firstBound()) return Basis::search;
  return reasoning_ && reasoning_->isTheorem ? Basis::theorem : Basis::count;
}

Text Grounds::provenBy(Basis basis) {
  constexpr std::array kTitles{phrase("A theorem proves it"), phrase("A count proves it"),
                               phrase("A search proves it")};
  return kTitles[std::to_underlying(basis)];
}

void Grounds::describeUnsolvable(const Context& context, Blocks& blocks) const {
  const Puzzle& task = context.player.task();
  const Search& search = context.player.search();
  if (const pile::Pile* pile = pileIn(task)) {
    blocks.heading(provenBy(basisOfPlaces(pile->places().value_or(0) + 1)));
  } else {
    // A bay's solver tells whether there is a plan before it begins to search, unless sizes differ.
    const bool isBay = dynamic_cast<const bay::BayPuzzle*>(&task) != nullptr;
    const bool searched = search.wasNeeded() && (!isBay || task.settings().has(bay::kSizes.name));
    blocks.heading(searched ? provenBy(Basis::search) : tr("A direct argument proves it, without search"));
  }
  blocks.text(sentences({asSentence(standing(search.solution(), task.stepNoun())), search.solution().remark}));
  if (pileIn(task) != nullptr) describeCounts(context, blocks, 1);
}

void Grounds::describeBounds(const Player& player, Blocks& blocks) const {
  const Search& search = player.search();
  const Solution& best = search.solution();
  const Text steps = counted(best.lowerBound, player.task().stepNoun());
  if (const int places = best.leastResource.value_or(0); places > 0) {
    blocks.text(basisOfPlaces(places) == Basis::search
                    ? trn("A search has ruled out every plan with fewer than {count} place.",
                          "A search has ruled out every plan with fewer than {count} places.", places)
                    : trn("A count shows that every plan needs at least {count} place.",
                          "A count shows that every plan needs at least {count} places.", places));
  }
  switch (basisOfSteps(search)) {
    case Basis::theorem:
      blocks.text(tr("A theorem shows that every plan takes at least {steps}.", steps));
      return;
    case Basis::count:
      blocks.text(tr("A count shows that every plan takes at least {steps}.", steps));
      return;
    case Basis::search:
      break;
  }
  blocks.text(sentences(
      {best.resource ? tr("Of the plans that use no more places than this one, a search has ruled out all with fewer "
                          "than {steps}.",
                          steps)
                     : tr("A search has ruled out every plan with fewer than {steps}.", steps),
       tr("It skips only what provably can't do better. Without search, the bound is {bound}.",
          readable(search.firstBound()))}));
}

void Grounds::describeArgument(const Context& context, Blocks& blocks) const {
  if (!reasoning_) return;
  blocks.muted(reasoning_->words);
  if (const Noun& noun = context.stage.scene().itemNoun(); noun.key != hanoi::kDiscNoun.key) {
    blocks.muted(tr("This speaks of discs on pegs: {item} stands for disc 1, the smallest.", named(noun, 1)));
  }
}

/// `usual` is the index, among the counts that have items, of the one to light unless the setting chooses another.
void Grounds::describeCounts(const Context& context, Blocks& blocks, std::size_t usual) const {
  const Player& player = context.player;
  std::vector<const Note*> lightable;
  Control choice{.id = "proof",
                 .kind = Control::Kind::choice,
                 .label = tr("Show the count"),
                 .run = context.changing(setting::kProof.name)};
  for (const Note& note : counts_) {
    if (note.items.empty()) continue;
    lightable.push_back(&note);
    choice.options.push_back({concat(lightable.size()), note.title});
  }
  if (!counts_.empty() && player.timeline().step() > 0) {
    blocks.finding({Tone::plain, tr("The count from here on, after {step}:",
                                    named(player.task().stepNoun(), readable(player.timeline().step())))});
  }
  const Note* lit = nullptr;
  if (!lightable.empty()) {
    const int wished = wishedStage(player.page(), lightable.size());
    const std::size_t index = wished >= 0 ? wished : std::min(usual, lightable.size() - 1);
    lit = lightable[index];
    choice.value = concat(index + 1);
    blocks.light(lit->items);
  }
  if (lightable.size() > 1) blocks.labelled(std::move(choice));
  for (const Note& note : counts_) {
    if (&note == lit || note.items.empty()) blocks.notes({&note, 1});
    if (&note == lit) blocks.text(litInWords(itemsInWords(player.task(), note.items, context.medium)));
  }
}

void Grounds::describe(const Context& context, Blocks& blocks) {
  Player& player = context.player;
  const Search& search = player.search();
  const Solution& best = search.solution();
  follow(player);
  const std::optional<Cost> cost = costOnTimeline(player);
  blocks.text(verdictOnTimeline(player, cost));
  if (best.unsolvable) return describeUnsolvable(context, blocks);
  if (player.task().isGoal(player.task().start())) {
    blocks.heading(tr("There is nothing to prove"));
    blocks.text(tr("The start is the goal already, and no plan is shorter than an empty one."));
    return;
  }

  // An attempt may meet the bound before the solver does.
  if (best.timeBound) {
    const bool proven = best.status() == Status::optimal || cost == best.bound();
    blocks.heading(proven ? provenBy(search.wasNeeded() ? Basis::search : Basis::count)
                          : tr("Nothing proves this plan best"));
    blocks.text(
        sentences({asSentence(standing(best, player.task().stepNoun())), proven ? Text() : searchInWords(player)}));
    blocks.notes(best.notes);
    return;
  }
  if (best.status() == Status::optimal || cost == best.bound()) {
    blocks.heading(provenBy(
        std::max(basisOfSteps(search), best.leastResource ? basisOfPlaces(*best.leastResource) : Basis::theorem)));
    describeBounds(player, blocks);
    blocks.text(tr("The best plan meets that bound, so none is shorter."));
  } else {
    blocks.heading(best.plan ? tr("Nothing proves this plan shortest")
                             : tr("Nothing is proven shortest: no plan has been found"));
    blocks.text(sentences({best.remark, searchInWords(player)}));
    describeBounds(player, blocks);
  }
  describeArgument(context, blocks);
  if (best.status() == Status::optimal && hanoi::TowerProof::of(player.task())) blocks.row({proofButton(player)});
  describeCounts(context, blocks, 0);
}

}  // namespace stackyard
