import type { CollectionConfig } from 'payload'
import { serverWritten, serverWrittenField } from '../../../access/ownership.ts'
import { admins } from '../../../access/rules.ts'
import { hiddenFromEditors, MENU } from '../../platform/cms-fields/menu.ts'

/** The words of each published version, which nobody can change or delete. */
export const TermsVersions: CollectionConfig = {
  slug: 'terms-versions',
  labels: { singular: 'Version of the artist terms', plural: 'Artist terms: versions' },
  access: { read: admins, ...serverWritten },
  defaultSort: '-version',
  lockDocuments: false,
  admin: {
    group: MENU.records,
    hidden: hiddenFromEditors,
    description: 'The artist terms as they were published, word for word.',
    useAsTitle: 'title',
    defaultColumns: ['title', 'changes', 'createdAt'],
  },
  fields: [
    { name: 'title', type: 'text', required: true, admin: { condition: () => false } },
    { name: 'version', type: 'number', required: true, unique: true, admin: { hidden: true } },
    {
      name: 'changes',
      label: 'What changed',
      type: 'textarea',
      admin: { condition: ({ changes }) => Boolean(changes) },
    },
    {
      name: 'html',
      label: 'Text',
      type: 'textarea',
      required: true,
      // Payload's own limit is below what the terms may come to as HTML.
      maxLength: 1_000_000,
      admin: {
        disableListColumn: true,
        disableListFilter: true,
        components: { Field: '/features/site/artist-terms/VersionText.tsx#VersionText' },
      },
    },
  ],
}

/** The proof of rights that were sold on, so it outlasts the account, though not its name. */
export const TermsAcceptances: CollectionConfig = {
  slug: 'terms-acceptances',
  labels: { singular: 'Acceptance of the artist terms', plural: 'Artist terms: acceptances' },
  access: { read: admins, ...serverWritten },
  defaultSort: '-createdAt',
  lockDocuments: false,
  indexes: [{ fields: ['user', 'artist', 'terms'], unique: true }],
  admin: {
    group: MENU.records,
    hidden: hiddenFromEditors,
    description: 'Who accepted which version of the artist terms, and when.',
    useAsTitle: 'acceptedBy',
    defaultColumns: ['acceptedBy', 'artist', 'terms', 'createdAt'],
  },
  fields: [
    { name: 'acceptedBy', label: 'Accepted by', type: 'text', required: true },
    { name: 'artist', type: 'relationship', relationTo: 'artists', access: serverWrittenField },
    {
      name: 'terms',
      label: 'Version',
      type: 'relationship',
      relationTo: 'terms-versions',
      required: true,
    },
    { name: 'user', label: 'Account', type: 'relationship', relationTo: 'users' },
  ],
}
