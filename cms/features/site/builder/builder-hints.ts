import type { Field, GroupField } from 'payload'
import { editors } from '../../../access/rules.ts'
import {
  FIELD_HINTS,
  QUIET_OPENINGS,
  STEP_OPENINGS,
  type StepOpening,
} from '../../../domain/catalogue/builder-hints.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'
import { lineField } from '../../platform/cms-fields/text-field.ts'
import { globalShownOnSite, viewOnSite } from '../../platform/publishing/shown-on-site.ts'

const line = (name: string, label: string, max: number, defaultValue: string): Field => ({
  ...lineField({ name, label, max }),
  defaultValue,
})

function openings(steps: Record<string, StepOpening>): GroupField[] {
  return Object.entries(steps).map(([name, { heading, intro }]) => ({
    name,
    type: 'group',
    admin: { hideGutter: true },
    fields: [line('heading', 'Heading', 60, heading), line('intro', 'Line below it', 140, intro)],
  }))
}

export const builderHints = globalShownOnSite({
  slug: 'builder-hints',
  label: 'Order form hints',
  access: { read: editors, update: editors },
  admin: {
    group: MENU.songs,
    description: 'The words that guide a customer. Story prompts belong to each occasion.',
    preview: () => '/create',
    components: { elements: viewOnSite },
  },
  fields: [
    {
      type: 'tabs',
      tabs: [
        { name: 'steps', label: 'Steps', fields: openings(STEP_OPENINGS) },
        {
          name: 'quietSteps',
          label: 'For a quiet occasion',
          description: 'These steps speak more gently for a memorial.',
          fields: openings(QUIET_OPENINGS),
        },
        {
          name: 'fields',
          label: 'Under the boxes',
          fields: [
            line('occasionName', 'Naming another occasion', 140, FIELD_HINTS.occasionName),
            line('recipientName', 'The recipient’s name', 140, FIELD_HINTS.recipientName),
          ],
        },
      ],
    },
  ],
})
