export const PHOTO_LIMITS = { name: 100, alt: 200, megabytes: 25, megapixels: 120 }

export const PHOTO_FILE_MESSAGES = {
  missing: 'Please select a photo',
  notPhoto:
    'Please select a JPEG, PNG, WebP, AVIF or HEIC photo. This file is damaged or of another kind.',
  tooLarge: `File size must be less than ${PHOTO_LIMITS.megabytes}MB`,
  tooManyPixels: `The photo must be smaller than ${PHOTO_LIMITS.megapixels} megapixels.`,
  tooHeavy:
    'This photo has too many pixels for the way it was saved. Please save a smaller copy, up to 4,000 pixels on its longest side, and upload that.',
}
