import type { Field, RelationshipField } from 'payload'
import { relationship } from 'payload/shared'
import { BLOG_PATH, JOIN_PATH } from '../../../domain/site/page-paths.ts'
import { selectOptions } from '../../platform/cms-fields/menu.ts'
import { linkField } from '../copy/link-field.ts'

/** The pages that every shop has. */
export const FIXED_LINKS = {
  home: { label: 'Home', href: '/' },
  'how-it-works': { label: 'How It Works', href: '/how-it-works' },
  artists: { label: 'Artists', href: '/artists' },
  samples: { label: 'Samples', href: '/samples' },
  pricing: { label: 'Pricing', href: '/#pricing' },
  reviews: { label: 'Reviews', href: '/reviews' },
  faq: { label: 'FAQs', href: '/faq' },
  blog: { label: 'Blog', href: BLOG_PATH },
  create: { label: 'Create Your Song', href: '/create' },
  join: { label: 'Make songs with us', href: JOIN_PATH },
}
export type FixedLink = keyof typeof FIXED_LINKS

const TARGETS = {
  page: 'One of your pages…',
  address: 'An address that you type…',
  ...Object.fromEntries(Object.entries(FIXED_LINKS).map(([key, { label }]) => [key, label])),
}

const leadsTo =
  (target: string) =>
  (_: unknown, link?: { to?: unknown }): boolean =>
    link?.to === target

const page: RelationshipField = {
  name: 'page',
  label: 'Page',
  type: 'relationship',
  relationTo: ['pages', 'posts', 'occasion-pages', 'legal-pages'],
  validate: (value, options) =>
    value ? relationship(value, options) : 'Please choose a page, or remove this link.',
  // A choice that is out of sight would still keep its page from being deleted.
  hooks: { beforeChange: [({ siblingData, value }) => (siblingData.to === 'page' ? value : null)] },
  admin: {
    condition: leadsTo('page'),
    allowCreate: false,
    description: 'The link follows its address, and is left out while the page is not published.',
  },
}

const typed = linkField({ name: 'address', label: 'Address' })
const address: Field = { ...typed, admin: { ...typed.admin, condition: leadsTo('address') } }

/** Where a link leads. Without `required`, it may lead nowhere. */
export function linkFields(label: Field, { required }: { required: boolean }): Field[] {
  const to: Field = {
    name: 'to',
    label: 'Leads to',
    type: 'select',
    required,
    options: selectOptions(TARGETS),
    admin: { isClearable: !required },
  }
  return [{ type: 'row', fields: [label, to] }, page, address]
}
