#pragma once

#include <memory>

#include "scenes/scene.hpp"

namespace stackyard {

/// One of the gallery's examples, as its own scene draws it.
class Thumbnail {
 public:
  /// Throws an InputError.
  explicit Thumbnail(const Settings& example);

  void draw(Picture& picture, const Rect& box) const;

 private:
  std::unique_ptr<Scene> scene_;
  Moment moment_;
};

}  // namespace stackyard
