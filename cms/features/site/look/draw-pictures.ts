import { buffer } from 'node:stream/consumers'
import sharp from 'sharp'
import { openStored } from '../../../adapters/storage.ts'
import {
  drawRecordMark,
  drawSocialPicture,
  SOCIAL_LOGO,
  SOCIAL_SIZE,
} from '../../../artwork/brand-art.ts'
import { PAPER } from '../../../domain/site/palette.ts'
import type { StoredLogo } from '../../platform/brand/show-logo.ts'
import type { LookSources } from './read-look.ts'

const CLEAR = '#0000'

async function readFile(collection: string, filename: string): Promise<Buffer> {
  return buffer(await openStored({ collection, filename }))
}

async function fitted(logo: StoredLogo, width: number, height: number): Promise<Buffer> {
  return sharp(await readFile('logos', String(logo.filename)))
    .resize(width, height, { fit: 'contain', background: CLEAR })
    .png()
    .toBuffer()
}

const groundFor = (logo: StoredLogo | null, { palette }: LookSources): string =>
  logo?.tone === 'light' ? palette.band : PAPER

async function drawIcon(look: LookSources, size: number, margin: number): Promise<Buffer> {
  const inner = size - 2 * margin
  const mark = look.icon
    ? sharp(await fitted(look.icon, inner, inner))
    : sharp(Buffer.from(drawRecordMark(look.palette))).resize(inner)
  if (margin === 0) return mark.png({ palette: true }).toBuffer()
  const background = groundFor(look.icon, look)
  return mark
    .flatten({ background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
    .png({ palette: true })
    .toBuffer()
}

async function drawSocial(look: LookSources): Promise<Buffer> {
  const { palette, logo, socialFile } = look
  const { left, top, width, height } = SOCIAL_LOGO
  const cover = logo?.tone === 'light' ? palette.accent : PAPER
  const picture = socialFile
    ? sharp(await readFile('photos', socialFile)).resize(SOCIAL_SIZE)
    : sharp(Buffer.from(drawSocialPicture(palette, logo ? cover : undefined))).composite(
        logo ? [{ input: await fitted(logo, width, height), left, top }] : [],
      )
  return picture
    .flatten({ background: PAPER })
    .jpeg({ quality: 86, chromaSubsampling: '4:4:4' })
    .toBuffer()
}

/** For a logo that is gone. It has its own ground, since the mail's may have suited the old one. */
export async function drawStandIn(
  look: LookSources,
  frame: { width: number; height: number },
): Promise<Buffer> {
  const mark = look.logo
    ? await readFile('logos', String(look.logo.filename))
    : Buffer.from(drawRecordMark(look.palette))
  const background = groundFor(look.logo, look)
  return sharp(mark)
    .resize(frame.width * 2, frame.height * 2, { fit: 'contain', position: 'left', background })
    .flatten({ background })
    .png()
    .toBuffer()
}

/** By the name in its address. A phone paints a clear icon black, so its own has a ground. */
export const BRAND_PICTURES = {
  'icon.png': (look: LookSources) => drawIcon(look, 96, look.icon?.tone === 'light' ? 8 : 0),
  'touch-icon.png': (look: LookSources) => drawIcon(look, 180, 22),
  'social.jpg': drawSocial,
}
