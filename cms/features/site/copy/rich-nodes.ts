import * as z from 'zod/mini'

/** A part of the editor's tree, as far as the site reads it. */
export interface RichNode {
  type: string
  text?: string
  format?: unknown
  tag?: string
  /** The first number of a list. */
  start?: unknown
  fields?: { url?: string | null; newTab?: unknown }
  children?: RichNode[]
}

const nodeSchema: z.ZodMiniType<RichNode> = z.object({
  type: z.string(),
  text: z.optional(z.string()),
  format: z.optional(z.unknown()),
  tag: z.optional(z.string()),
  start: z.optional(z.unknown()),
  fields: z.optional(z.object({ url: z.nullish(z.string()), newTab: z.optional(z.unknown()) })),
  children: z.optional(z.array(z.lazy(() => nodeSchema))),
})
export const richTextSchema = z.object({ root: nodeSchema })

const ENDS_A_LINE = ['paragraph', 'heading', 'quote', 'listitem', 'linebreak']

export function textsOf(node: RichNode): string[] {
  return node.text === undefined ? (node.children ?? []).flatMap(textsOf) : [node.text]
}

export function plainText(node: RichNode): string {
  const inner = node.text ?? (node.children ?? []).map(plainText).join('')
  return ENDS_A_LINE.includes(node.type) && !inner.endsWith('\n') ? `${inner}\n` : inner
}
