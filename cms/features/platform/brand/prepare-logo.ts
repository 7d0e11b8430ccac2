import sharp from 'sharp'
import { shrinkPicture } from '../../../adapters/pictures/shrink-picture.ts'
import { PHOTO_FILE_MESSAGES, PHOTO_LIMITS } from '../../../domain/files/photo.ts'
import { LOGO_LIMITS } from '../../../domain/site/logo.ts'
import { FileRefusal } from '../uploads/checked-file.ts'
import { clearWhiteGround, type Pixels, toneOf } from './logo-pixels.ts'

const TASK = {
  longestSide: 1400,
  quality: 100,
  isDrawing: true,
  maxMegapixels: PHOTO_LIMITS.megapixels,
  maxMegabytes: 350,
}
const TOO_LARGE =
  'This logo is too large to open. Please save a smaller PNG of it, and upload that.'
const REFUSALS = {
  unreadable:
    'Please select a PNG, SVG, JPEG or WebP logo. This file is damaged or of another kind.',
  tooManyPixels: PHOTO_FILE_MESSAGES.tooManyPixels,
  tooHeavy: TOO_LARGE,
}
const BLANK =
  'This file shows nothing. If it is an SVG that links to a picture, please upload that picture.'

async function pixelsOf(picture: ReturnType<typeof sharp>): Promise<Pixels> {
  const { data, info } = await picture.ensureAlpha().raw().toBuffer({ resolveWithObject: true })
  return { data, width: info.width, height: info.height }
}

const pictureOf = ({ data, width, height }: Pixels): ReturnType<typeof sharp> =>
  sharp(data, { raw: { width, height, channels: 4 } })

/** Gives a small PNG with no margin and no white ground. Only pixels are left of an SVG. */
export async function prepareLogo(
  file: string,
  sender: string,
): Promise<{ png: Buffer; tone: ReturnType<typeof toneOf> }> {
  const outcome = await shrinkPicture({ file, ...TASK }, sender)
  if ('fault' in outcome) throw new FileRefusal([REFUSALS[outcome.fault]])

  const whole = await pixelsOf(sharp(outcome.webp))
  clearWhiteGround(whole)
  if (!whole.data.some((value, at) => at % 4 === 3 && value > 32)) throw new FileRefusal([BLANK])

  const canTrim = Math.min(whole.width, whole.height) >= 3
  const trimmed = canTrim ? pictureOf(whole).trim({ background: '#0000' }) : pictureOf(whole)
  const { width, height } = LOGO_LIMITS
  const logo = await pixelsOf(
    trimmed.resize(width, height, { fit: 'inside', withoutEnlargement: true }),
  )
  return { png: await pictureOf(logo).png({ palette: true }).toBuffer(), tone: toneOf(logo) }
}
