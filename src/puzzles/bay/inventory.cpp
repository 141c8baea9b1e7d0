#include "puzzles/bay/inventory.hpp"

#include <algorithm>
#include <utility>

#include "core/characters.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/notation.hpp"
#include "core/random.hpp"
#include "puzzles/bay/bay_settings.hpp"

namespace stackyard::bay {
namespace {

constexpr Phrase kTierCount = phrasen("{count} tier", "{count} tiers");

void requireWithin(std::size_t count, int limit, const Phrase& quantity) {
  if (std::cmp_greater(count, limit)) {
    reject("The bay has {things}; the limit is {limit}.", message(quantity, count, {}), message(quantity, limit, {}));
  }
}

void requireSize(std::size_t stacks, std::size_t containers, int bays) {
  requireWithin(stacks, bays > 1 ? kMostBlockStacks : kMostStacks, kStackNoun.quantity);
  requireWithin(containers, bays > 1 ? kMostBlockContainers : kMostContainers, kContainerNoun.quantity);
}

Layout drawLayout(const Settings& settings) {
  const int stacks = settings.integer(kStacks);
  const int fill = settings.integer(kFill);
  const int alike = settings.integer(kAlike);
  requireSize(stacks, stacks * fill, settings.integer(kBays));

  std::vector<Priority> priorities(stacks * fill);
  for (int i = 0; i < stacks * fill; ++i) priorities[i] = 1 + i / alike;
  Random(settings.wideInteger(setting::kSeed)).shuffle(priorities);
  Layout layout(stacks);
  for (int i = 0; i < stacks * fill; ++i) layout[i / fill].push_back(priorities[i]);
  return layout;
}

void numberContainers(const Layout& layout, Inventory& inventory) {
  for (const auto& priorities : layout) {
    Stack& stack = inventory.given.emplace_back();
    for (const Priority priority : priorities) {
      stack.push_back(static_cast<Item>(inventory.priorities.size()));
      inventory.priorities.push_back(priority);
    }
  }
  std::vector<Priority> different = inventory.priorities;
  std::ranges::sort(different);
  different.erase(std::ranges::unique(different).begin(), different.end());
  inventory.rankCount = static_cast<int>(different.size());
  for (const Priority priority : inventory.priorities) {
    inventory.ranks.push_back(static_cast<int>(std::ranges::lower_bound(different, priority) - different.begin()));
  }
}

void readTiers(const Settings& settings, Inventory& inventory) {
  inventory.tiersAssumed = !settings.has(kTiers.name);
  if (inventory.tiersAssumed) {
    const std::size_t tallest = std::ranges::max_element(inventory.given, {}, &Stack::size)->size();
    inventory.tiers = assumedTiers(tallest);
  } else {
    inventory.tiers = settings.integer(kTiers);
    inventory.settings.set(kTiers.name, concat(inventory.tiers));
  }
}

std::vector<NamedStack> readByStack(std::string_view text, std::string_view setting, const Inventory& inventory) {
  std::vector<NamedStack> stacks = readStacks(text, setting);
  if (stacks.size() != inventory.given.size()) {
    reject("The setting {name} has {stacks}, but the bay has {wanted}.", setting, counted(stacks.size(), kStackNoun),
           inventory.given.size());
  }
  return stacks;
}

void readLabels(std::string_view text, Inventory& inventory) {
  const std::vector<NamedStack> stacks = readByStack(text, kLabels.name, inventory);
  for (const NamedStack& stack : stacks) {
    if (stack.names.size() > 1) rejectValue(kLabels, text);
    inventory.labels.push_back(join(stack.names, ""));
  }
  inventory.settings.set(kLabels.name, writeStacks(stacks));
}

void readIds(std::string_view text, Inventory& inventory) {
  const std::vector<NamedStack> stacks = readByStack(text, kIds.name, inventory);
  for (int stack = 0; std::cmp_less(stack, stacks.size()); ++stack) {
    const auto& names = stacks[stack].names;
    if (names.size() != inventory.given[stack].size()) {
      reject(trn("In ids, stack {stack} has {count} name for {containers}.",
                 "In ids, stack {stack} has {count} names for {containers}.", names.size(), letterName(stack),
                 counted(inventory.given[stack].size(), kContainerNoun)));
    }
    inventory.ids.insert(inventory.ids.end(), names.begin(), names.end());
  }
  if (!inventory.ids.empty()) inventory.settings.set(kIds.name, writeStacks(stacks));
}

void readSizes(std::string_view text, Inventory& inventory) {
  const std::vector<NamedStack> stacks = readByStack(text, kSizes.name, inventory);
  for (int stack = 0; std::cmp_less(stack, stacks.size()); ++stack) {
    const std::size_t height = inventory.given[stack].size();
    const auto& names = stacks[stack].names;
    if (names.size() != 1 && names.size() != height) {
      reject("In sizes, stack {stack} needs one length, or one for each of its containers.", letterName(stack));
    }
    std::int64_t feet = 0;
    for (const std::string& name : names) {
      const std::int64_t below = std::exchange(feet, parseInteger(name).value_or(0));
      if (feet < 1 || feet > 99) rejectValue(kSizes, name);
      if (below == 0 || below == feet) continue;
      reject("In sizes, stack {stack} mixes {first}-foot and {second}-foot containers, which never share a stack.",
             letterName(stack), below, feet);
    }
    inventory.sizes.insert(inventory.sizes.end(), height, static_cast<int>(feet));
  }
  if (!inventory.sizes.empty()) inventory.settings.set(kSizes.name, writeSizes(inventory, inventory.given));
}

void readDetails(const Settings& settings, Inventory& inventory) {
  for (std::size_t detail = 0; detail < kDetailSettings.size(); ++detail) {
    const std::string_view setting = kDetailSettings[detail]->name;
    if (settings.raw(setting).empty()) continue;
    const std::vector<NamedStack> stacks = readByStack(settings.raw(setting), setting, inventory);
    for (int stack = 0; std::cmp_less(stack, stacks.size()); ++stack) {
      const std::size_t height = inventory.given[stack].size();
      const auto& names = stacks[stack].names;
      if (names.size() > 1 && names.size() != height) {
        reject("In {setting}, stack {stack} needs one name, or one for each of its containers.", setting,
               letterName(stack));
      }
      for (std::size_t tier = 0; tier < height; ++tier) {
        const std::string name = names.empty() ? "" : names[tier % names.size()];
        inventory.details[detail].push_back(name == kNoDetail ? "" : name);
      }
    }
  }
  setDetails(inventory.settings, inventory, inventory.given);

  const std::string& code = inventory.tierCode = settings.text(kTierCode);
  const char last = code.empty() ? ' ' : lowercase(code).back();
  constexpr std::size_t kLongestCode = 8;
  if (code.size() > kLongestCode || !(isDigit(last) || isSmallLetter(last))) rejectValue(kTierCode, code);
  inventory.settings.setUnlessDefault(kTierCode, code);
}

void readBays(const Settings& settings, Inventory& inventory) {
  inventory.bays = settings.integer(kBays);
  inventory.across = settings.boolean(kAcross);
  if (inventory.given.size() % inventory.bays != 0) {
    reject("The setting bays is {bays}, but {stacks} can't be split evenly into that many.", inventory.bays,
           counted(inventory.given.size(), kStackNoun));
  }
  const std::span<const Stack> stacks = inventory.given;
  for (std::size_t rows = stacks.size() / inventory.bays, first = 0; first < stacks.size(); first += rows) {
    std::size_t containers = 0;
    for (const Stack& stack : stacks.subspan(first, rows)) containers += stack.size();
    requireSize(rows, containers, 1);
  }
  for (const Setting* row : {&kBays, &kAcross}) inventory.settings.setUnlessDefault(*row, settings.text(*row));
}

}  // namespace

int assumedTiers(std::size_t tallest) { return std::min(static_cast<int>(tallest) + 2, kMostTiers); }

Layout readLayout(std::string_view text, std::string_view setting, int bays) {
  const std::vector<NamedStack> stacks = readStacks(text, setting);
  std::size_t containers = 0;
  for (const NamedStack& stack : stacks) containers += stack.names.size();
  requireSize(stacks.size(), containers, bays);

  Layout layout;
  for (const NamedStack& stack : stacks) {
    requireWithin(stack.names.size(), kMostTiers, kTierCount);
    auto& priorities = layout.emplace_back();
    for (const std::string& name : stack.names) {
      priorities.push_back(parseInteger(name).value_or(-1));
      if (priorities.back() < 0) {
        rejectIfCommasAreMissing(name, setting);
        reject("In {setting}, {name} is no priority: that is a whole number from 0, of at most 18 digits.", setting,
               inQuotes(name));
      }
    }
  }
  return layout;
}

void requireFit(const Layout& layout, const Inventory& inventory, std::string_view setting) {
  for (int stack = 0; std::cmp_less(stack, layout.size()); ++stack) {
    if (std::cmp_less_equal(layout[stack].size(), inventory.tiers)) continue;
    const Text containers = counted(layout[stack].size(), kContainerNoun);
    if (setting.empty()) {
      reject("In the random bay, stack {stack} holds {containers}, but tiers is {tiers}.", letterName(stack),
             containers, inventory.tiers);
    }
    if (inventory.tiersAssumed) {
      reject("In {setting}, stack {stack} holds {containers}, but tiers is {tiers} unless you set it.", setting,
             letterName(stack), containers, inventory.tiers);
    }
    reject("In {setting}, stack {stack} holds {containers}, but tiers is {tiers}.", setting, letterName(stack),
           containers, inventory.tiers);
  }
}

Inventory readInventory(const Settings& settings) {
  const bool drawn = !settings.has(setting::kStart.name);
  const Layout layout =
      drawn ? drawLayout(settings)
            : readLayout(settings.raw(setting::kStart.name), setting::kStart.name, settings.integer(kBays));
  if (settings.has(kStacks.name) && std::cmp_not_equal(settings.integer(kStacks), layout.size())) {
    reject("The setting {name} is {value}, but start has {things}.", kStacks.name, settings.integer(kStacks),
           counted(layout.size(), kStackNoun));
  }

  Inventory inventory;
  numberContainers(layout, inventory);
  if (drawn) {
    for (const Setting* row : {&kStacks, &kFill, &kAlike, &setting::kSeed}) {
      inventory.settings.setUnlessDefault(*row, settings.text(*row));
    }
  } else {
    inventory.settings.set(setting::kStart.name, writePriorities(inventory, inventory.given));
  }
  readTiers(settings, inventory);
  requireFit(layout, inventory, drawn ? "" : setting::kStart.name);
  readBays(settings, inventory);
  if (!settings.raw(kSizes.name).empty()) readSizes(settings.raw(kSizes.name), inventory);
  if (!settings.raw(kIds.name).empty()) readIds(settings.raw(kIds.name), inventory);
  if (!settings.raw(kLabels.name).empty()) readLabels(settings.raw(kLabels.name), inventory);
  readDetails(settings, inventory);
  return inventory;
}

Layout layoutOf(const Inventory& inventory) {
  Layout layout;
  for (const Stack& stack : inventory.given) {
    auto& priorities = layout.emplace_back();
    for (const Item item : stack) priorities.push_back(inventory.priorities[item]);
  }
  return layout;
}

std::string writePriorities(const Inventory& inventory, const Position& position) {
  return writeStacks(position, [&inventory](Item item) { return concat(inventory.priorities[item]); });
}

std::string writeIds(const Inventory& inventory, const Position& position) {
  return writeStacks(position, [&inventory](Item item) { return inventory.ids[item]; });
}

std::string writeSizes(const Inventory& inventory, const Position& position) {
  std::vector<NamedStack> stacks;
  for (const Stack& stack : position) {
    auto& names = stacks.emplace_back().names;
    bool mixed = false;
    for (const Item item : stack) {
      if (item == kUnstated) continue;
      names.push_back(concat(inventory.sizes[item]));
      mixed = mixed || names.back() != names.front();
    }
    // A stack of new containers only is taken to be like the first container.
    if (!stack.empty()) names.resize(mixed ? stack.size() : 1, concat(inventory.sizes.front()));
  }
  return writeStacks(stacks);
}

void setDetails(Settings& settings, const Inventory& inventory, const Position& position) {
  for (std::size_t detail = 0; detail < kDetailSettings.size(); ++detail) {
    const std::vector<std::string>& values = inventory.details[detail];
    if (values.empty()) continue;
    std::vector<NamedStack> stacks;
    for (const Stack& stack : position) {
      auto& names = stacks.emplace_back().names;
      bool mixed = false;
      for (const Item item : stack) {
        names.emplace_back(item == kUnstated || values[item].empty() ? kNoDetail : std::string_view(values[item]));
        mixed = mixed || names.back() != names.front();
      }
      if (!mixed && !names.empty()) names.resize(1);
    }
    settings.set(kDetailSettings[detail]->name, writeStacks(stacks));
  }
}

}  // namespace stackyard::bay
