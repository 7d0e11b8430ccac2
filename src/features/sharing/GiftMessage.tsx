import { type ReactElement, useState } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { uploadForm } from '../../../cms/domain/files/uploads.ts'
import { SPOKEN_MESSAGE } from '../../../cms/domain/giving/spoken-message.ts'
import { Confirm } from '../../ui/Confirm.tsx'
import { Player } from '../../ui/player/Player.tsx'
import { VoiceRecorder } from '../../ui/recorder/VoiceRecorder.tsx'
import type { SharingProps } from './use-sharing.ts'

const WORDS = {
  legend: 'Your spoken message',
  record: 'Record a Message',
  noMicrophone: 'We could not use a microphone. Allow it in your browser, or choose a file.',
}

export function GiftMessage({ order, sharing, press, refresh }: SharingProps): ReactElement {
  const { message } = sharing
  const seen = { messageUrl: message?.url ?? null }
  const [removing, setRemoving] = useState<string | null>(null)
  const hint = message
    ? 'It plays just before the song. A new recording takes its place.'
    : `A few words in your own voice, up to ${SPOKEN_MESSAGE.seconds} seconds, to play just before the song.`

  async function send(file: File): Promise<void> {
    const form = uploadForm(file, { order: order.id, seen })
    await http.upload('/api/gift-messages', form).finally(refresh)
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <VoiceRecorder
        kind={SPOKEN_MESSAGE}
        words={{ ...WORDS, hint }}
        saved={message && <Player title="your message" track={message} />}
        send={send}
        onRemove={() => setRemoving(seen.messageUrl)}
      />
      {message && removing === message.url && (
        <Confirm
          action="Delete the Message"
          onConfirm={() => press('Message removed', 'delete share/message', { seen })}
          onClose={() => setRemoving(null)}
        >
          We keep no copy of this recording.
        </Confirm>
      )}
    </div>
  )
}
