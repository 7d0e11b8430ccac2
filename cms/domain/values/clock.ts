/** `3:07` */
export function formatClock(seconds: number): string {
  const whole = Math.floor(seconds)
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`
}

/** The seconds of `1:25`, `1.25` or `85`; null for anything else. */
export function parseClock(typed: string): number | null {
  const [, minutes = 0, seconds, plain] =
    /^(?:(\d{1,2})\s*[:.]\s*([0-5]\d)|(\d{1,4}))$/.exec(typed.normalize('NFKC').trim()) ?? []
  const rest = seconds ?? plain
  return rest ? Number(minutes) * 60 + Number(rest) : null
}
