import { nobody } from '../../../access/rules.ts'
import { JOIN_PATH } from '../../../domain/site/page-paths.ts'
import { selectOptions } from '../../platform/cms-fields/menu.ts'
import { layoutField } from '../blocks/layout-field.ts'
import {
  copyLine,
  copyParagraph,
  openingFields,
  searchDescription,
  titledFields,
  titledList,
  titledSection,
} from '../copy/copy-fields.ts'
import { richTextField } from '../copy/rich-text-field.ts'
import { searchFields } from '../copy/search-fields.ts'
import { pageSet, singlePage } from './fixed-pages.ts'
import { pageOccasionField } from './landing-page-rules.ts'
import { HOME_SECTIONS, LANDING_SECTIONS } from './usual-sections.ts'

const CLOSING = 'Closing invitation'
const ARRANGE = 'What follows the first screen. Open one to hide it.'

export const homePage = singlePage('/', {
  slug: 'home-page',
  label: 'Home page',
  fields: [
    ...openingFields(),
    {
      name: 'featuredSample',
      label: 'Song on the first screen',
      type: 'relationship',
      relationTo: 'samples',
      admin: {
        allowCreate: false,
        description:
          'Left empty, it is the oldest sample that is neither a customer’s song nor for a quiet occasion.',
      },
    },
    titledList({
      name: 'steps',
      label: 'The three steps',
      singular: 'Step',
      rows: [3, 3],
      help: 'They lead to the order form, the artists and the samples, in that order.',
    }),
    titledSection('pricing', 'Above the prices'),
    titledSection('closing', CLOSING),
    layoutField(ARRANGE, HOME_SECTIONS),
    searchDescription(),
    searchFields({ withDescription: false }),
  ],
})

export const howItWorksPage = singlePage('/how-it-works', {
  slug: 'how-it-works-page',
  label: 'How It Works page',
  fields: [
    ...openingFields(),
    titledList({
      name: 'steps',
      label: 'Steps',
      singular: 'Step',
      rows: [1, 6],
      fields: [
        ...titledFields(),
        copyParagraph({
          name: 'points',
          label: 'Points',
          max: 400,
          optional: true,
          help: 'A short list under the step, one point on each line.',
        }),
      ],
    }),
    titledList({
      name: 'questions',
      label: 'Questions',
      singular: 'Question',
      rows: [1, 8],
      fields: titledFields('Question', 'Answer'),
    }),
    titledSection('closing', CLOSING),
    searchDescription(),
    searchFields({ withDescription: false }),
  ],
})

export const joinPage = singlePage(JOIN_PATH, {
  slug: 'join-page',
  label: 'Join page',
  fields: [
    {
      name: 'open',
      label: 'Take applications',
      type: 'checkbox',
      defaultValue: true,
      admin: {
        description:
          'Untick this and publish to close them. The form and the link in the footer then go.',
      },
    },
    ...openingFields(),
    titledList({ name: 'points', label: 'Reasons to join', singular: 'Reason', rows: [0, 6] }),
    copyParagraph({
      name: 'closedNote',
      label: 'While applications are closed',
      max: 400,
      help: 'Shown in place of the form.',
    }),
    searchDescription(),
    searchFields({ withDescription: false }),
  ],
})

export const occasionPages = pageSet({
  slug: 'occasion-pages',
  labels: { singular: 'Occasion page', plural: 'Occasion pages' },
  defaultSort: 'createdAt',
  admin: {
    description:
      'Each is on the site while its occasion is on sale and has "Has its own page" ticked. An occasion with no row here has standard words.',
    useAsTitle: 'heading',
    defaultColumns: ['occasion', 'heading', '_status', 'updatedAt'],
    preview: ({ occasion }) => `/${String(occasion)}-songs`,
  },
  fields: [
    pageOccasionField,
    ...openingFields(),
    copyLine({ name: 'summary', label: 'Summary', max: 120, help: 'On tiles that lead here.' }),
    copyLine({ name: 'ideasTitle', label: 'Heading above the ideas', max: 60 }),
    titledList({ name: 'ideas', label: 'Ideas', singular: 'Idea', rows: [1, 6] }),
    copyParagraph({
      name: 'note',
      label: 'Note',
      max: 600,
      optional: true,
      help: 'Set apart below the ideas. The memorial page uses it to reassure.',
    }),
    titledSection('closing', CLOSING),
    layoutField(ARRANGE, LANDING_SECTIONS),
    searchDescription(),
    searchFields({ withDescription: false }),
  ],
})

export const legalPages = pageSet({
  slug: 'legal-pages',
  labels: { singular: 'Legal page', plural: 'Legal pages' },
  defaultSort: 'slug',
  admin: {
    description:
      'These describe how the shop really works. Have them checked against the law where you trade. While visits are counted, the shop adds a section about that to the end of the privacy page.',
    useAsTitle: 'title',
    defaultColumns: ['title', '_status', 'updatedAt'],
    preview: ({ slug }) => `/${String(slug)}`,
  },
  fields: [
    {
      name: 'slug',
      label: 'Page',
      type: 'select',
      required: true,
      unique: true,
      options: selectOptions({ terms: 'Terms', privacy: 'Privacy', refunds: 'Refunds' }),
      access: { update: nobody },
      admin: { hidden: true },
    },
    copyLine({ name: 'title', label: 'Title', max: 100 }),
    richTextField({ name: 'body', label: 'Text', max: 30_000, headings: true }),
    searchDescription(),
    searchFields({ withDescription: false }),
  ],
})
