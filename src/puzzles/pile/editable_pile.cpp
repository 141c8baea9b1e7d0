#include "puzzles/pile/editable_pile.hpp"

#include <algorithm>

#include "core/count.hpp"
#include "core/error.hpp"

namespace stackyard::pile {
namespace {

/// Chains repeat a name for each of its arcs, so a small file can stand for a huge text.
constexpr std::size_t kMostBytesOfChains = std::size_t{64} << 20U;

/// Each element of `cycle` lies on the next, and the last on the first.
[[noreturn]] void rejectCycle(const EditablePile& editable, std::span<const Item> cycle, Side side) {
  const auto name = [&](std::size_t index) { return inQuotes(editable.name(cycle[index % cycle.size()])); };
  Texts links{tr("{upper} lies on {lower}", name(0), name(1))};
  for (std::size_t i = 2; i <= cycle.size(); ++i) links.push_back(name(i));
  // TRANSLATORS: {chain} is a clause such as "a lies on b", and this continues it from b.
  const Text chain = series(phrase("{chain}, which lies on {lower}"), std::move(links));
  if (side == Side::start) reject("The start pile has a cycle: {chain}.", chain);
  reject("The final pile has a cycle: {chain}.", chain);
}

}  // namespace

EditablePile EditablePile::fromChains(std::string_view text, std::string_view setting) {
  return fromChains(readStacks(text, setting));
}

EditablePile EditablePile::fromChains(std::span<const NamedStack> chains) {
  EditablePile editable;
  for (const NamedStack& chain : chains) editable.addChain(chain.names);
  return editable;
}

void EditablePile::addChain(std::span<const std::string> names) {
  Item lower = kUnstated;
  ElementSet named(kMostElements);
  for (const std::string& name : names) {
    const Item upper = add(name);
    if (named.has(upper)) {
      reject("The chain {chain} repeats the name {name}, but each element of a pile needs a name of its own.",
             inQuotes(join(names, ",")), inQuotes(name));
    }
    named.add(upper);
    if (lower != kUnstated) lay(upper, lower);
    lower = upper;
  }
}

Item EditablePile::add(std::string_view name) {
  if (const Item known = find(name); known != kUnstated) return known;
  if (name.empty()) reject("An element needs a name.");
  if (size() == kMostElements) {
    reject(trn("The pile has more than the limit of {count} element.",
               "The pile has more than the limit of {count} elements.", kMostElements));
  }
  numbers_.emplace(name, size());
  names_.emplace_back(name);
  supports_.emplace_back(kMostElements);
  return size() - 1;
}

Item EditablePile::find(std::string_view name) const {
  const auto entry = numbers_.find(name);
  return entry == numbers_.end() ? kUnstated : entry->second;
}

EditablePile EditablePile::without(const ElementSet& dropped) const {
  std::vector<ElementSet> lowers = supports_;
  dropped.forEach([&lowers](Item gone) {
    for (ElementSet& supports : lowers) {
      if (!supports.has(gone)) continue;
      supports |= lowers[gone];
      supports.remove(gone);
    }
  });
  EditablePile rest;
  std::vector<Item> numbers(size());
  for (Item element = 0; element < size(); ++element) {
    numbers[element] = dropped.has(element) ? kUnstated : rest.add(names_[element]);
  }
  for (Item upper = 0; upper < size(); ++upper) {
    if (!dropped.has(upper)) lowers[upper].forEach([&](Item lower) { rest.lay(numbers[upper], numbers[lower]); });
  }
  return rest;
}

std::vector<Item> EditablePile::bottomUp(Side side) const {
  ElementSet waiting(kMostElements);
  for (Item element = 0; element < size(); ++element) waiting.add(element);
  std::vector<Item> order;
  std::vector<Item> path;
  while (order.size() < names_.size()) {
    const Item next = path.empty() ? waiting.first() : supports_[path.back()].firstShared(waiting);
    if (next == kUnstated) {
      waiting.remove(path.back());
      order.push_back(path.back());
      path.pop_back();
      continue;
    }
    const auto earlier = std::ranges::find(path, next);
    if (earlier != path.end()) rejectCycle(*this, {earlier, path.end()}, side);
    path.push_back(next);
  }
  return order;
}

std::string EditablePile::chains() const {
  std::vector<ElementSet> unwritten(names_.size(), ElementSet(kMostElements));
  std::vector<int> arcsBelow(names_.size());
  for (Item upper = 0; upper < size(); ++upper) {
    supports_[upper].forEach([&](Item lower) { unwritten[lower].add(upper); });
    arcsBelow[upper] = supports_[upper].size();
  }
  std::vector<NamedStack> stacks;
  std::size_t bytes = 0;
  const auto write = [&](Item element) {
    bytes += names_[element].size() + 1;
    if (bytes > kMostBytesOfChains) reject("Written as chains, the pile would pass the limit of 64 MiB.");
    stacks.back().names.push_back(names_[element]);
  };
  const auto climbFrom = [&](Item element) {
    stacks.emplace_back();
    write(element);
    ElementSet climbed(kMostElements);
    for (Item upper = unwritten[element].first(); upper != kUnstated; upper = unwritten[element].first()) {
      // A cycle takes two chains, since one would repeat a name.
      if (climbed.has(upper)) break;
      climbed.add(element);
      unwritten[element].remove(upper);
      --arcsBelow[upper];
      element = upper;
      write(element);
    }
  };
  // Starting only where more arcs go up than come from below gives the fewest chains.
  for (Item element = 0; element < size(); ++element) {
    if (supports_[element].size() == 0) climbFrom(element);
    while (unwritten[element].size() > arcsBelow[element]) climbFrom(element);
  }
  // Only cycles are left. They are written too, so that whoever opens the pile reports them.
  for (Item element = 0; element < size(); ++element) {
    while (unwritten[element].size() > 0) climbFrom(element);
  }
  return writeStacks(stacks);
}

}  // namespace stackyard::pile
