#include "puzzles/bay/zones.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace stackyard::bay {
namespace {

Zone readZone(std::string_view text) {
  if (text == "*") return {};
  const std::size_t dash = text.find('-');
  const auto least = parseInteger(trim(text.substr(0, dash)));
  const auto most = dash == std::string_view::npos ? least : parseInteger(trim(text.substr(dash + 1)));
  if (!least || !most) reject("In zones, {zone} is neither a range such as 3-5, a priority nor *.", inQuotes(text));
  if (*least > *most) reject("In zones, the range {zone} ends before it begins.", inQuotes(text));
  return {.least = *least, .most = *most};
}

}  // namespace

std::vector<Zone> readZones(std::string_view text, int stacks) {
  const auto count = std::ranges::count(text, '/') + 1;
  if (count != stacks) {
    reject(trn("The setting zones has {count} zone, but the bay has {stacks}.",
               "The setting zones has {count} zones, but the bay has {stacks}.", count, counted(stacks, kStackNoun)));
  }
  std::vector<Zone> zones;
  for (const std::string_view field : split(text, '/')) zones.push_back(readZone(trim(field)));
  return zones;
}

std::string writeZone(const Zone& zone) {
  if (zone == Zone{}) return "*";
  return zone.least == zone.most ? concat(zone.least) : concat(zone.least, "-", zone.most);
}

std::string writeZones(const std::vector<Zone>& zones) {
  std::vector<std::string> texts(zones.size());
  std::ranges::transform(zones, texts.begin(), writeZone);
  return join(texts, "/");
}

}  // namespace stackyard::bay
