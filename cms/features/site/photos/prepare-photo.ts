import path from 'node:path'
import sharp, { type Metadata } from 'sharp'
import { runMediaProgram, safeInput, UnreadableMedia } from '../../../adapters/ffmpeg.ts'
import { PHOTO_FILE_MESSAGES } from '../../../domain/files/photo.ts'
import { FileRefusal } from '../../platform/uploads/checked-file.ts'

const FORMATS = ['jpeg', 'png', 'webp', 'heif', 'gif', 'tiff']
const FOR_RESIZING = { longestSide: 1600, quality: 92 }
const MAX_MEGAPIXELS = 120
const HEIC_ADVICE =
  'This HEIC photo could not be converted. Please save it as a JPEG and upload that.'

// Uploads are read once, from files that are then deleted, so a cache would only hold memory.
sharp.cache(false)

/** The prebuilt sharp can describe an iPhone's HEIC but not decode it. */
async function decodeHeic(file: string, scratch: string): Promise<string> {
  const decoded = path.join(scratch, 'decoded.png')
  const output = [
    '-frames:v',
    '1',
    '-update',
    '1',
    '-compression_level',
    '1',
    '-y',
    `file:${decoded}`,
  ]
  await runMediaProgram('ffmpeg', [...safeInput(file, ['mov']), ...output]).catch(
    (error: unknown) => {
      throw error instanceof UnreadableMedia ? new FileRefusal([HEIC_ADVICE]) : error
    },
  )
  return decoded
}

async function describe(file: string): Promise<Metadata> {
  const found = await sharp(file, { limitInputPixels: false })
    .metadata()
    .catch(() => null)
  if (!found || !FORMATS.includes(found.format))
    throw new FileRefusal([PHOTO_FILE_MESSAGES.notPhoto])
  if (found.width * found.height > MAX_MEGAPIXELS * 1e6) {
    throw new FileRefusal([`The photo must be smaller than ${MAX_MEGAPIXELS} megapixels.`])
  }
  return found
}

/** Gives an upright WebP of modest size, without the camera's notes on where it was taken. */
export async function preparePhoto(
  file: string,
  scratch: string,
  { longestSide, quality } = FOR_RESIZING,
): Promise<Buffer> {
  const { compression } = await describe(file)
  const source = compression === 'hevc' ? await decodeHeic(file, scratch) : file
  return sharp(source, { failOn: 'error' })
    .autoOrient()
    .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality })
    .toBuffer()
    .catch(() => {
      throw new FileRefusal([PHOTO_FILE_MESSAGES.notPhoto])
    })
}
