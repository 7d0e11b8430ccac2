import type { CollectionBeforeChangeHook, CollectionConfig, Field } from 'payload'
import { editors } from '../../../access/rules.ts'
import { type PageKind, pathOf } from '../../../domain/site/page-paths.ts'
import type { Post } from '../../../payload-types.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'
import {
  collectionDrafts,
  keepPendingDraft,
  publishUnlessDraft,
  editorsOrPublished,
} from '../../platform/publishing/drafts.ts'
import { fictionalField } from '../../platform/publishing/fictional-field.ts'
import { shownOnSite, viewOnSite } from '../../platform/publishing/shown-on-site.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { followAddress } from '../addresses/follow-address.ts'
import { slugField } from '../addresses/slug-field.ts'
import { layoutField } from '../blocks/layout-field.ts'
import { copyLine, copyParagraph, referenceList } from '../copy/copy-fields.ts'
import { searchFields } from '../copy/search-fields.ts'

interface Kind {
  description: string
  columns: string[]
  defaultSort?: string
  introHelp: string
  layoutHelp: string
  sidebar?: Field[]
  beforeChange?: CollectionBeforeChangeHook[]
}

/** Pages that staff add, made of sections and at an address of their choice. */
function ownPages(slug: PageKind, kind: Kind): CollectionConfig {
  return shownOnSite({
    slug,
    defaultSort: kind.defaultSort,
    versions: collectionDrafts,
    access: {
      read: editorsOrPublished,
      readVersions: editors,
      create: editors,
      update: editors,
      delete: editors,
    },
    // One address could be given to several at once.
    disableBulkEdit: true,
    admin: {
      group: MENU.pages,
      description: kind.description,
      useAsTitle: 'title',
      defaultColumns: kind.columns,
      listSearchableFields: ['title', 'slug'],
      preview: (doc) => pathOf(slug, doc.slug),
      components: { edit: viewOnSite },
    },
    hooks: {
      ...followAddress,
      beforeOperation: [publishUnlessDraft, keepPendingDraft],
      beforeChange: [...followAddress.beforeChange, ...(kind.beforeChange ?? [])],
    },
    fields: [
      copyLine({ name: 'title', label: 'Title', max: 100 }),
      copyParagraph({
        name: 'intro',
        label: 'Introduction',
        max: 400,
        optional: true,
        help: kind.introHelp,
      }),
      layoutField(kind.layoutHelp),
      searchFields(),
      slugField(slug),
      ...(kind.sidebar ?? []),
      fictionalField,
      referenceList,
    ],
  })
}

/** Noon in UTC is how the CMS's picker stores a day. */
const dateWhenPublished: CollectionBeforeChangeHook<Post> = async ({ data, req }) => {
  if (data._status !== 'published' || data.date) return data
  const timeZone = (await shopTimeZone(req)) ?? 'UTC'
  return { ...data, date: `${new Date().toLocaleDateString('sv', { timeZone })}T12:00:00.000Z` }
}

export const pages = ownPages('pages', {
  description: 'Pages of your own, such as About or Contact.',
  columns: ['title', 'slug', '_status', 'publishAt', 'updatedAt'],
  introHelp: 'Shown under the title.',
  layoutHelp: 'A Hero at the top takes the place of the title and the introduction.',
})

export const posts = ownPages('posts', {
  description: 'News and stories. They are listed at /blog, newest first.',
  columns: ['title', 'date', '_status', 'publishAt', 'updatedAt'],
  defaultSort: '-date',
  introHelp: 'Shown under the title, in the list of posts and in the feed.',
  layoutHelp: 'Most posts need only one Text.',
  beforeChange: [dateWhenPublished],
  sidebar: [
    {
      name: 'date',
      type: 'date',
      admin: {
        position: 'sidebar',
        date: { pickerAppearance: 'dayOnly', displayFormat: 'MMMM d, yyyy' },
        description: 'Left empty, it is the day on which the post is first published.',
      },
    },
    {
      name: 'cover',
      label: 'Cover picture',
      type: 'upload',
      relationTo: 'photos',
      admin: { position: 'sidebar', description: 'Left empty, the list shows a record sleeve.' },
    },
  ],
})
