#version 300 es
// One instance per shape: a quad just large enough for the shape, its blur and its antialiased edge.

uniform vec2 uWindow;  // its size in CSS pixels

layout(location = 0) in vec4 aBox;   // centre and half size
layout(location = 1) in vec4 aForm;  // radius, angle, taper, blur
layout(location = 2) in vec3 aLook;  // finish, stroke width, shear
layout(location = 3) in vec4 aFill;
layout(location = 4) in vec4 aStroke;

out vec2 vPoint;
flat out vec2 vHalfSize;
flat out vec4 vForm;
flat out vec2 vLook;
flat out vec4 vFill;
flat out vec4 vStroke;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  vPoint = corner * (aBox.zw + aForm.w + 1.0);
  vHalfSize = aBox.zw;
  vForm = aForm;
  vLook = aLook.xy;
  vFill = aFill;
  vStroke = aStroke;

  float cosine = cos(aForm.y);
  float sine = sin(aForm.y);
  vec2 place = aBox.xy + mat2(cosine, sine, -sine, cosine) * (vPoint + vec2(aLook.z * vPoint.y, 0.0));
  vec2 clip = place / uWindow * 2.0 - 1.0;
  gl_Position = vec4(clip.x, -clip.y, 0.0, 1.0);
}
