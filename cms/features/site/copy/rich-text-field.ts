import {
  BlockquoteFeature,
  BoldFeature,
  convertMarkdownToLexical,
  editorConfigFactory,
  FixedToolbarFeature,
  HeadingFeature,
  IndentFeature,
  ItalicFeature,
  lexicalEditor,
  LinkFeature,
  OrderedListFeature,
  ParagraphFeature,
  UnorderedListFeature,
} from '@payloadcms/richtext-lexical'
import type { FieldHook, RichTextField } from 'payload'
import { countCharacters } from '../../../domain/values/text.ts'
import { linkField } from './link-field.ts'
import { checkReferences } from './read-references.ts'
import { richTextSchema, textsOf } from './rich-nodes.ts'

interface Options {
  name: string
  label: string
  max: number
  headings?: boolean
}

/** A program may send Markdown or plain text where the editor would send its own tree. */
const acceptMarkdown: FieldHook = ({ value, field }: Parameters<FieldHook>[0]): unknown => {
  if (typeof value !== 'string' || field.type !== 'richText') return value
  const editorConfig = editorConfigFactory.fromField({ field })
  return convertMarkdownToLexical({ editorConfig, markdown: value })
}

/** Types Markdown as the rich text that the field will make of it. */
export function markdown<Value>(text: string): Value {
  return text as Value
}

/** Offers only the formatting that the site's pages are designed for. */
export function richTextField({ name, label, max, headings }: Options): RichTextField {
  return {
    name,
    label,
    type: 'richText',
    required: true,
    admin: { description: `Up to ${max.toLocaleString('en-US')} characters.` },
    editor: lexicalEditor({
      admin: { hideGutter: true, placeholder: 'Start typing' },
      features: [
        ParagraphFeature(),
        ...(headings
          ? [HeadingFeature({ enabledHeadingSizes: ['h2', 'h3'] }), BlockquoteFeature()]
          : []),
        BoldFeature(),
        ItalicFeature(),
        UnorderedListFeature(),
        OrderedListFeature(),
        IndentFeature({ disabledNodes: ['paragraph', 'heading', 'quote'], disableTabNode: true }),
        LinkFeature({
          enabledCollections: [],
          fields: ({ defaultFields }) =>
            defaultFields.map((field) =>
              field.name === 'url' ? linkField({ name: 'url', label: 'Leads to' }) : field,
            ),
        }),
        FixedToolbarFeature(),
      ],
    }),
    hooks: { beforeValidate: [acceptMarkdown] },
    async validate(value, { req }) {
      const parsed = richTextSchema.safeParse(value)
      if (value && !parsed.success) return `${label} is not rich text`
      const texts = parsed.success ? textsOf(parsed.data.root) : []
      const whole = texts.join('').trim()
      if (!whole) return `${label} is required`
      if (countCharacters(whole) > max) return `${label} must be less than ${max} characters`
      for (const text of texts) {
        const problem = await checkReferences(text, req)
        if (problem) return problem
      }
      return true
    },
  }
}
