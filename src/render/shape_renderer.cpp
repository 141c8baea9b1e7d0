#include "render/shape_renderer.hpp"

#include <GLES3/gl3.h>

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <utility>

#include "core/strings.hpp"
#include "embedded/shape_frag.hpp"
#include "embedded/shape_vert.hpp"

namespace stackyard {
namespace {

void attachShader(GLuint program, GLenum type, std::span<const unsigned char> source) {
  const GLuint shader = glCreateShader(type);
  const auto* text = reinterpret_cast<const GLchar*>(source.data());
  const auto length = static_cast<GLint>(source.size());
  glShaderSource(shader, 1, &text, &length);
  glCompileShader(shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_FALSE) {
    std::array<GLchar, 512> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw std::runtime_error(concat("A shader didn't compile: ", log.data()));
  }
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

template <class... Numbers>
auto floats(Numbers... numbers) {
  return std::array{static_cast<float>(numbers)...};
}

}  // namespace

ShapeRenderer::ShapeRenderer() : program_(glCreateProgram()) {
  attachShader(program_, GL_VERTEX_SHADER, embedded::kShapeVert);
  attachShader(program_, GL_FRAGMENT_SHADER, embedded::kShapeFrag);
  glLinkProgram(program_);
  GLint linked = GL_FALSE;
  glGetProgramiv(program_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) throw std::runtime_error("The shaders didn't link.");
  windowUniform_ = glGetUniformLocation(program_, "uWindow");
  pixelUniform_ = glGetUniformLocation(program_, "uPixel");

  glGenVertexArrays(1, &vertexArray_);
  glGenBuffers(1, &buffer_);
  glBindVertexArray(vertexArray_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  GLuint location = 0;
  const auto addAttribute = [&location](GLint size, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
    glVertexAttribPointer(location, size, type, type != GL_FLOAT, sizeof(Instance), reinterpret_cast<void*>(offset));
    glVertexAttribDivisor(location++, 1);
  };
  addAttribute(4, GL_FLOAT, offsetof(Instance, box));
  addAttribute(4, GL_FLOAT, offsetof(Instance, form));
  addAttribute(3, GL_FLOAT, offsetof(Instance, look));
  addAttribute(4, GL_UNSIGNED_BYTE, offsetof(Instance, fill));
  addAttribute(4, GL_UNSIGNED_BYTE, offsetof(Instance, stroke));
  glBindVertexArray(0);
}

ShapeRenderer::~ShapeRenderer() {
  glDeleteBuffers(1, &buffer_);
  glDeleteVertexArrays(1, &vertexArray_);
  glDeleteProgram(program_);
}

std::vector<ShapeRenderer::Instance> ShapeRenderer::instancesOf(std::span<const Shape> shapes) {
  std::vector<Instance> instances(shapes.size());
  std::ranges::transform(shapes, instances.begin(), [](const Shape& shape) {
    const Point centre = shape.box.centre();
    return Instance{.box = floats(centre.x, centre.y, shape.box.width / 2, shape.box.height / 2),
                    .form = floats(shape.radius, shape.angle, shape.taper, shape.blur),
                    .look = floats(std::to_underlying(shape.finish), shape.strokeWidth, shape.shear),
                    .fill = shape.fill,
                    .stroke = shape.stroke};
  });
  return instances;
}

void ShapeRenderer::draw(std::span<const Instance> instances, Point window, const Rect& clip, double pixelRatio) const {
  glUseProgram(program_);
  const auto pixels = [pixelRatio](double length) {
    return static_cast<GLint>(std::lround(std::max(length, 0.0) * pixelRatio));
  };
  glScissor(pixels(clip.left), pixels(window.y - clip.bottom()), pixels(clip.width), pixels(clip.height));
  glUniform2fv(windowUniform_, 1, floats(window.x, window.y).data());
  glUniform1f(pixelUniform_, static_cast<float>(1 / pixelRatio));
  glBindVertexArray(vertexArray_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size_bytes()), instances.data(), GL_STREAM_DRAW);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances.size()));
}

}  // namespace stackyard
