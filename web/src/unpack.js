// The WebAssembly travels inside the scripts, since neither a sandboxed iframe nor file:// may fetch it.
// It is packed with xz before it becomes base64: even with the decoder, that is a seventh smaller than gzip.
import { XzReadableStream } from "xz-decompress";

/** @param {string} packed */
export async function compile(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new XzReadableStream(/** @type {ReadableStream} */ (new Response(bytes).body));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}
