import type { BlocksField, FieldHook } from 'payload'
import { editors } from '../../../access/rules.ts'
import { OWN_BLOCKS } from './own-blocks.ts'
import { CLOSING, IDEAS, SHOP_BLOCKS } from './shop-blocks.ts'
import type { BlockKind } from './sketches.ts'

const MOST_SECTIONS = 40

interface Row {
  blockType?: unknown
  hidden?: unknown
}

/** The sections of a page that staff have not arranged. Their ids are fixed, so that versions compare. */
export function usualLayout<Kind extends BlockKind>(
  kinds: readonly Kind[],
): { id: string; blockType: Kind }[] {
  return kinds.map((blockType) => ({ id: blockType, blockType }))
}

/** `usual` is what the page shows while it has no sections of its own. */
export function layoutField(help: string, usual: readonly BlockKind[] = []): BlocksField {
  const special = [IDEAS, CLOSING].filter(({ slug }) => usual.some((kind) => kind === slug))
  const blocks = [...OWN_BLOCKS, ...SHOP_BLOCKS, ...special]
  const kinds: unknown[] = blocks.map(({ slug }) => slug)

  const asRead: FieldHook = ({ value, req, overrideAccess }) => {
    const rows = Array.isArray(value) && value.length > 0 ? (value as Row[]) : usualLayout(usual)
    return overrideAccess || editors({ req }) ? rows : rows.filter((row: Row) => !row.hidden)
  }

  return {
    name: 'layout',
    label: 'Sections',
    labels: { singular: 'Section', plural: 'Sections' },
    type: 'blocks',
    blocks,
    maxRows: MOST_SECTIONS,
    admin: {
      description: `${help} Drag one by its handle to move it. Up to ${MOST_SECTIONS}.`,
      initCollapsed: usual.length > 0,
      disableListColumn: true,
      disableListFilter: true,
    },
    hooks: { afterRead: [asRead] },
    validate(value: unknown) {
      // The CMS's form gives only the number of rows.
      if (!value || typeof value === 'number') return true
      if (!Array.isArray(value)) return 'Sections must be a list'
      if (value.length > MOST_SECTIONS) return `A page can have up to ${MOST_SECTIONS} sections`
      const isKnown = (row: Row | null): boolean => kinds.includes(row?.blockType)
      return value.every(isKnown) || `A section's blockType must be one of ${kinds.join(', ')}`
    },
  }
}
