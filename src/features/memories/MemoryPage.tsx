import { type ReactElement, useState } from 'react'
import { http, HttpError } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import {
  MEMORY_LIMITS,
  type MemoryInvitation,
  memorySchema,
} from '../../../cms/domain/brief/memories.ts'
import { workingTitle } from '../../../cms/domain/making/song-title.ts'
import { Button } from '../../ui/Button.tsx'
import { Form } from '../../ui/Form.tsx'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { Sleeve } from '../../ui/Sleeve.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { useHydrated } from '../../ui/use-hydrated.ts'

function Notice({ title, text }: { title: string; text: string }): ReactElement {
  return (
    <div className="py-10 text-center">
      <h1 className="title-lg">{title}</h1>
      <p className="lede mx-auto mt-3">{text}</p>
    </div>
  )
}

function Invitation({
  path,
  firstName: name,
  theme,
  occasionLabel,
}: MemoryInvitation & { path: string }): ReactElement {
  const [sent, setSent] = useState(false)
  const memorial = theme.quiet
  const form = useApiForm(
    memorySchema,
    { text: '', author: '' },
    async (memory) => {
      await http.post(path, memory)
      setSent(true)
      // The form was longer than the thanks, which a phone would be left below.
      scrollTo({ top: 0 })
      return 'clear'
    },
    { keepAs: `memory ${path}` },
  )
  return (
    <div data-tint={theme.tint} className="grid gap-7">
      <header className="tinted grid items-center gap-6 rounded-2xl p-6 sm:grid-cols-[13rem_minmax(0,1fr)] sm:p-8">
        <Sleeve
          title={workingTitle({ theme, recipientName: name })}
          theme={theme}
          withRecord
          className="max-sm:w-40"
        />
        <div className="min-w-0">
          <p className="eyebrow mb-2">
            <bdi>{occasionLabel}</bdi>
          </p>
          <h1 className="title-lg wrap-anywhere">
            {memorial ? 'Remembering ' : 'Share a memory of '}
            <bdi>{name}</bdi>
          </h1>
          <p className="mt-3">
            {memorial
              ? 'A song is being written in their memory. If you would like to, add something that you remember.'
              : 'A song is being written for them, and something you remember could become a line in it. They may not know yet.'}
          </p>
        </div>
      </header>
      {sent ? (
        <div className="grid justify-items-start gap-4">
          <p role="status" className="notice notice-success w-full">
            Thank you. Your memory is with the person who sent you this link.
          </p>
          <Button variant="secondary" autoFocus onClick={() => setSent(false)}>
            Add Another
          </Button>
        </div>
      ) : (
        <Form form={form} action="Send Memory">
          <TextArea
            label="Your memory"
            hint="A small, true thing is best: a day, a habit, a saying."
            dir="auto"
            rows={6}
            limit={MEMORY_LIMITS.text}
            {...form.field('text')}
          />
          <TextField label="Your name" dir="auto" autoComplete="name" {...form.field('author')} />
          <p className="text-sm text-muted">
            The person who sent you this link reads it, and may pass it on to the artist. Others who
            have the link do not see it.
          </p>
        </Form>
      )}
    </div>
  )
}

/** One built page serves every link, so the token is read from the address. */
export function MemoryPage(): ReactElement {
  const token = useHydrated() ? (location.pathname.split('/')[2] ?? '') : null
  const path = `/api/memories/${token}`
  const { data, failed, error, reload } = useQuery<MemoryInvitation>(token ? path : null)

  if (token === '' || (error instanceof HttpError && error.status === 404)) {
    return (
      <Notice
        title="This link is not taking memories"
        text="It has been closed, or part of it is missing. You can still tell your memory to the person who sent it."
      />
    )
  }
  if (failed) return <LoadFailed message="This page could not be loaded." onRetry={reload} />
  if (!data) return <div className="skeleton h-64" />
  if (data.full) {
    return (
      <Notice
        title="The song has all the memories it can hold"
        text="You can still tell yours to the person who sent you this link."
      />
    )
  }
  return <Invitation {...data} path={path} />
}
