import type { Field, FieldHook, TextField } from 'payload'
import { landingPath, type SleeveArt, type Tint } from '../../../domain/catalogue/occasions.ts'
import type { Occasion } from '../../../payload-types.ts'
import { selectOptions } from '../../platform/cms-fields/menu.ts'
import { lineField } from '../../platform/cms-fields/text-field.ts'
import { textListField } from '../../platform/cms-fields/text-list-field.ts'
import { optionList } from './option-list.ts'
import { seasonField } from './season-field.ts'
import { takeOverStarterDraft } from './take-over-starter-draft.ts'

const TINT_LABELS: Record<Tint, string> = {
  blush: 'Blush pink',
  rose: 'Rose',
  apricot: 'Apricot',
  honey: 'Honey yellow',
  sage: 'Sage green',
  sea: 'Sea green',
  sky: 'Sky blue',
  sand: 'Sand',
}

const ART_LABELS: Record<SleeveArt, string> = {
  rings: 'Rings and blooms, in blush and ivory',
  ribbons: 'Ribbons and blooms, in warm reds',
  sunsets: 'Sunsets, in wine and midnight blue',
  candles: 'Candles and confetti, in bright colours',
  flowers: 'Flowers and sprigs, in ivory and teal',
  arches: 'Arches and horizons, in blue and gold',
  patterns: 'Bold patterns, in teal and clay',
  hills: 'Hills and leaves, in misty green',
}

const yesNoCell = { Cell: '/features/platform/cms-fields/YesNoCell.tsx#YesNoCell' }

const optionalLine = (name: string, label: string, max: number, help: string): TextField =>
  lineField({ name, label, max, help, optional: true })

const preset = (
  name: string,
  label: string,
  labels: Record<string, string>,
  help: string,
): Field => ({
  name,
  label,
  type: 'select',
  options: selectOptions(labels),
  admin: { placeholder: 'Choose for me', description: help },
})

/** A tile must not go on showing the old name after a renaming. */
const dropWithOldName: FieldHook<Occasion> = ({ value, data, originalDoc }) => {
  const isRenamed = originalDoc?.name && data?.name && data.name.trim() !== originalDoc.name
  return isRenamed && value === originalDoc.plural ? null : (value as unknown)
}

const plural = optionalLine(
  'plural',
  'Name on its tile',
  50,
  'Such as Weddings. Renaming the occasion empties it, and the tile then shows the name.',
)

export const Occasions = optionList({
  slug: 'occasions',
  retiring:
    'Untick to take it out of the order form, and its page off the site. Orders keep it. Samples can still have it, and are then ordered as Other.',
  admin: {
    description:
      'What a song can be for. A name is enough, and publishing a draft puts it on sale with its page. Drag a row to change the order; Other always comes last. The order form is made for 2 to 20.',
    defaultColumns: ['name', 'active', 'quiet', 'landingPage', '_status'],
    preview: ({ key, landingPage, active }) =>
      key && landingPage && active ? landingPath(String(key)) : '/create',
  },
  hooks: { beforeOperation: [takeOverStarterDraft] },
  fields: [
    {
      name: 'quiet',
      label: 'Quiet',
      type: 'checkbox',
      defaultValue: false,
      admin: {
        position: 'sidebar',
        description:
          'For a song in memory of a person or a pet. Pages, mails and printouts say "in memory of", stay calm and offer no surprise. Existing orders keep the tone that they were sold with.',
        components: yesNoCell,
      },
    },
    {
      name: 'yearly',
      label: 'Comes round every year',
      type: 'checkbox',
      defaultValue: false,
      admin: {
        position: 'sidebar',
        condition: ({ quiet }) => !quiet,
        description:
          'Such as a birthday, or a wedding with its anniversary. Buyers can then ask for a reminder ahead of next year’s date.',
        components: yesNoCell,
      },
    },
    {
      name: 'landingPage',
      label: 'Has its own page',
      type: 'checkbox',
      defaultValue: true,
      admin: {
        position: 'sidebar',
        description: 'The page has a tile on the home page, and is listed for search engines.',
        components: yesNoCell,
      },
    },
    {
      name: 'pageLink',
      type: 'ui',
      admin: {
        position: 'sidebar',
        disableListColumn: true,
        condition: ({ id, landingPage }) => Boolean(id && landingPage),
        components: { Field: '/features/site/song-options/EditItsPage.tsx#EditItsPage' },
      },
    },
    optionalLine(
      'hint',
      'Line under the name',
      40,
      'In the order form, such as "For the years so far".',
    ),
    {
      type: 'tabs',
      tabs: [
        {
          label: 'Look',
          description: 'Whatever you leave empty is chosen for you.',
          fields: [
            preset(
              'tint',
              'Tint',
              TINT_LABELS,
              'The colour behind its tiles, its page and its orders. Text is readable on each.',
            ),
            preset(
              'art',
              'Sleeve art',
              ART_LABELS,
              'Each song gets a sleeve of its own in this style.',
            ),
            optionalLine(
              'sleeveTitle',
              'Title on the example sleeve',
              40,
              'Such as "The First Dance".',
            ),
            optionalLine('dedication', 'Handwritten note', 60, 'Taped to the sleeve on its page.'),
            {
              ...plural,
              hooks: { beforeValidate: [...(plural.hooks?.beforeValidate ?? []), dropWithOldName] },
            },
          ],
        },
        {
          label: 'Story prompts',
          description:
            'These help a customer to write. Whatever you leave empty has general wording.',
          fields: [
            optionalLine('question', 'Question', 140, 'Stands in the empty story box.'),
            textListField({
              name: 'openers',
              label: 'First words',
              help: 'A tap puts them into the story, such as "It all began when".',
              count: 6,
              characters: 40,
            }),
            optionalLine(
              'moments',
              'Examples of key moments',
              140,
              'Under the box for key moments.',
            ),
          ],
        },
        { label: 'Season', fields: [seasonField] },
      ],
    },
  ],
})
