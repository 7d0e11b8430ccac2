import type {
  CollectionConfig,
  Field,
  FieldHook,
  TextareaField,
  TextField,
  Validate,
} from 'payload'
import { serverWrittenField } from '../../../access/ownership.ts'
import { editors, nobody } from '../../../access/rules.ts'
import type { Feature } from '../../../http/feature.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { MailWording } from '../../../payload-types.ts'
import { MENU } from '../cms-fields/menu.ts'
import { lineField, paragraphField } from '../cms-fields/text-field.ts'
import { wordingProblem } from './reword.ts'
import { canBeSwitchedOff, isWorded, rulesOf, WORDING_LIMITS } from './worded-mails.ts'

/** Adds the check that each reference is one of this mail's own. */
function withReferences(field: TextField | TextareaField): Field {
  const validate: Validate<string, Partial<MailWording>> = async (text, options) => {
    const plain = await (field.validate as Validate)(text, options)
    const { mail } = options.data
    return plain === true && text && isWorded(mail) ? (wordingProblem(text, mail) ?? true) : plain
  }
  return { ...field, validate } as Field
}

/** A hook, because Payload does not validate a field that its form hides. */
const refuseIfNeeded: FieldHook<MailWording> = ({ value, originalDoc }) => {
  if (value === false && !canBeSwitchedOff(originalDoc?.mail))
    throw new Refusal(400, 'Only the three follow-up mails can be switched off.')
  return value as unknown
}

const fixed = { type: 'text', access: serverWrittenField } as const

const MailWordings: CollectionConfig = {
  slug: 'mail-wordings',
  labels: { singular: 'Mail wording', plural: 'Mail wording' },
  access: { read: editors, create: nobody, update: editors, delete: nobody },
  disableBulkEdit: true,
  defaultSort: 'createdAt',
  admin: {
    group: MENU.shop,
    description:
      'Say it your way in the mails that customers and applicants get. Sums, dates and promises are always added by the shop. The three follow-up mails can also be switched off.',
    useAsTitle: 'name',
    defaultColumns: ['name', 'sentWhen', 'subject', 'switchedOn'],
    pagination: { defaultLimit: 25 },
  },
  fields: [
    { name: 'name', label: 'Mail', ...fixed, required: true, admin: { condition: () => false } },
    { name: 'mail', ...fixed, required: true, unique: true, admin: { hidden: true } },
    {
      name: 'sentWhen',
      label: 'Sent when',
      ...fixed,
      virtual: true,
      hooks: {
        afterRead: [
          ({ siblingData: { mail } }) => (isWorded(mail) ? rulesOf(mail).sentWhen : null),
        ],
      },
      admin: { condition: () => false },
    },
    {
      name: 'switchedOn',
      label: 'Send this mail',
      type: 'checkbox',
      defaultValue: true,
      hooks: { beforeValidate: [refuseIfNeeded] },
      admin: {
        condition: ({ mail }) => canBeSwitchedOff(mail),
        description:
          'Whatever falls due while this is unticked is never sent, so ticking it again releases no backlog.',
        components: { Cell: '/features/platform/mail-wording/SwitchCell.tsx#SwitchCell' },
      },
    },
    withReferences(
      lineField({
        name: 'subject',
        label: 'Your subject',
        max: WORDING_LIMITS.subject,
        optional: true,
        help: 'Left empty, the mail keeps its own.',
      }),
    ),
    withReferences(
      paragraphField({
        name: 'opening',
        label: 'Your opening',
        max: WORDING_LIMITS.opening,
        optional: true,
        help: 'Each line becomes a paragraph. Left empty, the mail keeps its own.',
      }),
    ),
    {
      name: 'preview',
      type: 'ui',
      admin: {
        disableListColumn: true,
        components: { Field: '/features/platform/mail-wording/MailPreview.tsx#MailPreview' },
      },
    },
    {
      name: 'references',
      type: 'ui',
      admin: {
        position: 'sidebar',
        disableListColumn: true,
        components: { Field: '/features/platform/mail-wording/MailReferences.tsx#MailReferences' },
      },
    },
  ],
}

export const mailWordingFeature: Feature = { collections: [MailWordings] }
