#pragma once

#include "core/setting.hpp"

namespace stackyard::bay {

inline constexpr int kMostStacks = 100;
inline constexpr int kMostTiers = 100;
inline constexpr int kMostContainers = 2000;

inline constexpr Setting kTiers{.name = "tiers",
                                .label = "Height limit",
                                .type = SettingType::integer,
                                .least = 1,
                                .most = kMostTiers,
                                .help = "How many containers a stack may hold; by default the tallest stack plus two."};
inline constexpr Setting kStacks{.name = "stacks",
                                 .label = "Stacks",
                                 .type = SettingType::integer,
                                 .fallback = "6",
                                 .least = 1,
                                 .most = kMostStacks,
                                 .help = "The width of a random bay; implied by start."};
inline constexpr Setting kFill{.name = "fill",
                               .label = "Filled tiers",
                               .type = SettingType::integer,
                               .fallback = "3",
                               .least = 1,
                               .most = kMostTiers,
                               .help = "How many containers each stack of a random bay holds."};
inline constexpr Setting kAlike{.name = "alike",
                                .label = "Containers per priority",
                                .type = SettingType::integer,
                                .fallback = "1",
                                .least = 1,
                                .most = kMostContainers,
                                .help = "How many containers of a random bay share each priority."};
inline constexpr Setting kIds{
    .name = "ids", .form = "names laid out like start", .help = "The containers' own names, laid out like start."};
inline constexpr Setting kLabels{.name = "labels",
                                 .form = "a name for each stack, such as North/Mid/South",
                                 .help = "The stacks' own names, shown beside their letters."};
inline constexpr Setting kZones{.name = "zones",
                                .label = "Zones",
                                .form = "a range for each stack, such as 1-2/3-4/*",
                                .help = "The priorities that each stack may hold in the end; * is any."};
inline constexpr Setting kRestricted{.name = "restricted",
                                     .label = "Only dig for due containers",
                                     .type = SettingType::boolean,
                                     .fallback = "true",
                                     .help = "Whether only a stack that holds a due container may be dug into."};

}  // namespace stackyard::bay
