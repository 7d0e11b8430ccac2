import { html } from 'hono/html'
import type { PayloadRequest } from 'payload'
import { formatReveal, type Gift, type ShownPhoto } from '../../../domain/giving/gift.ts'
import { songFor } from '../../../domain/making/song-title.ts'
import { Refusal } from '../../../http/refusal.ts'
import { readLetterhead } from '../../platform/brand/letterhead.ts'
import { signature } from '../../platform/brand/signature.ts'
import { openGift } from './open-gift.ts'

type Markup = ReturnType<typeof html>

const BODY = `max-width:34em;margin:0 auto;padding:2em 1.25em;background:#f7f1e6;color:#211815;font:20px/1.5 Georgia,serif;text-align:center;word-wrap:break-word`
const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex, nofollow',
}

function words(text: string | null | undefined): Markup | null {
  return text ? html`<p dir="auto" style="white-space:pre-line">${text}</p>` : null
}

function picture({ url, srcset, width, height }: ShownPhoto, index: number): Markup {
  return html`<p>
    <img
      src="${url}"
      srcset="${srcset}"
      sizes="(min-width: 720px) 680px, 90vw"
      width="${width}"
      height="${height}"
      loading="lazy"
      alt="Photo ${index + 1}"
      style="max-width:100%;height:auto"
    />
  </p>`
}

function describe(gift: Gift | null, accent: string): Markup {
  if (!gift) {
    return html`<h1>There is no song at this link</h1>
      <p>The person who gave it to you can send you a new one.</p>`
  }
  if (gift.state === 'locked') {
    return html`<h1>Something is waiting for you</h1>
      <p>Come back on ${formatReveal(gift.revealAt, gift.timeZone)}.</p>`
  }
  const song = gift.state === 'ready' ? gift : null
  const player =
    song &&
    html`<h2 dir="auto">${song.title}</h2>
      ${words(song.artist?.name)}
      <audio
        controls
        controlslist="${song.downloadUrl ? '' : 'nodownload'}"
        preload="none"
        src="${song.track.url}&amp;played"
        style="width:100%"
      ></audio>`
  const message =
    song?.message &&
    html`<p>First, a message for you</p>
      <audio
        controls
        preload="none"
        src="${song.message.url}"
        aria-label="The spoken message"
        style="width:100%"
      ></audio>`
  return html`<h1>A song ${songFor(gift)}</h1>
    ${message}
    ${player ?? words('It is being written and recorded now, and will be here when it is finished.')}
    ${[gift.dedication, gift.signature].map(words)} ${gift.photos.map(picture)}
    ${words(song?.lyrics)}
    ${song?.downloadUrl && html`<p><a href="${song.downloadUrl}" style="color:${accent}">Download the Song</a></p>`}
    ${song && !song.thanked && !song.example ? html`<p><small>To send a thank-you, open your link on a newer device.</small></p>` : null}`
}

/** The gift for a browser that is too old for its page: no script, and the browser's own player. */
export async function sendPlainGift(req: PayloadRequest): Promise<Response> {
  const gift = await openGift(req).catch((error: unknown) => {
    if (error instanceof Refusal && error.status === 404) return null
    throw error
  })
  const brand = await readLetterhead(req)
  const { accent } = brand.palette
  const page = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Something for you</title>
        <link rel="icon" href="/api/brand-pictures/icon.png" />
      </head>
      <body style="${BODY}">
        <main>${describe(gift, accent)}</main>
        <footer style="margin-top:2.5em;color:${accent}">${signature(brand)}</footer>
      </body>
    </html>`
  return new Response(String(page), { status: gift ? 200 : 404, headers: HEADERS })
}
