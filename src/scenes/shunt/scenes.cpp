#include "scenes/list.hpp"
#include "scenes/shunt/yard_scene.hpp"

namespace stackyard {

std::unique_ptr<Scene> sceneFor(const shunt::Shunt& puzzle, std::string_view /*view*/) {
  return std::make_unique<shunt::YardScene>(puzzle);
}

}  // namespace stackyard
