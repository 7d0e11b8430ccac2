import { useEffect, useRef, useState } from 'react'

interface Recorder {
  /** False on an old browser, and over plain HTTP. */
  available: boolean
  /** Null while nothing is being recorded. */
  secondsLeft: number | null
  /** Rejects if there is no microphone, or it is refused. */
  start(): Promise<void>
  stop(): void
}

/** Records in whichever format the browser prefers. Leaving the page's step keeps what was said. */
export function useRecorder(
  longestSeconds: number,
  onRecorded: (file: File, seconds: number) => void,
): Recorder {
  const current = useRef<MediaRecorder>(null)
  const mounted = useRef(false)
  const [secondsLeft, setSecondsLeft] = useState<number | null>(null)
  useEffect(() => {
    mounted.current = true
    return () => {
      mounted.current = false
      current.current?.stop()
    }
  }, [])

  async function start(): Promise<void> {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: true })
    const closeMicrophone = (): void => stream.getTracks().forEach((track) => track.stop())
    // Permission can take a while, in which the button is pressed again or goes away.
    if (current.current || !mounted.current) return closeMicrophone()

    const recorder = new MediaRecorder(stream)
    const parts: Blob[] = []
    const began = Date.now()
    const end = began + longestSeconds * 1000
    const clock = setInterval(() => {
      if (Date.now() >= end) recorder.stop()
      else setSecondsLeft(Math.ceil((end - Date.now()) / 1000))
    }, 200)
    recorder.ondataavailable = ({ data }) => parts.push(data)
    recorder.onstop = () => {
      clearInterval(clock)
      closeMicrophone()
      current.current = null
      setSecondsLeft(null)
      onRecorded(
        new File(parts, 'recording', { type: parts[0]?.type }),
        (Date.now() - began) / 1000,
      )
    }
    current.current = recorder
    recorder.start()
    setSecondsLeft(longestSeconds)
  }

  return {
    available: 'MediaRecorder' in globalThis && Boolean(navigator.mediaDevices),
    secondsLeft,
    start,
    stop: () => current.current?.stop(),
  }
}
