export const PHOTO_LIMITS = { name: 100, alt: 200, megabytes: 25 }

export const PHOTO_FILE_MESSAGES = {
  missing: 'Please select a photo',
  notPhoto:
    'Please select a JPEG, PNG, WebP, AVIF or HEIC photo. This file is damaged or of another kind.',
  tooLarge: `File size must be less than ${PHOTO_LIMITS.megabytes}MB`,
}
