import type { MainModule } from 'libheif-js/libheif-wasm/libheif.js'
import { createRequire } from 'node:module'

// libheif's JavaScript interface decodes only whole pictures, which takes 400 MB for 48 megapixels.
// Its C interface, which this file calls, also decodes single tiles.
const libheif = createRequire(import.meta.url)('libheif-js/wasm-bundle.js') as MainModule

const RGB = libheif.heif_colorspace.heif_colorspace_RGB.value
const CHROMA = {
  3: libheif.heif_chroma.heif_chroma_interleaved_RGB.value,
  4: libheif.heif_chroma.heif_chroma_interleaved_RGBA.value,
}
const INTERLEAVED = libheif.heif_channel.heif_channel_interleaved.value
const UPRIGHT = 1
const BAND_LINES = 128

const memory = (): Uint8Array => libheif.HEAPU8 as Uint8Array
/** The `index`th 32-bit field of what lies at `address`. */
const field = (address: number, index = 0): number =>
  Number((libheif.HEAPU32 as Uint32Array)[address / 4 + index])

const error = libheif._malloc(16)
const result = libheif._malloc(128)

function check(): void {
  if (field(error) !== 0) throw new Error(`libheif reports error ${field(error)}`)
}

/** Where the tiles lie along one side. The first can begin outside the picture. */
interface Axis {
  count: number
  size: number
  overhang: number
}

/** Gives the part of a tile that is in the picture: from where in each, and how long. */
function visible(
  { size, overhang }: Axis,
  index: number,
  length: number,
): { inTile: number; inPicture: number; length: number } {
  const start = index * size - overhang
  const inPicture = Math.max(0, start)
  const end = Math.max(inPicture, Math.min(length, start + size))
  return { inTile: inPicture - start, inPicture, length: end - inPicture }
}

function readTiling(handle: number, width: number, height: number): Record<'x' | 'y', Axis> {
  libheif._heif_image_handle_get_image_tiling(error, handle, UPRIGHT, result)
  check()
  // The numbers are places in `struct heif_image_tiling`.
  const whole = field(result, 1) * field(result, 2) === 1
  function axis(length: number, count: number, size: number, offset: number): Axis {
    if (whole) return { count, size: length, overhang: 0 }
    // For a turned picture, libheif's offset tells which edge overhangs, but misstates by how much.
    return { count, size, overhang: offset > 0 ? count * size - length : 0 }
  }
  return {
    x: axis(width, field(result, 1), field(result, 3), field(result, 8)),
    y: axis(height, field(result, 2), field(result, 4), field(result, 7)),
  }
}

function openMainPicture(file: Buffer): number {
  const bytes = libheif._malloc(file.length)
  memory().set(file, bytes)
  const context = libheif._heif_context_alloc()
  libheif._heif_context_read_from_memory_without_copy(error, context, bytes, file.length, 0)
  check()
  libheif._heif_context_get_primary_image_handle(error, context, result)
  check()
  return field(result)
}

export interface HeicPicture {
  width: number
  height: number
  channels: 3 | 4
  /** Gives the upright picture from the top down, a few lines at a time, in one reused buffer. */
  bands(): Generator<{ pixels: Buffer; height: number }>
}

/** Only tiles are freed, since the process ends with the picture. */
export function openHeic(file: Buffer): HeicPicture {
  const handle = openMainPicture(file)
  const width = libheif._heif_image_handle_get_width(handle)
  const height = libheif._heif_image_handle_get_height(handle)
  const channels = libheif._heif_image_handle_has_alpha_channel(handle) ? 4 : 3
  const { x, y } = readTiling(handle, width, height)

  function decode(column: number, row: number): { image: number; plane: number; stride: number } {
    const wanted = [error, handle, result, RGB, CHROMA[channels], 0] as const
    // Only this call also applies the crop that a picture without tiles often has.
    if (x.count * y.count === 1) libheif._heif_decode_image(...wanted)
    else libheif._heif_image_handle_decode_image_tile(...wanted, column, row)
    check()
    const image = field(result)
    const plane = libheif._heif_image_get_plane_readonly(image, INTERLEAVED, result)
    return { image, plane, stride: field(result) }
  }

  function* bands(): ReturnType<HeicPicture['bands']> {
    const band = Buffer.alloc(width * BAND_LINES * channels)
    for (let row = 0; row < y.count; row++) {
      const tiles = Array.from({ length: x.count }, (_, column) => decode(column, row))
      const down = visible(y, row, height)
      for (let top = 0; top < down.length; top += BAND_LINES) {
        const lines = Math.min(BAND_LINES, down.length - top)
        for (const [column, { plane, stride }] of tiles.entries()) {
          const across = visible(x, column, width)
          for (let line = 0; line < lines && across.length > 0; line++) {
            const from = plane + (down.inTile + top + line) * stride + across.inTile * channels
            const pixels = memory().subarray(from, from + across.length * channels)
            band.set(pixels, (line * width + across.inPicture) * channels)
          }
        }
        yield { pixels: band.subarray(0, width * lines * channels), height: lines }
      }
      for (const { image } of tiles) libheif._heif_image_release(image)
    }
  }

  return { width, height, channels, bands }
}
