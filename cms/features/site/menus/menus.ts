import type { ArrayField, Field } from 'payload'
import { array } from 'payload/shared'
import { editors } from '../../../access/rules.ts'
import { countCharacters } from '../../../domain/values/text.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'
import { lineField } from '../../platform/cms-fields/text-field.ts'
import { globalShownOnSite } from '../../platform/publishing/shown-on-site.ts'
import { FIXED_LINKS, type FixedLink, linkFields } from './link-fields.ts'

const HEADER = { links: 8, label: 24, characters: 66 }
const FOOTER = { columns: 4, links: 10, label: 40, heading: 24 }

const fixed = (...targets: FixedLink[]): { label: string; to: FixedLink }[] =>
  targets.map((to) => ({ label: FIXED_LINKS[to].label, to }))

const RowLabel = '/features/site/menus/MenuRowLabel.tsx#MenuRowLabel'

function links(name: string, label: string, maxRows: number, max: number): ArrayField {
  return {
    name,
    label,
    labels: { singular: 'Link', plural: 'Links' },
    type: 'array',
    maxRows,
    admin: { components: { RowLabel } },
    fields: linkFields(lineField({ name: 'label', label: 'Label', max }), { required: true }),
  }
}

const fitsHeader: ArrayField['validate'] = (rows, options) => {
  const labels = Array.isArray(rows) ? (rows as { label?: unknown }[]) : []
  const total = countCharacters(labels.map(({ label }) => String(label ?? '').trim()).join(''))
  return total > HEADER.characters
    ? `These labels have ${total} characters, and ${HEADER.characters} fit the header. Shorten one, or move a link to the footer.`
    : array(rows, options)
}

const headerLinks = links('header', 'Header', HEADER.links, HEADER.label)
const header: Field = {
  ...headerLinks,
  defaultValue: fixed('home', 'how-it-works', 'artists', 'samples', 'pricing', 'reviews'),
  validate: fitsHeader,
  admin: {
    ...headerLinks.admin,
    description: `Up to ${HEADER.links} links, with ${HEADER.characters} characters between them. Login and Get Started are always there.`,
  },
}

const footer: Field = {
  name: 'footer',
  label: 'Footer',
  labels: { singular: 'Column', plural: 'Columns' },
  type: 'array',
  maxRows: FOOTER.columns,
  defaultValue: [
    { heading: 'Quick Links', links: fixed('how-it-works', 'pricing', 'reviews') },
    { heading: 'Occasions', listsOccasions: true, links: [] },
    { heading: 'Support', links: fixed('faq') },
  ],
  admin: {
    components: { RowLabel },
    description: `Up to ${FOOTER.columns} columns of ${FOOTER.links} links. Contact Us ends the last column, and the legal pages are always below.`,
  },
  fields: [
    lineField({ name: 'heading', label: 'Heading', max: FOOTER.heading }),
    {
      name: 'listsOccasions',
      label: 'Begin with a link to each occasion’s page',
      type: 'checkbox',
      defaultValue: false,
    },
    links('links', 'Links', FOOTER.links, FOOTER.label),
  ],
}

export const Menus = globalShownOnSite({
  slug: 'menus',
  access: { read: editors, update: editors },
  admin: {
    group: MENU.pages,
    description: 'The links at the top and the bottom of every page. Drag them into order.',
    preview: () => '/',
  },
  fields: [header, footer],
})
