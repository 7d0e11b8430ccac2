import { html, raw } from 'hono/html'
import * as z from 'zod/mini'
import type { Prose } from '../../../domain/site/snapshot.ts'

interface RichNode {
  type: string
  text?: string
  format?: unknown
  tag?: string
  fields?: { url?: string | null }
  children?: RichNode[]
}

const nodeSchema: z.ZodMiniType<RichNode> = z.object({
  type: z.string(),
  text: z.optional(z.string()),
  format: z.optional(z.unknown()),
  tag: z.optional(z.string()),
  fields: z.optional(z.object({ url: z.nullish(z.string()) })),
  children: z.optional(z.array(z.lazy(() => nodeSchema))),
})
export const richTextSchema = z.object({ root: nodeSchema })

const BOLD = 1
const ITALIC = 2
const SAFE_LINK = /^(https?:\/\/|mailto:|tel:|\/|#)/i
const BARE_DOMAIN = /^[\w-]+(\.[\w-]+)+([/?#]|$)/
const BLOCKS = ['paragraph', 'heading', 'listitem', 'linebreak']

type Fill = (text: string) => string

export function textsOf(node: RichNode): string[] {
  return node.text === undefined ? (node.children ?? []).flatMap(textsOf) : [node.text]
}

const wrap = (tag: string, inner: string): string => inner && `<${tag}>${inner}</${tag}>`

// Payload's own converter writes inline styles, which the pages' content security policy blocks.
function toHtml(node: RichNode, fill: Fill): string {
  if (node.text !== undefined) {
    const format = Number(node.format)
    const plain = String(html`${fill(node.text)}`)
    const slanted = format & ITALIC ? wrap('em', plain) : plain
    return format & BOLD ? wrap('strong', slanted) : slanted
  }
  const inner = (node.children ?? []).map((child) => toHtml(child, fill)).join('')
  switch (node.type) {
    case 'paragraph':
      return wrap('p', inner)
    case 'heading':
      return wrap(node.tag === 'h3' ? 'h3' : 'h2', inner)
    case 'list':
      return wrap(node.tag === 'ol' ? 'ol' : 'ul', inner)
    case 'listitem':
      return wrap('li', inner)
    case 'linebreak':
      return '<br>'
    case 'link':
    case 'autolink': {
      const typed = node.fields?.url?.trim() ?? ''
      const url = BARE_DOMAIN.test(typed) ? `https://${typed}` : typed
      return SAFE_LINK.test(url) ? String(html`<a href="${url}">${raw(inner)}</a>`) : inner
    }
    default:
      return inner
  }
}

function toText(node: RichNode, fill: Fill): string {
  if (node.text !== undefined) return fill(node.text)
  const inner = (node.children ?? []).map((child) => toText(child, fill)).join('')
  return BLOCKS.includes(node.type) ? `${inner}\n` : inner
}

export function renderRichText(value: unknown, fill: Fill): Prose {
  const { root } = richTextSchema.parse(value)
  return { html: toHtml(root, fill), text: toText(root, fill).trim() }
}
