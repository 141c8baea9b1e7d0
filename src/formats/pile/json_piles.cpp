#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "formats/json.hpp"
#include "formats/json_file.hpp"
#include "formats/link.hpp"
#include "formats/pile/arc_words.hpp"
#include "formats/pile/pile_file.hpp"
#include "formats/pile/readers.hpp"

namespace stackyard::pile {
namespace {

using Json = nlohmann::json;

std::string nameIn(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_number()) return value.dump();
  for (const char* member : {"id", "name"}) {
    if (value.is_object() && value.contains(member)) return nameIn(value[member]);
  }
  reject("In the JSON, an element's name was expected, not {found}.", inQuotes(value.dump()));
}

/// `["upper", "lower"]` or `{"upper": …, "lower": …}`. Either end may be missing, for an element on its own.
void readArc(const Json& arc, EditablePile& pile) {
  std::array<const Json*, 2> ends{};
  if (arc.is_object()) {
    for (const auto& [key, value] : arc.items()) {
      if (meansUpper(lowercase(key))) ends[0] = &value;
      if (meansLower(lowercase(key))) ends[1] = &value;
    }
  } else if (arc.is_array() && arc.size() <= ends.size()) {
    for (std::size_t i = 0; i < arc.size(); ++i) ends[i] = &arc[i];
  }
  std::vector<Item> elements;
  for (const Json* end : ends) {
    if (end != nullptr && !end->is_null()) elements.push_back(pile.add(nameIn(*end)));
  }
  if (elements.empty()) reject("In the JSON, an arc is a pair of upper and lower, not {found}.", inQuotes(arc.dump()));
  if (elements.size() == ends.size()) pile.lay(elements[0], elements[1]);
}

void readChain(const Json& chain, EditablePile& pile) {
  std::vector<std::string> names;
  for (const Json& element : chain) names.push_back(nameIn(element));
  pile.addChain(names);
}

bool listsElements(std::string_view key) { return key == "nodes" || key == "elements"; }
bool listsArcs(std::string_view key) { return key == "edges" || key == "arcs" || key == "links"; }

/// Lists of elements and arcs, or else a map from each element to what it lies on.
void readGraph(const Json& graph, EditablePile& pile) {
  bool hasLists = false;
  for (const auto& [key, list] : graph.items()) {
    hasLists = hasLists || listsElements(lowercase(key)) || listsArcs(lowercase(key));
    for (const Json& entry : list) {
      if (listsElements(lowercase(key))) pile.add(nameIn(entry));
      if (listsArcs(lowercase(key))) readArc(entry, pile);
    }
  }
  if (hasLists) return;
  for (const auto& [name, supports] : graph.items()) {
    const Item upper = pile.add(name);
    for (const Json& support : supports) pile.lay(upper, pile.add(nameIn(support)));
  }
}

void readPile(const Json& value, std::string_view key, EditablePile& pile) {
  if (value.is_string()) {
    pile = EditablePile::fromChains(value.get<std::string>(), key);
  } else if (value.is_object()) {
    readGraph(value, pile);
  } else if (std::ranges::all_of(value, &Json::is_primitive)) {
    readChain(value, pile);
  } else {
    for (const Json& entry : value) (entry.is_object() ? readArc : readChain)(entry, pile);
  }
}

bool isGraph(const Json& value) { return value.is_object() || std::ranges::any_of(value, &Json::is_object); }

}  // namespace

std::optional<PuzzleFile> readJsonPiles(std::string_view text, const Settings& given) {
  // A listing may be far too long for a tree, and always spells its piles as chains.
  const bool isListing = text.contains("\"lowerBound\"");
  if (!looksLikeJson(text) || isListing || choosesPile(given) == false) return std::nullopt;
  Settings members = readJson(text).members;
  const std::optional<bool> chosen = choosesPile(given).or_else([&] { return choosesPile(members); });
  if (chosen == false) return std::nullopt;

  if (std::ranges::count(text, ',') > kMostNames) {
    if (chosen) reject("The JSON lists more than the limit of 1,000,000 names.");
    return std::nullopt;
  }
  const Json root = Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  const auto isPileMember = [](std::string_view key) { return sideNamed(key) || listsElements(key) || listsArcs(key); };
  bool hasPiles = false;
  bool hasGraphs = false;
  for (const auto& [key, value] : root.items()) {
    hasPiles = hasPiles || sideNamed(key);
    hasGraphs = hasGraphs || listsArcs(key) || (sideNamed(key) && isGraph(value));
  }
  if (!hasGraphs && !(hasPiles && chosen.value_or(suggestsPile(members) && !mayBeStacks(members)))) return std::nullopt;

  PileFile piles;
  if (!hasPiles) readGraph(root, piles.unnamed());
  for (const auto& [key, value] : root.items()) {
    if (const auto side = sideNamed(key)) readPile(value, key, piles.named(*side));
    if (isPileMember(key) && !value.is_number()) members.erase(lowercase(key));
  }
  PuzzleFile file = piles.finish(given);
  if (members.has("v")) checkVersion(members.raw("v"));
  eraseFindings(members);
  members.merge(file.settings);
  file.settings = members;
  return file;
}

}  // namespace stackyard::pile
