import type { PayloadRequest } from 'payload'
import sharp from 'sharp'
import { shrinkPicture } from '../../../adapters/pictures/shrink-picture.ts'
import { PHOTO_FILE_MESSAGES, PHOTO_LIMITS } from '../../../domain/files/photo.ts'
import { FileRefusal } from '../../platform/uploads/checked-file.ts'

const FOR_RESIZING = { longestSide: 1600, quality: 92 }
const LIMITS = { maxMegapixels: PHOTO_LIMITS.megapixels, maxMegabytes: 350 }
const REFUSALS = {
  unreadable: PHOTO_FILE_MESSAGES.notPhoto,
  tooManyPixels: PHOTO_FILE_MESSAGES.tooManyPixels,
  tooHeavy: PHOTO_FILE_MESSAGES.tooHeavy,
}

// Payload reads each prepared photo once, to make its sizes, so a cache would only hold memory.
sharp.cache(false)

/** Gives an upright WebP of modest size, without the camera's notes on where it was taken. */
export async function preparePhoto(
  req: PayloadRequest,
  file: string,
  size = FOR_RESIZING,
): Promise<Buffer> {
  const outcome = await shrinkPicture({ file, ...size, ...LIMITS }, req.user?.id ?? 'server')
  if ('fault' in outcome) throw new FileRefusal([REFUSALS[outcome.fault]])
  return outcome.webp
}
