import { createHmac, timingSafeEqual } from 'node:crypto'
import { settings } from '../../../adapters/settings.ts'

export const PREVIEW_SECONDS = 3600

function sign(songId: string, expires: number): string {
  return createHmac('sha256', settings().secret)
    .update(`song preview:${songId}:${expires}`)
    .digest('base64url')
}

/** Whoever holds the link can play the song, without a login, until it expires. */
export function previewLink(songId: string): string {
  const expires = Math.floor(Date.now() / 1000) + PREVIEW_SECONDS
  const query = `expires=${expires}&signature=${sign(songId, expires)}`
  return `${settings().shopUrl}/api/songs/${songId}/preview?${query}`
}

export function isValidPreview(songId: string, expires: number, signature: string): boolean {
  const [expected, given] = [Buffer.from(sign(songId, expires)), Buffer.from(signature)]
  const genuine = expected.length === given.length && timingSafeEqual(expected, given)
  return genuine && expires * 1000 > Date.now()
}
