import type { ComponentProps, ReactElement } from 'react'

export function SurpriseChoice(input: ComponentProps<'input'>): ReactElement {
  return (
    <label className="choice flex items-start gap-3">
      <input type="checkbox" className="mt-1" {...input} />
      <span>
        <b className="block font-semibold">Keep it a surprise</b>
        <span className="block text-sm text-muted">
          The subjects and previews of our mails will say nothing of the song, or whom it is for.
        </span>
      </span>
    </label>
  )
}
