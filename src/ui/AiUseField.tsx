import type { ComponentProps, ReactElement } from 'react'
import { AI_USE_LABELS, AI_USE_QUESTION } from '../../cms/domain/making/ai-use.ts'
import { SelectField } from './SelectField.tsx'

export function AiUseField(props: Partial<ComponentProps<typeof SelectField>>): ReactElement {
  const { label, hint, unanswered } = AI_USE_QUESTION
  return (
    <SelectField
      name="aiUse"
      options={AI_USE_LABELS}
      placeholder={unanswered}
      {...{ label, hint, ...props }}
    />
  )
}
