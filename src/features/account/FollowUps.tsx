import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import {
  CONSENT_PLACES,
  describeRecord,
  type MailChoices,
  type ReminderWording,
  SUBSCRIPTION_WORDING,
} from '../../../cms/domain/giving/follow-ups.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'
import { toast } from '../../client/toast.ts'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { Section } from './Section.tsx'

interface BoxProps extends ReminderWording {
  checked: boolean
  about?: ReactNode
  save(checked: boolean): Promise<void>
}

/** It shows the new state while that is saved, and goes back if it is refused. */
function Box({ label, promise, about, checked, save }: BoxProps): ReactElement {
  const [saving, setSaving] = useState<boolean>()
  function change(wanted: boolean): void {
    if (saving !== undefined) return
    setSaving(wanted)
    void save(wanted).finally(() => setSaving(undefined))
  }
  return (
    <label className="choice flex items-start gap-3">
      <input
        type="checkbox"
        className="mt-1"
        checked={saving ?? checked}
        onChange={({ target }) => change(target.checked)}
      />
      <span className="min-w-0 wrap-anywhere">
        {about && <span className="eyebrow mb-1 block">{about}</span>}
        <b className="block font-semibold">{label}</b>
        <span className="block text-sm text-muted">{promise}</span>
      </span>
    </label>
  )
}

function Records({ records }: Pick<MailChoices, 'records'>): ReactElement {
  return (
    <details className="text-sm">
      <summary className="link cursor-pointer py-3">What you have chosen, and when</summary>
      <ul className="divide-y">
        {records.map((record, at) => (
          <li key={at} className="py-2.5">
            <b className="block font-semibold">{describeRecord(record)}</b>
            <span className="block text-muted">
              {`${formatMoment(record.at)} · ${CONSENT_PLACES[record.place]}`}
            </span>
            {record.change === 'given' && <q className="text-muted">{record.wording}</q>}
          </li>
        ))}
      </ul>
    </details>
  )
}

export function FollowUps(): ReactElement {
  const { data: read, failed, reload } = useQuery<MailChoices>('/api/follow-ups')
  const [saved, setSaved] = useState<{ over?: MailChoices; choices: MailChoices }>()
  const data = saved && saved.over === read ? saved.choices : read
  const anchor = useRef<HTMLDivElement>(null)
  // The browser looked for the anchor before the login was known and this was drawn.
  useEffect(() => void (location.hash === '#emails' && anchor.current?.scrollIntoView()), [])

  async function save(path: string, body: object): Promise<void> {
    try {
      setSaved({ over: read, choices: await http.post<MailChoices>(path, body) })
      toast('Your choice is saved.')
    } catch (error) {
      toast(errorMessage(error), { tone: 'error' })
      reload()
    }
  }

  return (
    <div id="emails" ref={anchor} className="scroll-mt-20">
      <Section
        title="Reminders"
        about="Each is sent once at most. Messages about your orders and your account reach you whatever you choose here."
      >
        {failed && <LoadFailed message="Your choices could not be loaded." onRetry={reload} />}
        {!data && !failed && <div className="skeleton h-24" />}
        {data && (
          <div className="grid gap-3">
            <Box
              {...SUBSCRIPTION_WORDING}
              checked={data.subscribed}
              save={(subscribed) => save('/api/follow-ups', { subscribed })}
            />
            {data.reminders.map(({ kind, songId, title, wanted, ...wording }) => (
              <Box
                key={kind + songId}
                {...wording}
                about={<bdi>{title}</bdi>}
                checked={wanted}
                save={(now) => save('/api/reminders', { kind, songId, wanted: now })}
              />
            ))}
            {data.records.length > 0 && <Records records={data.records} />}
          </div>
        )}
      </Section>
    </div>
  )
}
