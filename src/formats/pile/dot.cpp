#include "core/error.hpp"
#include "formats/pile/dot_tokens.hpp"
#include "formats/pile/pile_file.hpp"
#include "formats/pile/readers.hpp"

namespace stackyard::pile {
namespace {

class DotReader {
 public:
  explicit DotReader(std::string_view text) : tokens_(text) {}

  PileFile read() {
    while (!tokens_.atEnd()) readGraph();
    return std::move(piles_);
  }

 private:
  void readGraph() {
    tokens_.take("strict");
    if (tokens_.at("graph")) reject("A pile needs arrows: write digraph, and upper -> lower for each arc.");
    tokens_.expect("digraph");
    const std::optional<Side> side = readTitle();
    if (side && piles_.has(*side))
      reject("On line {line}, the DOT file gives a pile for the second time.", tokens_.line());
    EditablePile own;
    hasPileInside_ = false;
    readBody(own, 0);
    tokens_.take(";");
    if (hasPileInside_) {
      shareElements(own);
    } else {
      (side ? piles_.named(*side) : piles_.unnamed()) = std::move(own);
    }
  }

  /// What stands outside the subgraphs of the two piles belongs to both.
  void shareElements(const EditablePile& outside) {
    for (Item element = 0; element < outside.size(); ++element) {
      if (outside.supports(element).size() > 0) {
        reject("In the DOT file, an arrow from {element} is in neither the start's subgraph nor the goal's.",
               inQuotes(outside.name(element)));
      }
      for (const Side side : {Side::start, Side::goal}) {
        if (piles_.has(side)) piles_.named(side).add(outside.name(element));
      }
    }
  }

  std::optional<Side> readTitle() { return tokens_.atName() ? sideNamed(tokens_.takeName()) : std::nullopt; }

  /// Gives the elements named between the braces.
  ElementSet readBody(EditablePile& pile, int depth) {
    constexpr int kDeepest = 64;
    if (depth > kDeepest) reject("The DOT file is nested deeper than the limit of 64 levels.");
    tokens_.expect("{");
    ElementSet named(kMostElements);
    while (!tokens_.take("}")) {
      if (tokens_.take(";")) continue;
      if (!tokens_.take("node") && !tokens_.take("edge") && !tokens_.take("graph")) named |= readArcs(pile, depth);
      skipAttributes();
    }
    return named;
  }

  ElementSet readArcs(EditablePile& pile, int depth) {
    ElementSet uppers = readEnd(pile, depth);
    ElementSet named = uppers;
    while (tokens_.take("->")) {
      const ElementSet lowers = readEnd(pile, depth);
      uppers.forEach([&](Item upper) { pile.lay(upper, lowers); });
      named |= lowers;
      uppers = lowers;
    }
    if (tokens_.at("--")) tokens_.rejectHere(verbatim("->"));
    return named;
  }

  /// One end of an arrow: names joined by commas, or a subgraph. An assignment passes for one without names.
  ElementSet readEnd(EditablePile& pile, int depth) {
    ElementSet named(kMostElements);
    if (tokens_.take("subgraph") || tokens_.at("{")) {
      const std::optional<Side> side = readTitle();
      if (!side || depth > 0) return readBody(pile, depth + 1);
      hasPileInside_ = true;
      readBody(piles_.named(*side), depth + 1);
      return named;
    }
    do {
      const std::string name = tokens_.takeName();
      if (tokens_.take("=")) {
        tokens_.takeName();
        break;
      }
      if (++names_ > kMostNames) reject("The DOT file lists more than the limit of 1,000,000 names.");
      named.add(pile.add(name));
      while (tokens_.take(":")) tokens_.takeName();
    } while (tokens_.take(","));
    return named;
  }

  void skipAttributes() {
    while (tokens_.take("[")) {
      while (!tokens_.take("]")) {
        if (tokens_.take(",") || tokens_.take(";") || tokens_.take("=")) continue;
        if (!tokens_.atName()) tokens_.rejectHere(verbatim("]"));
        tokens_.takeName();
      }
    }
  }

  DotTokens tokens_;
  PileFile piles_;
  bool hasPileInside_ = false;
  int names_ = 0;
};

}  // namespace

std::optional<PuzzleFile> readDot(std::string_view text, const Settings& given) {
  if (!DotTokens::opensGraph(text)) return std::nullopt;
  return DotReader(text).read().finish(given);
}

}  // namespace stackyard::pile
