#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "core/puzzle.hpp"
#include "puzzles/hanoi/rules.hpp"

namespace stackyard::hanoi {

inline constexpr Setting kDiscs{.name = "discs",
                                .label = phrase("Discs"),
                                .type = SettingType::integer,
                                .fallback = "5",
                                .most = kMostDiscs,
                                .mostInPage = 1000,
                                .help = phrase("How many discs there are; start or goal implies it.")};
inline constexpr Setting kPegs{.name = "pegs",
                               .label = phrase("Pegs"),
                               .type = SettingType::integer,
                               .fallback = "3",
                               .least = 3,
                               .most = kMostPegs,
                               .help = phrase("How many pegs there are; start or goal implies it.")};
inline constexpr std::array kRuleLabels{phrase("Classic"), phrase("Relaxed"), phrase("Bottleneck")};
inline constexpr Setting kRule{
    .name = "rule",
    .label = phrase("Rule"),
    .type = SettingType::choice,
    .fallback = "classic",
    .choices = "classic,relaxed,bottleneck",
    .choiceLabels = kRuleLabels,
    .help = phrase("Where a disc may land: on a larger disc, on a larger bottom disc, or on discs "
                   "that it exceeds by less than the tolerance.")};
inline constexpr Setting kTolerance{
    .name = "tolerance",
    .label = phrase("Tolerance"),
    .type = SettingType::integer,
    .fallback = "2",
    .least = 1,
    .most = kMostDiscs,
    .help = phrase("Under the bottleneck rule, no disc lies above one this much smaller."),
    .optional = true};
inline constexpr std::array kGraphLabels{phrasec("allowed moves", "Complete"), phrasec("allowed moves", "Cyclic"),
                                         phrasec("allowed moves", "Linear"), phrasec("allowed moves", "Star")};
inline constexpr Setting kGraph{.name = "graph",
                                .label = phrase("Allowed moves"),
                                .type = SettingType::choice,
                                .fallback = "complete",
                                .choices = "complete,cyclic,linear,star",
                                .choiceLabels = kGraphLabels,
                                .form = phrase("arcs such as AB,BC,CA"),
                                .help = phrase("Between which pegs a disc may go.")};
inline constexpr std::array kParallelLabels{phrasec("parallel moves", "None"), phrase("Disjoint"),
                                            phrase("Simultaneous"), phrase("Batch")};
inline constexpr Setting kParallel{
    .name = "parallel",
    .label = phrase("Parallel moves"),
    .type = SettingType::choice,
    .fallback = "none",
    .choices = "none,disjoint,simultaneous,batch",
    .choiceLabels = kParallelLabels,
    .help = phrase("What one step may hold: one move, moves that share no peg, top discs "
                   "lifted together, or a sequence in which no disc moves twice.")};
inline constexpr std::array kSettings{&kDiscs, &kPegs, &kRule, &kTolerance, &kGraph, &kParallel};

/// Everything that the settings say. Both positions are legal and hold discs 1 to `discs`.
struct Task {
  Rules rules;
  int discs = 0;
  Position start;
  Position goal;
  /// The `graph` setting in its standard spelling.
  std::string graph;
  /// Present if it drew both positions.
  std::optional<std::int64_t> seed;
  /// The construction that is pinned, or nothing.
  std::string method;
  /// Where `start` is a position on the way, the start that it came from; otherwise empty.
  Position origin;
};

/// Throws an InputError.
Task readTask(const Settings& settings);
Settings fewestSettings(const Task& task);
Settings allSettings(const Task& task);

/// The arcs of a `graph` in its standard spelling, without those that name a missing peg.
Arcs arcsOf(std::string_view graph, int pegs);
/// "AB,BC,CA"
std::string writeArcs(const Arcs& arcs);
std::string writeDiscs(const Position& position);

}  // namespace stackyard::hanoi
