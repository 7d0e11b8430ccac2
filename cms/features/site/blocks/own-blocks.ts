import type { Block, Field } from 'payload'
import { copyLine, copyParagraph } from '../copy/copy-fields.ts'
import { linkField } from '../copy/link-field.ts'
import { richTextField } from '../copy/rich-text-field.ts'
import { block, optionalHeading } from './block.ts'

const heading = (): Field => copyLine({ name: 'heading', label: 'Heading', max: 100 })
const text = (help?: string): Field =>
  copyParagraph({ name: 'text', label: 'Text', max: 600, optional: true, help })
const caption = (): Field =>
  copyLine({ name: 'caption', label: 'Caption', max: 200, optional: true })

function button(help: string): Field[] {
  const leads = 'Left empty, it leads to the order form.'
  return [
    copyLine({ name: 'buttonLabel', label: 'Button', max: 40, optional: true, help }),
    linkField({ name: 'buttonLink', label: 'The button leads to', optional: true, help: leads }),
  ]
}

/** The sections whose words and pictures belong to the page. */
export const OWN_BLOCKS: Block[] = [
  block('hero', {
    label: 'Hero',
    fields: [
      heading(),
      text(),
      {
        name: 'photo',
        label: 'Picture',
        type: 'upload',
        relationTo: 'photos',
        admin: { description: 'Left empty, it is a record sleeve.' },
      },
      ...button('Left empty, there is none.'),
    ],
  }),
  block('richText', {
    label: 'Text',
    fields: [richTextField({ name: 'body', label: 'Text', max: 30_000, headings: true })],
  }),
  block('picture', {
    label: 'Picture',
    fields: [
      { name: 'photo', label: 'Picture', type: 'upload', relationTo: 'photos', required: true },
      caption(),
      optionalHeading('With a heading or a text, the picture stands beside them.'),
      text(),
    ],
  }),
  block('video', {
    label: 'Video',
    fields: [
      { name: 'video', type: 'upload', relationTo: 'videos', required: true },
      caption(),
      copyParagraph({
        name: 'transcript',
        label: 'What is said or sung',
        max: 5000,
        optional: true,
        help: 'For visitors who cannot hear it.',
      }),
    ],
  }),
  block('callToAction', {
    label: 'Call to action',
    fields: [heading(), text(), ...button('Left empty, it says “Create Your Song”.')],
  }),
]
