#include "formats/check/verdict_json.hpp"

#include "formats/bay/lifts.hpp"
#include "formats/link.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {

void addVerdict(JsonObject& object, const Verdict& verdict, const Catalogue& catalogue) {
  const Text words = sentences(verdictInWords(verdict));
  if (verdict.outcome() == Outcome::unreadable) return addUnreadable(object, words, catalogue);
  const auto numberOf = [](const auto& step) { return step ? std::optional<Count>(step->number) : std::nullopt; };
  object.addJson("solved", verdict.solved ? "true" : "false").add("outcome", nameOf(verdict.outcome()));
  object.addCount("length", verdict.length).addCount("optimum", verdict.optimum);
  object.addCount("firstIllegal", numberOf(verdict.firstIllegal))
      .addCount("firstWasted", numberOf(verdict.firstWasted));
  bay::addCraneTime(object, *verdict.puzzle, verdict.replayed.plan.get(), verdict.best.timeBound);
  object.add("shortest", nameOf(verdict.shortest)).add("reading", catalogue.render(verdict.reading.words));
  object.add("readingValue", verdict.reading.value).add("puzzle", writeFragment(settingsOf(*verdict.puzzle)));
  if (!verdict.pattern.empty()) object.add("pattern", verdict.pattern);
  object.addJson("inferred", verdict.inferred ? "true" : "false");
  if (verdict.firstIllegal) {
    object.addCount("line", verdict.firstIllegal->line).add("rule", verdict.firstIllegal->refusal.rule);
  }
  if (verdict.neighbour) object.add("neighbour", writeFragment(verdict.neighbour->settings));
  object.add("verdict", catalogue.render(words));
}

void addUnreadable(JsonObject& object, const Text& cause, const Catalogue& catalogue) {
  object.addJson("solved", "false").add("outcome", nameOf(Outcome::unreadable)).add("error", catalogue.render(cause));
}

}  // namespace stackyard
