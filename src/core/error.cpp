#include "core/error.hpp"

namespace stackyard {

void reject(const Text& sentence) { throw InputError(sentence); }

}  // namespace stackyard
