import {
  convertLexicalToHTML,
  type HTMLConvertersFunction,
} from '@payloadcms/richtext-lexical/html'
import type { SerializedEditorState } from '@payloadcms/richtext-lexical/lexical'
import { unescape } from 'node:querystring'
import { linkTarget } from '../../../domain/site/link-target.ts'
import type { Prose } from '../../../domain/site/snapshot.ts'
import { plainText, type RichNode, richTextSchema, textsOf } from './rich-nodes.ts'

interface Fill {
  (text: string): string
  isOutdated?: (text: string) => boolean
}

const BOLD_AND_ITALIC = 0b11
const KEPT_AS_THEY_ARE = ['paragraph', 'quote', 'listitem', 'linebreak']

// Payload gives every item a `style` attribute, which the pages' content security policy blocks.
const converters: HTMLConvertersFunction = ({ defaultConverters }) => ({
  ...defaultConverters,
  listitem: ({ node, parent, childIndex, nodesToHTML }) => {
    const start = Number((parent as RichNode).start)
    const value = childIndex === 0 && start > 1 ? ` value="${start}"` : ''
    return `<li${value}>${nodesToHTML({ nodes: node.children }).join('')}</li>`
  },
})

/** The editor keeps sub-points in an item of their own, which a browser would give a number. */
function withSubPointsInside(items: RichNode[]): RichNode[] {
  const joined: RichNode[] = []
  for (const item of items) {
    const above = joined.at(-1)?.children
    if (above && item.children?.[0]?.type === 'list') above.push(...item.children)
    else joined.push(item)
  }
  return joined
}

/** Leaves only what the pages are designed for. Anything else gives way to the words inside it. */
function forSite(node: RichNode, fill: Fill): RichNode[] {
  const { type, text, tag, fields } = node
  if (text !== undefined) {
    return [{ type: 'text', text: fill(text), format: Number(node.format) & BOLD_AND_ITALIC }]
  }
  // A sentence can run through several nodes, so the whole paragraph goes with a day that is missed.
  if (type !== 'list' && textsOf(node).some((words) => fill.isOutdated?.(words))) return []
  const children = (node.children ?? []).flatMap((child) => forSite(child, fill))
  if (KEPT_AS_THEY_ARE.includes(type)) return [{ type, children }]
  if (children.length === 0) return []
  if (type === 'heading') return [{ type, tag: /^h[3-6]$/.test(tag ?? '') ? 'h3' : 'h2', children }]
  if (type === 'list') return [{ ...node, children: withSubPointsInside(children) }]
  // Payload's own link field, which earlier links came through, encodes what it takes for no address.
  const url = linkTarget(fields?.url ?? '') ?? linkTarget(unescape(fields?.url ?? ''))
  return url ? [{ type: 'link', fields: { url, newTab: fields?.newTab }, children }] : children
}

/** A field that is still empty in a preview gives empty prose. */
export function renderRichText(value: unknown, fill: Fill): Prose {
  const parts = richTextSchema.safeParse(value).data?.root.children ?? []
  const children = parts.flatMap((part) => forSite(part, fill))
  // A blank line at the end cannot be seen in the editor.
  while (children.at(-1)?.children?.length === 0) children.pop()
  const root = { type: 'root', children }
  const html = convertLexicalToHTML({
    data: { root } as unknown as SerializedEditorState,
    converters,
    disableContainer: true,
    disableIndent: true,
    disableTextAlign: true,
  })
  return { html, text: plainText(root).trim() }
}
