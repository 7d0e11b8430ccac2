import type { Field, Tab } from 'payload'
import { editors } from '../../../access/rules.ts'
import { BLOG_PATH, OTHER_PAGES } from '../../../domain/site/page-paths.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'
import { globalShownOnSite } from '../../platform/publishing/shown-on-site.ts'
import { copyLine, copyParagraph, referenceList } from '../copy/copy-fields.ts'
import { searchFields } from '../copy/search-fields.ts'

const usual = { optional: true, help: 'Left empty, it is the usual one.' }
const blogOpening: Field[] = [
  copyLine({ name: 'heading', label: 'Heading', max: 100, ...usual }),
  copyParagraph({ name: 'intro', label: 'Introduction', max: 400, ...usual }),
]

const tabs = Object.entries(OTHER_PAGES).map(([name, { label, path }]): Tab => ({
  name,
  label,
  fields: [...(path === BLOG_PATH ? blogOpening : []), searchFields()],
}))

export const otherPages = globalShownOnSite({
  slug: 'other-pages',
  label: 'Other pages',
  access: { read: editors, update: editors },
  admin: {
    group: MENU.pages,
    description: 'How the lists and the order form appear in search results and shared links.',
    preview: () => BLOG_PATH,
  },
  fields: [{ type: 'tabs', tabs }, referenceList],
})
