#pragma once

#include <array>

#include "core/setting.hpp"

namespace stackyard::bay {

inline constexpr int kMostStacks = 100;
inline constexpr int kMostTiers = 100;
inline constexpr int kMostContainers = 2000;
// A block of several bays may be larger.
inline constexpr int kMostBays = 50;
inline constexpr int kMostBlockStacks = 1000;
inline constexpr int kMostBlockContainers = 5000;

inline constexpr Setting kTiers{
    .name = "tiers",
    .label = phrase("Height limit"),
    .type = SettingType::integer,
    .least = 1,
    .most = kMostTiers,
    .help = phrase("How many containers a stack may hold; by default the tallest stack plus two.")};
inline constexpr Setting kStacks{.name = "stacks",
                                 .label = phrase("Stacks"),
                                 .type = SettingType::integer,
                                 .fallback = "6",
                                 .least = 1,
                                 .most = kMostBlockStacks,
                                 .help = phrase("The width of a random bay; implied by start.")};
inline constexpr Setting kFill{.name = "fill",
                               .label = phrase("Filled tiers"),
                               .type = SettingType::integer,
                               .fallback = "3",
                               .least = 1,
                               .most = kMostTiers,
                               .help = phrase("How many containers each stack of a random bay holds.")};
inline constexpr Setting kAlike{.name = "alike",
                                .label = phrase("Containers per priority"),
                                .type = SettingType::integer,
                                .fallback = "1",
                                .least = 1,
                                .most = kMostBlockContainers,
                                .help = phrase("How many containers of a random bay share each priority.")};
inline constexpr Setting kBays{.name = "bays",
                               .label = phrase("Bays"),
                               .type = SettingType::integer,
                               .fallback = "1",
                               .least = 1,
                               .most = kMostBays,
                               .help = phrase("Splits the stacks evenly, in order, into the bays of a block.")};
inline constexpr Setting kAcross{.name = "across",
                                 .label = phrase("Moves between bays"),
                                 .type = SettingType::boolean,
                                 .fallback = "true",
                                 .help = phrase("Whether a container may be moved to another bay."),
                                 .optional = true};
inline constexpr Setting kSizes{
    .name = "sizes",
    .form = phrase("a length in feet for each stack, such as 40/20//40"),
    .help = phrase("How long each stack's containers are. Different lengths never share a stack.")};
inline constexpr Setting kIds{.name = "ids",
                              .form = phrase("names laid out like start"),
                              .help = phrase("The containers' own names, laid out like start.")};
inline constexpr Setting kLabels{.name = "labels",
                                 .form = phrase("a name for each stack, such as North/Mid/South"),
                                 .help = phrase("The stacks' own names, shown beside their letters.")};
inline constexpr Setting kTierCode{.name = "tiercode",
                                   .fallback = "-1",
                                   .form = phrase("an ending such as -1, .01 or A"),
                                   .help = phrase("What follows a stack's label in the code of its lowest slot.")};
inline constexpr Setting kVessels{.name = "vessels", .form = kIds.form, .help = phrase("Each container's vessel.")};
inline constexpr Setting kPorts{
    .name = "ports", .form = kIds.form, .help = phrase("Each container's port of discharge.")};
inline constexpr Setting kDue{.name = "due", .form = kIds.form, .help = phrase("Each container's date, to be shown.")};
/// In the order of `Detail`.
inline constexpr std::array kDetailSettings{&kVessels, &kPorts, &kDue};
inline constexpr Setting kZones{.name = "zones",
                                .label = phrase("Zones"),
                                .form = phrase("a range for each stack, such as 1-2/3-4/*"),
                                .help = phrase("The priorities that each stack may hold in the end; * is any.")};
inline constexpr Setting kRestricted{
    .name = "restricted",
    .label = phrase("Only dig for due containers"),
    .type = SettingType::boolean,
    .fallback = "true",
    .help = phrase("Whether only a stack that holds a due container may be dug into.")};

}  // namespace stackyard::bay
