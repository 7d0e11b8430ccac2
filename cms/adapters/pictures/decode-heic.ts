import { readFile } from 'node:fs/promises'
import { crc32, deflateSync } from 'node:zlib'
import sharp from 'sharp'
import { openHeic } from './heic-tiles.ts'

const PNG_HEADER_BYTES = 33

/** sharp converts from the profile in a file, but cannot be told the profile of raw pixels. */
function withProfile(png: Buffer, profile: Buffer): Buffer {
  const content = Buffer.concat([Buffer.from('iCCPicc\0\0'), deflateSync(profile)])
  const chunk = Buffer.alloc(content.length + 8)
  chunk.writeUInt32BE(content.length - 4)
  content.copy(chunk, 4)
  chunk.writeUInt32BE(crc32(content), content.length + 4)
  return Buffer.concat([png.subarray(0, PNG_HEADER_BYTES), chunk, png.subarray(PNG_HEADER_BYTES)])
}

/** Gives an upright PNG that fits `longestSide`, without ever holding the picture at full size. */
export async function decodeHeic(
  file: string,
  longestSide: number,
  profile?: Buffer,
): Promise<Buffer> {
  const picture = openHeic(await readFile(file))
  const { channels } = picture
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height))
  const scaled = (length: number): number => Math.max(1, Math.round(length * scale))
  const width = scaled(picture.width)

  // Each band is only made narrower. Changing its height too would leave seams between bands.
  const narrow = Buffer.alloc(width * picture.height * channels)
  let filled = 0
  for (const { pixels, height } of picture.bands()) {
    const band = await sharp(pixels, { raw: { width: picture.width, height, channels } })
      .resize(width, height, { fit: 'fill' })
      .raw()
      .toBuffer()
    filled += band.copy(narrow, filled)
  }
  const png = await sharp(narrow, { raw: { width, height: picture.height, channels } })
    .resize(width, scaled(picture.height), { fit: 'fill' })
    .png({ compressionLevel: 0 })
    .toBuffer()
  return profile ? withProfile(png, profile) : png
}
