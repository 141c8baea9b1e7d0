#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/nouns.hpp"
#include "core/position.hpp"
#include "core/settings.hpp"

namespace stackyard::bay {

inline constexpr Noun kContainerNoun{"container", phrasec("noun", "container"),
                                     phrasen("{count} container", "{count} containers"), phrase("container {name}")};
inline constexpr Noun kStackNoun{"stack", phrasec("noun", "stack"), phrasen("{count} stack", "{count} stacks"),
                                 phrase("stack {name}")};

/// A smaller one leaves sooner. They may be sparse, such as departure times.
using Priority = std::int64_t;
/// Stacks of priorities, each from bottom to top.
using Layout = std::vector<std::vector<Priority>>;

/// What may be known about a container without bearing on the rules.
enum class Detail : std::uint8_t { vessel, port, due };
/// In a setting, it stands for a detail that a container lacks.
inline constexpr std::string_view kNoDetail = "-";

/// A bay as its settings describe it. Containers are numbered from 0, stack by stack from the bottom.
struct Inventory {
  Position given;
  std::vector<Priority> priorities;
  /// Each container's place among the different priorities, from 0.
  std::vector<int> ranks;
  int rankCount = 0;
  /// Empty, or one for each container.
  std::vector<std::string> ids;
  /// Empty, or one for each stack.
  std::vector<std::string> labels;
  /// Empty, or each container's length in feet.
  std::vector<int> sizes;
  /// By `Detail`: empty, or one for each container.
  std::array<std::vector<std::string>, 3> details;
  std::string tierCode;
  int bays = 1;
  bool across = true;
  int tiers = 0;
  bool tiersAssumed = false;
  /// The fewest settings that give this bay again.
  Settings settings;
};

/// The field's convention for a bay whose height isn't given.
int assumedTiers(std::size_t tallest);

/// From `start`, or else a random bay; and from the settings that describe either. Throws an InputError.
Inventory readInventory(const Settings& settings);

/// `setting` names the source in the message of an InputError.
Layout readLayout(std::string_view text, std::string_view setting, int bays = 1);
/// An empty `setting` stands for a random bay.
void requireFit(const Layout& layout, const Inventory& inventory, std::string_view setting);

Layout layoutOf(const Inventory& inventory);

/// In stack notation.
std::string writePriorities(const Inventory& inventory, const Position& position);
std::string writeIds(const Inventory& inventory, const Position& position);
/// One length for each stack whose containers have the same. A container that is kUnstated takes its stack's.
std::string writeSizes(const Inventory& inventory, const Position& position);
/// Sets the settings of the details that there are, with one name for a stack whose containers agree.
void setDetails(Settings& settings, const Inventory& inventory, const Position& position);

}  // namespace stackyard::bay
