import sharp from 'sharp'
import { drawWordlessSleeve } from '../../../artwork/sleeve.ts'
import type { Order, Song } from '../../../payload-types.ts'

const PIXELS = 800
const KEPT = 50

const recent = new Map<string, Buffer>()

/** A JPEG, for music players and lock screens. They print the title beside it in their own fonts. */
export async function sleevePicture(order: Order, song: Song): Promise<Buffer> {
  const subject = { title: song.title ?? '', theme: order.theme }
  const svg = drawWordlessSleeve(subject, song.peaks ?? [])
  const picture =
    recent.get(svg) ??
    (await sharp(Buffer.from(svg))
      .resize(PIXELS)
      .jpeg({ quality: 88, chromaSubsampling: '4:4:4' })
      .toBuffer())
  if (recent.size >= KEPT) recent.clear()
  recent.set(svg, picture)
  return picture
}
