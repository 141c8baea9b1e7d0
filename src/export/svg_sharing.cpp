#include "export/svg_sharing.hpp"

#include <map>
#include <set>

namespace stackyard::svg {
namespace {

/// About the length of a reference.
constexpr std::size_t kWorthSharing = 48;

class Definitions {
 public:
  /// A `use` of the element, which is defined if it is new.
  std::string reference(const std::string& element) {
    const auto [entry, added] = ids_.try_emplace(element, letterName(static_cast<int>(ids_.size())));
    if (added)
      markup_ += std::string(element).insert(element.find_first_of(" >"), concat(" id=\"", entry->second, "\"")) + "\n";
    return concat("<use xlink:href=\"#", entry->second, "\"/>");
  }

  [[nodiscard]] std::string markup() const { return concat("<defs>\n", markup_, "</defs>\n"); }

 private:
  std::map<std::string, std::string> ids_;
  std::string markup_;
};

/// Each element in its place, as a reference if it has several places.
std::vector<std::vector<std::string>> placeAll(std::span<const std::vector<Element>> groups, Definitions& definitions) {
  std::map<std::string_view, std::set<std::pair<double, double>>> places;
  for (const auto& group : groups) {
    for (const Element& element : group) places[element.markup].emplace(element.at.x, element.at.y);
  }
  std::vector<std::vector<std::string>> placed;
  for (const auto& group : groups) {
    placed.emplace_back();
    for (const Element& element : group) {
      const bool recurs = places[element.markup].size() > (element.markup.size() > 2 * kWorthSharing ? 1U : 2U);
      (recurs ? Element{definitions.reference(element.markup), element.at} : element)
          .writeTo(placed.back().emplace_back());
    }
  }
  return placed;
}

}  // namespace

Shared shareRepeats(std::span<const std::vector<Element>> groups) {
  Definitions definitions;
  const std::vector<std::vector<std::string>> placed = placeAll(groups, definitions);

  std::map<std::string_view, int> uses;
  std::map<std::pair<std::string_view, std::string_view>, int> pairs;
  for (const auto& group : placed) {
    for (std::size_t index = 0; index < group.size(); ++index) {
      ++uses[group[index]];
      if (index > 0) ++pairs[{group[index - 1], group[index]}];
    }
  }
  // Two elements belong to one run if neither ever occurs without the other.
  const auto inseparable = [&](std::string_view first, std::string_view second) {
    const int together = pairs[{first, second}];
    return together == uses[first] && together == uses[second];
  };

  Shared shared;
  for (const auto& group : placed) {
    std::string& markup = shared.groups.emplace_back();
    for (std::size_t first = 0, end = 0; first < group.size(); first = end) {
      std::string run = group[first];
      for (end = first + 1; end < group.size() && inseparable(group[end - 1], group[end]); ++end) run += group[end];
      const bool recurs = uses[group[first]] > 1 && run.size() > kWorthSharing;
      markup += recurs ? definitions.reference(end - first == 1 ? run : concat("<g>", run, "</g>")) : run;
    }
  }
  shared.definitions = definitions.markup();
  return shared;
}

}  // namespace stackyard::svg
