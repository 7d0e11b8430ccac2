import type { Block, Field } from 'payload'
import { copyLine } from '../copy/copy-fields.ts'
import { type BlockKind, sketchOf } from './sketches.ts'

interface Options {
  label: string
  /** For a section that draws on content which is kept elsewhere: where that is. */
  source?: string
  fields?: Field[]
}

/** One kind of section. Staff can hide any section and keep its words. */
export function block(kind: BlockKind, { label, source, fields = [] }: Options): Block {
  const path = '/features/site/blocks/BlockLabel.tsx#BlockLabel'
  return {
    slug: kind,
    interfaceName: `${kind.replace(/^./, (first) => first.toUpperCase())}Block`,
    labels: { singular: label, plural: label },
    admin: {
      disableBlockName: true,
      images: { thumbnail: { url: sketchOf(kind), alt: '' } },
      components: { Label: { path, clientProps: { kind: label } } },
    },
    fields: [
      ...fields,
      {
        name: 'hidden',
        label: 'Hide this section',
        type: 'checkbox',
        admin: { description: source },
      },
    ],
  }
}

export function optionalHeading(help?: string): Field {
  return copyLine({ name: 'heading', label: 'Heading', max: 100, optional: true, help })
}
