import type { Block, CollectionSlug, Field } from 'payload'
import { block, optionalHeading } from './block.ts'

const MOST_CHOSEN = 12
const usualHeading = (): Field => optionalHeading('Left empty, it is the usual one.')

function choice(relationTo: CollectionSlug, label: string, otherwise: string): Field[] {
  const description = `Up to ${MOST_CHOSEN}, of which visitors see those that are public. Left empty, ${otherwise}.`
  return [
    usualHeading(),
    {
      name: 'chosen',
      label,
      type: 'relationship',
      relationTo,
      hasMany: true,
      maxRows: MOST_CHOSEN,
      admin: { allowCreate: false, allowEdit: false, description },
    },
  ]
}

/** The sections that show what the shop already has, and so stay up to date by themselves. */
export const SHOP_BLOCKS: Block[] = [
  block('samples', {
    label: 'Samples',
    fields: choice('samples', 'Songs', 'a few are picked to suit the page'),
  }),
  block('artists', {
    label: 'Artists',
    fields: choice('artists', 'Artists', 'it is the four best rated who take orders'),
  }),
  block('reviews', {
    label: 'Reviews',
    fields: choice('reviews', 'Reviews', 'it is the three newest that suit the page'),
  }),
  block('pricing', {
    label: 'Pricing',
    source: 'It shows the packages and add-ons. Links to /#pricing need it on the home page.',
    fields: [usualHeading()],
  }),
  block('faq', { label: 'FAQ', fields: choice('faqs', 'Questions', 'it is the first five') }),
  block('steps', { label: 'The three steps', source: 'Their words are those of the home page.' }),
  block('occasions', { label: 'Occasions', source: 'It shows a tile for each occasion page.' }),
  block('figures', { label: 'Figures', source: 'It shows the numbers that are set in Figures.' }),
]

const ABOVE = 'Its words are in this page’s own fields.'
export const IDEAS = block('ideas', { label: 'Ideas', source: ABOVE })
export const CLOSING = block('closing', { label: 'Closing invitation', source: ABOVE })
