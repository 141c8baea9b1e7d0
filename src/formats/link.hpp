#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/puzzle.hpp"

namespace stackyard {

inline constexpr std::size_t kLongestLink = std::size_t{64} << 10U;

/// The settings in a link or its fragment, without `v`, after undoing what mail and chat do to links.
/// Throws an InputError for a link that is too long or from a newer version; the values are yet to be checked.
Settings readLink(std::string_view linkOrFragment);
/// The address before the fragment; empty for a bare fragment.
std::string linkBase(std::string_view linkOrFragment);

/// `v=1&…`, with `plan` last.
std::string writeFragment(const Settings& settings);
/// Throws an InputError for a link past the limit, or a `base` that is no page's address.
std::string writeLink(std::string_view base, const Settings& settings);

/// Whether links to `base` would work only on this computer.
bool worksOnlyHere(std::string_view base);

/// Throws an InputError unless a link or file whose `v` is `version` can be read.
void checkVersion(std::string_view version);
/// The `v` of the links and files that this program writes.
inline constexpr int kFormatVersion = 1;

}  // namespace stackyard
