#include "scenes/list.hpp"
#include "scenes/pile/cards.hpp"
#include "scenes/pile/slabs.hpp"
#include "scenes/pile/union.hpp"

namespace stackyard {

std::unique_ptr<Scene> sceneFor(const pile::Pile& puzzle, std::string_view view) {
  if (view == "cards") return std::make_unique<pile::CardsScene>(puzzle);
  if (view == "graphs") return std::make_unique<pile::GraphsScene>(puzzle);
  if (view == "union") return std::make_unique<pile::UnionScene>(puzzle);
  return std::make_unique<pile::SlabsScene>(puzzle);
}

}  // namespace stackyard
