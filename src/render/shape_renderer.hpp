#pragma once

#include <array>
#include <span>
#include <vector>

#include "scenes/picture.hpp"

namespace stackyard {

/// Draws shapes with one instanced GLES 3 call. It needs a current context for all its life.
class ShapeRenderer {
 public:
  /// As the attributes of shaders/shape.vert.
  struct Instance {
    std::array<float, 4> box;
    std::array<float, 4> form;
    std::array<float, 3> look;
    Colour fill;
    Colour stroke;
  };

  static std::vector<Instance> instancesOf(std::span<const Shape> shapes);

  ShapeRenderer();
  ShapeRenderer(const ShapeRenderer&) = delete;
  ShapeRenderer& operator=(const ShapeRenderer&) = delete;
  ~ShapeRenderer();

  /// `window` is the size of the viewport. Blending and scissoring must be on; the caller restores its own GL state.
  void draw(std::span<const Instance> instances, Point window, const Rect& clip, double pixelRatio) const;

 private:
  unsigned program_ = 0;
  unsigned vertexArray_ = 0;
  unsigned buffer_ = 0;
  int windowUniform_ = 0;
  int pixelUniform_ = 0;
};

}  // namespace stackyard
