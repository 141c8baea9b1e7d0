#include "puzzles/name_list.hpp"

#include <utility>

#include "core/count.hpp"

namespace stackyard {

Text someOf(Texts names) {
  constexpr std::size_t kMostNamed = 8;
  if (names.size() > kMostNamed) {
    names[kMostNamed - 1] = trn("{count} more", "{count} more", names.size() - kMostNamed + 1);
    names.resize(kMostNamed);
  }
  return allOf(std::move(names));
}

}  // namespace stackyard
