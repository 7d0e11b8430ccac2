import { html } from 'hono/html'
import { setTimeout } from 'node:timers/promises'
import type { LinkPreview } from '../../features/giving/gifts/link-preview.ts'

export type PreviewReader = (token: string) => Promise<LinkPreview | null>

/** A database that is slower than this costs the preview, and never the page. */
const PATIENCE_MS = 1500
const GIFT_PATH = /^\/song\/([\w-]{1,64})$/
const ANONYMOUS_TITLE = /<meta property="og:title"[^>]*>/

export function giftTokenIn(path: string): string | undefined {
  return GIFT_PATH.exec(path)?.[1]
}

export function previewInTime(read: PreviewReader, token: string): Promise<LinkPreview | null> {
  return Promise.race([
    read(token).catch(() => null),
    setTimeout(PATIENCE_MS, null, { ref: false }),
  ])
}

/** The gift page with other tags for chat apps. All the rest stays, its content policy too. */
export function withLinkPreview(page: Buffer, { title, image }: LinkPreview): Buffer {
  const tags = html`<meta property="og:title" content="${title}" />
    <meta property="og:type" content="website" />
    <meta property="og:image" content="${image}" />
    <meta property="og:image:alt" content="The song’s sleeve" />
    <meta name="twitter:card" content="summary" />
    <meta name="twitter:title" content="${title}" />
    <meta name="twitter:image" content="${image}" />` as string
  // A function, because a name may hold `$&`, which a replacement text would expand.
  return Buffer.from(page.toString().replace(ANONYMOUS_TITLE, () => String(tags)))
}
