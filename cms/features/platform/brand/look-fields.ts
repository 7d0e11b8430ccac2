import type { Field, FieldHook } from 'payload'
import { OXBLOOD } from '../../../domain/site/palette.ts'
import { selectOptions } from '../cms-fields/menu.ts'
import { readColour } from './make-palette.ts'

const asHex: FieldHook = ({ value }: { value?: unknown }) =>
  typeof value === 'string' ? (readColour(value.trim() || OXBLOOD.accent) ?? value) : value

const picture = (
  name: string,
  label: string,
  relationTo: 'logos' | 'photos',
  description: string,
): Field => ({ name, label, type: 'upload', relationTo, admin: { description } })

export const lookFields: Field[] = [
  {
    name: 'colour',
    label: 'Brand colour',
    type: 'text',
    defaultValue: OXBLOOD.accent,
    hooks: { beforeValidate: [asHex] },
    validate: (value: unknown) =>
      !value ||
      (typeof value === 'string' && readColour(value) !== null) ||
      'Please choose a colour, or type one such as #0f6b6f.',
    admin: {
      description:
        'Choose one, or type your own. The shop makes darker and lighter shades of it, so that text can always be read.',
      components: { beforeInput: ['/features/platform/brand/cms/ColourChoices.tsx#ColourChoices'] },
    },
  },
  picture(
    'logo',
    'Logo',
    'logos',
    'Shown on every page, in mail and on printouts. A PNG or SVG on a clear background is best. Left empty, it is a record in your colour.',
  ),
  {
    name: 'nameBesideLogo',
    label: 'Show the shop’s name beside the logo',
    type: 'select',
    defaultValue: 'auto',
    options: selectOptions({
      auto: 'Unless the logo is wide',
      always: 'Always',
      never: 'Never: the logo says it',
    }),
    admin: { isClearable: false, condition: (brand) => Boolean(brand.logo) },
  },
  picture(
    'favicon',
    'Browser icon',
    'logos',
    'The small square in a browser’s tab and on a phone’s home screen. Left empty, it is the logo, or the record if the logo is wide.',
  ),
  picture(
    'heroPicture',
    'Picture on the home page',
    'photos',
    'It becomes the square sleeve of the record on the first screen. Left empty, that is the sleeve of the featured song.',
  ),
  picture(
    'socialImage',
    'Picture for shared links',
    'photos',
    'Shown when someone shares a page that has no picture of its own. It is cut to 1200 by 630 pixels. Left empty, the shop draws one with your colour and logo.',
  ),
]
