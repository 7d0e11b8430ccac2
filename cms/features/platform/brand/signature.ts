import { html } from 'hono/html'
import type { Letterhead } from './letterhead.ts'

/** The most room that a logo gets. */
export const SIGNATURE_SIZE = { width: 240, height: 44 }

/** The logo and name in HTML that needs no style sheet. Where pictures are blocked, the name shows. */
export function signature(
  { name, logo, palette }: Letterhead,
  shopUrl = '',
): string | ReturnType<typeof html> {
  if (!logo) return name
  const scale = Math.min(SIGNATURE_SIZE.height / logo.height, SIGNATURE_SIZE.width / logo.width)
  const [width, height] = [logo.width, logo.height].map((side) => Math.round(side * scale) || 1)
  const address = `/api/mail-logos/${logo.url.split('/').at(-1)}?width=${width}&height=${height}`
  const plate =
    logo.tone === 'light' ? `;padding:6px 8px;background:${palette.band};color:#ffffff` : ''
  // prettier-ignore
  const picture = html`<img src="${shopUrl + address}" width="${width}" height="${height}" alt="${logo.withName ? '' : name}" style="border:0;border-radius:4px;vertical-align:middle${plate}">`
  if (!logo.withName) return picture
  // prettier-ignore
  return html`<table role="presentation" style="border-collapse:collapse;font:inherit;color:inherit"><tr><td style="padding:0 12px 0 0">${picture}</td><td style="padding:0;font:inherit;line-height:1.1">${name}</td></tr></table>`
}
