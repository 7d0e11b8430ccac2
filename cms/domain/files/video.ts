import { MAX_UPLOAD_MEGABYTES } from './uploads.ts'

export const VIDEO_LIMITS = { name: 100, megabytes: MAX_UPLOAD_MEGABYTES, minutes: 10 }

const SMALLER = 'Please trim it, or export it at 720p, and upload that.'

export const VIDEO_FILE_MESSAGES = {
  missing: 'Please select a video',
  notVideo: 'Please select an MP4, MOV or WebM video. This file is damaged or of another kind.',
  tooLarge: `File size must be less than ${VIDEO_LIMITS.megabytes}MB. ${SMALLER}`,
  tooLong: `The video must be shorter than ${VIDEO_LIMITS.minutes} minutes. Please trim it.`,
  tooHeavy: `This video is more than the shop can prepare at once. ${SMALLER}`,
}
