#pragma once

#include "puzzles/list.hpp"
#include "scenes/scene.hpp"

/// The scene for each of PuzzleKinds, defined in that kind's folder.
namespace stackyard {

std::unique_ptr<Scene> sceneFor(const hanoi::Hanoi& puzzle, std::string_view view);
std::unique_ptr<Scene> sceneFor(const bay::Premarshal& puzzle, std::string_view view);
std::unique_ptr<Scene> sceneFor(const bay::Retrieve& puzzle, std::string_view view);
std::unique_ptr<Scene> sceneFor(const pile::Pile& puzzle, std::string_view view);
std::unique_ptr<Scene> sceneFor(const shunt::Shunt& puzzle, std::string_view view);

}  // namespace stackyard
